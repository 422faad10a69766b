// What a game gives “My box”, and what it gets in return. An editor holds no rules: it writes files, and the server reads them.
import type { VNode } from "preact";
import type { OwnFile } from "../api/types";

/** What the server found wrong in a file. */
export interface FileError {
  code: string;
  /** The cause, in the player’s language. */
  text: string;
  file: string;
  /** From 1, or 0 for the whole file. */
  line: number;
  /** Whatever else says where it is. */
  args: Record<string, unknown>;
}

export interface CheckResult<Inventory> {
  inventory?: Inventory;
  fileError?: FileError;
}

export interface BoxModule<Inventory = unknown, Catalog = unknown> {
  /** Takes in the printed components, before anything is drawn. */
  setCatalog(catalog: Catalog): void;
  /** All that the box holds for the game. */
  Overview(props: BoxProps<Inventory>): VNode;
  /** The editor of the part that the overview opened. It gives nothing if there is no such part. */
  Editor?(props: BoxProps<Inventory> & { part: string }): VNode | null;
  /** What one file gives, shown beside its text. */
  Preview(props: { inventory: Inventory; file: string }): VNode;
  /** In a game that has just one file, that file as it would be written now. */
  sole?(inventory: Inventory): OwnFile;
}

export interface BoxProps<Inventory> {
  files: OwnFile[];
  inventory: Inventory;
  /** Has files checked, and stores nothing. */
  read(files: OwnFile[]): Promise<CheckResult<Inventory>>;
  /** Stores the game’s files, then opens a part or else the overview. It reports its own failure, and says whether it succeeded. */
  save(files: OwnFile[], next?: string): Promise<boolean>;
  /** Opens a part, or else the overview. */
  open(part?: string): void;
  /** Opens the page where text is pasted or a file chosen. */
  paste(): void;
  /** Opens the new-table form, with these options chosen. */
  play(options: Record<string, string>): void;
}

/** The files with one put in, where its namesake stood if it had one. */
export function withFile(files: OwnFile[], file: OwnFile): OwnFile[] {
  const at = files.findIndex(({ name }) => name === file.name);
  return at < 0 ? [...files, file] : files.with(at, file);
}

/** The first of “name”, “name-2”, “name-3”… that is not taken. */
export function unused(name: string, isTaken: (name: string) => boolean): string {
  for (let n = 1; ; n++) {
    const candidate = n === 1 ? name : `${name}-${n}`;
    if (!isTaken(candidate)) return candidate;
  }
}
