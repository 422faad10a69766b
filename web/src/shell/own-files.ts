// An owner’s own cards and rooms, as both “My box” and the new-table form handle them.

import type { MyBox, OwnFile } from "../api/types";
import { decode } from "../kit/decode";
import type { OwnContent } from "../kit/game";
import { t } from "./messages";

/** What a game’s new tables would draw on: the player’s own files or, failing those, the server’s. */
export function boxedFor(box: MyBox, id: string): { files: OwnFile[]; whose: "own" | "shared" | "none" } {
  const [own = [], shared = []] = [box.files, box.shared].map((items) =>
    items.filter(({ game }) => game === id).map(({ name, text }) => ({ name, text })),
  );
  return own.length > 0 ? { files: own, whose: "own" } : { files: shared, whose: shared.length > 0 ? "shared" : "none" };
}

/** Enough of a file, even of a whole box, for the server to see that it is too large, in any encoding. */
const MOST_READ = 548 << 10;

export async function readFile(file: File): Promise<OwnFile> {
  return { name: file.name, text: decode(new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer())) };
}

/** Words the error that the server found in a file, without the file’s name or the line. */
export function causeOf(args: Record<string, unknown>, content: OwnContent): string | undefined {
  const cause = content.errorText(String(args.fault), args);
  return cause && args.suggestion ? t("content.suggestion", { cause, word: String(args.suggestion) }) : cause;
}
