// Table presets and line-ups. They are one file of My box, with an entry in JSON on each line, so they travel as the box does.
import { isRefusal, refusalOf } from "../../api/refusal";
import type { MyBox, SavedEntry } from "../../api/types";
import { loadBox, saveFiles } from "../../shell/offline/box";
import { filesOf } from "../../shell/offline/box-edits";

/** It stands in the place of a game. */
export const SAVED = "saved";
/** The kind of a preset. The other kinds are each game's line-ups. */
export const PRESET = "table";

/** The host has checked every line. */
export const savedIn = (box: MyBox): SavedEntry[] =>
  filesOf(box.files, SAVED)
    .flatMap(({ text }) => text.split("\n"))
    .filter((line) => line.trim())
    .map((line): SavedEntry => JSON.parse(line));

export const savedOfKind = (box: MyBox, game: string, kind: string): SavedEntry[] =>
  savedIn(box).filter((entry) => entry.game === game && entry.kind === kind);

const areNamesakes = (a: SavedEntry, b: SavedEntry): boolean => a.game === b.game && a.kind === b.kind && a.name === b.name;

/** It starts from the box as it is now, so that what another tab or device has saved is kept. */
async function change(edit: (entries: SavedEntry[]) => SavedEntry[]): Promise<MyBox> {
  const box = await loadBox();
  const lines = edit(savedIn(box)).map((entry) => JSON.stringify(entry));
  const own = lines.length > 0 ? [{ game: SAVED, name: "saved.txt", text: lines.join("\n") }] : [];
  try {
    return await saveFiles(box, [...box.files.filter(({ game }) => game !== SAVED), ...own]);
  } catch (error) {
    // The name is all that the player typed.
    throw isRefusal(error, "bad-content") ? refusalOf("bad-name", 422) : error;
  }
}

/** It replaces any namesake, and the entry that it renames. */
export const saveEntry = (entry: SavedEntry, renamed = entry): Promise<MyBox> =>
  change((entries) => [...entries.filter((other) => !areNamesakes(other, entry) && !areNamesakes(other, renamed)), entry]);

export const removeEntry = (entry: SavedEntry): Promise<MyBox> =>
  change((entries) => entries.filter((other) => !areNamesakes(other, entry)));
