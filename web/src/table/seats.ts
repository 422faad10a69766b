import type { Summary } from "../api/types";
import { listOf } from "../kit/i18n/i18n";

export const botKinds = ["bot:easy", "bot:normal", "bot:expert"] as const;

/** The viewer's seats that no bot has taken over. */
export const mySeats = ({ my_seats, marks }: Summary): number[] => my_seats.filter((seat) => !marks?.replaced?.includes(seat));

/** At a league's or a rated table, all the others have forfeited. The viewer need not play on. */
export const wonByForfeit = ({ club, my_seats }: Summary): boolean => my_seats.some((seat) => club?.survivor?.includes(seat));

export const mustAnswer = (table: Summary): boolean =>
  table.proposal?.waiting.some((seat) => table.my_seats.includes(seat)) ?? false;

/** Whether the table cannot go on without the viewer. */
export const waitsForMe = (table: Summary): boolean =>
  table.my_turn === true || mustAnswer(table) || (table.status === "waiting" && table.kept_for_me === true);

export const namesOf = (seats: number[], names: string[]): string => listOf(seats.map((seat) => names[seat] ?? ""));

/** The seats of a waiting table that anyone may take, and those that are kept for someone. */
export function vacantSeats({ seats }: Summary): Record<"open" | "kept", number[]> {
  const vacant = [...seats.keys()].filter((seat) => seats[seat]?.kind === "open");
  return { open: vacant.filter((seat) => !seats[seat]?.kept), kept: vacant.filter((seat) => seats[seat]?.kept) };
}

/** Whether anyone but the viewer has sat down. */
export const hasOtherPeople = ({ seats, my_seats }: Summary): boolean =>
  seats.some(({ kind }, seat) => kind === "human" && !my_seats.includes(seat));
