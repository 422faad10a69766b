// Work in progress: it survives a reload, follows other tabs, and is never overwritten by an older copy.
import { type Signal, signal } from "@preact/signals";
import { readText, writeText } from "./stored";

export interface Saved<T> {
  /** A component that reads it is drawn again when it changes, here or in another tab. */
  readonly value: T | undefined;
  /** Applies a change to the newest copy, whichever tab made it. Undefined removes it. */
  update(change: (newest: T | undefined) => T | undefined): void;
  /** Replaces the copy that this tab shows. If another tab has made a newer one, that is shown instead and the answer is false. */
  set(value: T | undefined): boolean;
}

interface Copy {
  /** What storage held when this tab last looked. If storage is off or full, the value is newer than this. */
  text: string | null;
  value: Signal<unknown>;
}

const copies = new Map<string, Copy>();

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Takes in what another tab has written, and tells whether there was anything. */
function refresh(copy: Copy, key: string): boolean {
  const text = readText(key);
  if (text === copy.text) return false;
  copy.text = text;
  copy.value.value = parse(text);
  return true;
}

// A tab that was frozen, or kept for the Back button, has missed the storage events.
for (const event of ["storage", "pageshow", "visibilitychange"]) {
  globalThis.addEventListener?.(event, () => copies.forEach(refresh));
}

/** The work kept under a key, as JSON. What `isValid` rejects, such as the work of another version, reads as undefined. */
export function saved<T>(key: string, isValid: (value: unknown) => value is T): Saved<T> {
  const copy = copies.get(key) ?? { text: null, value: signal<unknown>(null) };
  if (!copies.has(key)) refresh(copy, key);
  copies.set(key, copy);
  const checked = (value: unknown) => (isValid(value) ? value : undefined);
  const write = (value: T | undefined) => {
    writeText(key, value === undefined ? null : JSON.stringify(value));
    copy.text = readText(key);
    copy.value.value = value;
  };
  return {
    get value() {
      return checked(copy.value.value);
    },
    update(change) {
      refresh(copy, key);
      write(change(checked(copy.value.peek())));
    },
    set(value) {
      if (refresh(copy, key)) return false;
      write(value);
      return true;
    },
  };
}
