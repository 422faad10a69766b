// Edits of My box that were made while the server could not be reached. Each covers all of one game's files, since files of two
// origins may not fit together.
import type { MyBox } from "../../api/types";

export type Files = MyBox["files"];

export interface BoxEdit {
  game: string;
  /** The game's files on the server when the first edit was made. */
  from: Files;
  files: Files;
}

export const filesOf = (files: Files, game: string): Files => files.filter((file) => file.game === game);

export const sameFiles = (a: Files, b: Files): boolean =>
  a.length === b.length &&
  a.every((one) => b.some(({ game, name, text }) => game === one.game && name === one.name && text === one.text));

export const withEdits = (files: Files, edits: BoxEdit[]): Files => [
  ...files.filter((file) => !edits.some(({ game }) => game === file.game)),
  ...edits.flatMap((edit) => edit.files),
];

/** The edits that lead from the server's files to these, given those that were already made. */
export function editsLeadingTo(files: Files, onServer: Files, made: BoxEdit[]): BoxEdit[] {
  const games = new Set([...files, ...onServer, ...made].map(({ game }) => game));
  return [...games]
    .map((game) => {
      const from = made.find((edit) => edit.game === game)?.from ?? filesOf(onServer, game);
      return { game, from, files: filesOf(files, game) };
    })
    .filter((edit) => !sameFiles(edit.files, filesOf(onServer, edit.game)));
}

/** Sorts edits by what the server holds now. One that the server already has is in neither list. */
export function sortEdits(edits: BoxEdit[], onServer: Files): { ready: BoxEdit[]; conflicts: BoxEdit[] } {
  const unsent = edits.filter(({ game, files }) => !sameFiles(files, filesOf(onServer, game)));
  const ready = unsent.filter(({ game, from }) => sameFiles(from, filesOf(onServer, game)));
  return { ready, conflicts: unsent.filter((edit) => !ready.includes(edit)) };
}
