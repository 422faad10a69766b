import { type Signal, signal } from "@preact/signals";

export const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Reads a remembered value. Storage may be off, or hold something from another version. */
export function recall<T>(key: string, isValid: (value: unknown) => value is T): T | undefined {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(`tablee.${key}`) ?? "null");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`tablee.${key}`, JSON.stringify(value));
  } catch {
    // Without storage a choice lasts until the page closes.
  }
}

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
