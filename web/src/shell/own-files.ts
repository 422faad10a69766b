// An owner’s own cards and rooms, as “My box” takes them in and new tables draw on them.

import { decodeText } from "../api/box";
import type { MyBox, OwnFile } from "../api/types";
import { showFailure } from "./notice";

/** What a game’s new tables would draw on: the player’s own files or, failing those, the server’s. */
export function boxedFor(box: MyBox, id: string): { files: OwnFile[]; whose: "own" | "shared" | "none" } {
  const [own = [], shared = []] = [box.files, box.shared].map((items) =>
    items.filter(({ game }) => game === id).map(({ name, text }) => ({ name, text })),
  );
  return own.length > 0 ? { files: own, whose: "own" } : { files: shared, whose: shared.length > 0 ? "shared" : "none" };
}

/** Enough of a file, even of a whole box, for the server to see that it is too large, in any encoding. */
const MOST_READ = 548 << 10;

async function readFile(file: File): Promise<OwnFile> {
  return { name: file.name, text: file.size > 0 ? (await decodeText(file.slice(0, MOST_READ))).text : "" };
}

/** The text of the files chosen in an input, whatever their encoding. If that fails, it says so and gives none. */
export async function readChosenFiles(input: HTMLInputElement): Promise<OwnFile[]> {
  try {
    return await Promise.all([...(input.files ?? [])].map(readFile));
  } catch (error) {
    showFailure(error);
    return [];
  }
}
