import type { Occupant, Summary } from "../api/types";
import type { GameModule } from "../kit/game";
import { t } from "../shell/messages";
import { t as tableText } from "./messages";

type SeatHolder = Pick<Occupant, "name" | "bot">;

export function botName(bot: string): string {
  const key = `bot.${bot.split(":")[0]}`;
  return t(t.has(key) ? key : "bot.other");
}

/** What each seat is called. Two of one name are told apart by a number. */
export function seatNames(seats: SeatHolder[]): string[] {
  const unnamed = (seat: number) => (seats.length === 1 ? t("player.alone") : t("player", { n: seat + 1 }));
  const plain = seats.map((holder, seat) => (holder.bot ? botName(holder.bot) : holder.name || unnamed(seat)));
  return plain.map((name, seat) => {
    const namesakes = plain.flatMap((other, at) => (other === name ? [at] : []));
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
}

/** The seats’ names, then those of any sides that the rules play. */
export function sideNames(seats: string[], game: GameModule, view: unknown): string[] {
  return [...seats, ...(game.otherSides?.(view) ?? [])];
}

/** Says that a table is on a deal which anyone may know. The expert’s table says so by its origin. */
export const knownDealText = ({ known_deal, daily, origin }: Summary): string | undefined =>
  known_deal && !origin ? (daily ? t("daily") : tableText("deal.known")) : undefined;
