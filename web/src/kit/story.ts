import type { LogEntry } from "../api/types";

/** The steps that no undo has taken back, undos left out. */
export function standing(story: LogEntry[]): LogEntry[] {
  const undone = new Set(story.map((entry) => entry.undoes));
  return story.filter((entry) => entry.kind !== "undo" && !undone.has(entry.seq));
}

/** The seq of a seat's latest move that still stands, or Infinity if it has made none. */
export function lastMoveOf(story: LogEntry[], seat: number): number {
  return standing(story).findLast((entry) => entry.kind === "move" && entry.seat === seat)?.seq ?? Infinity;
}

/** The events that still stand, from a seq on. */
export function eventsFrom(story: LogEntry[], seq: number): unknown[] {
  return standing(story).flatMap((entry) => (entry.seq >= seq ? entry.events : []));
}
