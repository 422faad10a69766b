import type { LogEntry } from "../../api/types";

/** Whether a step takes back every move from the one that it names. */
export const rewinds = ({ kind }: LogEntry): boolean => ["undo", "take-back", "do-over", "rewind"].includes(kind);

/** The steps that have not been undone. The undo steps themselves are left out. */
export function notUndone(log: LogEntry[]): LogEntry[] {
  const line: LogEntry[] = [];
  for (const entry of log) {
    if (!rewinds(entry)) line.push(entry);
    else line.length = line.findLastIndex(({ seq }) => seq < (entry.undoes ?? 0)) + 1;
  }
  return line;
}

/** Whether the latest change to the board was a step back. */
export function isRewound(log: LogEntry[]): boolean {
  return log.findLast((entry) => entry.kind === "move" || rewinds(entry))?.undoes !== undefined;
}

/** The seq of a seat's latest move that still stands, or Infinity if it has made none. */
export function lastMoveOf(log: LogEntry[], seat: number): number {
  return notUndone(log).findLast((entry) => entry.kind === "move" && entry.seat === seat)?.seq ?? Infinity;
}

/** The events that still stand, from a seq on. */
export function eventsFrom(log: LogEntry[], seq: number): unknown[] {
  return notUndone(log).flatMap((entry) => (entry.seq >= seq ? entry.events : []));
}

/** The moves that still stand, from the latest one of any of these seats on: what taking that move back would erase. */
export function movesSinceLastOf(log: LogEntry[], seats: number[]): LogEntry[] {
  const moves = notUndone(log).filter(({ kind }) => kind === "move");
  const last = moves.findLastIndex(({ seat }) => seats.includes(seat));
  return last < 0 ? [] : moves.slice(last);
}
