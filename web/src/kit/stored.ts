import { type Signal, signal } from "@preact/signals";

export const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Gives null if nothing is stored, or if storage is off. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(`tablee.${key}`);
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => key.match(/^tablee\.(.+)/)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Null removes what is stored. */
export function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`tablee.${key}`);
    else localStorage.setItem(`tablee.${key}`, text);
  } catch {
    // Without storage a choice lasts until the page closes.
  }
}

/** Reads a remembered value, which may be from another version. For work in progress, use `saved`. */
export function recall<T>(key: string, isValid: (value: unknown) => value is T): T | undefined {
  try {
    const value: unknown = JSON.parse(readText(key) ?? "null");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export const remember = (key: string, value: unknown): void => writeText(key, JSON.stringify(value));

/** A choice among a few values, which this browser remembers once it has been made. */
export function preference<const T>(key: string, values: readonly T[], initial: T): Signal<T> {
  const choice = signal(recall(key, (value): value is T => values.some((known) => known === value)) ?? initial);
  let made = false;
  choice.subscribe((value) => {
    if (made) remember(key, value);
    made = true;
  });
  return choice;
}
