// Which of the player's tables wait for them, and in what order.
import type { Summary } from "../../api/types";
import { hasOtherPeople, waitsForMe } from "../seats";

/** A table that the player has hidden comes back while other people wait for them, or they would lose it unawares. */
export const isHidden = (table: Summary): boolean => table.hidden === true && !(waitsForMe(table) && hasOtherPeople(table));

/** Puts first the table whose clock runs out soonest, and last those that have none running. */
export function leastTimeFirst({ left_ms: a = Infinity }: Summary, { left_ms: b = Infinity }: Summary): number {
  return a === b ? 0 : a - b;
}

/** The tables that wait for the player: by the time left, then the one that has waited longest. */
export const waitingInOrder = (tables: Summary[]): Summary[] =>
  tables
    .filter((table) => waitsForMe(table) && !isHidden(table))
    .sort((a, b) => leastTimeFirst(a, b) || Date.parse(a.updated) - Date.parse(b.updated));
