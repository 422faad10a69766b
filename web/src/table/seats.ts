import type { Summary, Table } from "../api/types";
import { listOf } from "../kit/i18n/i18n";

export const botKinds = ["bot:easy", "bot:normal", "bot:expert"] as const;

/** The viewer's seats that no bot has taken over. */
export const mySeats = ({ my_seats, marks }: Summary): number[] => my_seats.filter((seat) => !marks?.replaced?.includes(seat));

/** At a league's or a rated table, all the others have forfeited. The viewer need not play on. */
export const wonByForfeit = ({ club, my_seats }: Summary): boolean => my_seats.some((seat) => club?.survivor?.includes(seat));

export const isMyTurn = (table: Summary): boolean =>
  !table.paused && !wonByForfeit(table) && table.to_act.some((seat) => mySeats(table).includes(seat));

export const mustAnswer = (table: Summary): boolean =>
  table.proposal?.waiting.some((seat) => table.my_seats.includes(seat)) ?? false;

/** Whether the table cannot go on without the viewer. */
export const waitsForMe = (table: Summary): boolean =>
  isMyTurn(table) || mustAnswer(table) || (table.status === "waiting" && table.kept_for_me === true);

/** Bots wait for a viewer who ran out of time and may come back, if nobody else is left to keep waiting. */
export const waitsForReturn = ({ can_return, seats, marks }: Table): boolean =>
  can_return === true && seats.every(({ kind }, seat) => kind !== "human" || marks?.replaced?.includes(seat));

export const namesOf = (seats: number[], names: string[]): string => listOf(seats.map((seat) => names[seat] ?? ""));

/** Whether anyone but the viewer has sat down. */
export const hasOtherPeople = ({ seats, my_seats }: Summary): boolean =>
  seats.some(({ kind }, seat) => kind === "human" && !my_seats.includes(seat));
