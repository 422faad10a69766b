import type { GameInfo } from "../../api/types";
import type { Challenge } from "../../table/deals/challenge";

/** A daily deal's code leads to that day's page. Played from anywhere else, it would spend the attempt without counting. */
export function dailyPageOf(code: string): string | undefined {
  const [, game, ...date] = code.trim().match(/^([a-z]+)-(\d{4})(\d\d)(\d\d)$/i) ?? [];
  return game && `/daily/${game.toLowerCase()}?date=${date.join("-")}`;
}

/** The address, on this Tablée, of what a player has pasted: a message with a link to any Tablée, or a bare code. */
export function addressOf(game: string, pasted: string): string {
  const [link] = pasted.match(/\/(deal|daily)\/[a-z]+\?\S+/) ?? [];
  return link ?? dailyPageOf(pasted) ?? `/deal/${game}?${new URLSearchParams({ code: pasted.trim() })}`;
}

const BOT_SEAT = /^bot:(easy|normal|expert|random|greedy|ismcts)(:\d+(ms|s)?)?$/;

/** Whether a link's seats and options are ones that the game has. An owner's files may add values to an open option. */
export function isPlayable(info: GameInfo, { seats, options }: Challenge): boolean {
  if (!seats) return true;
  const offers = ({ id, values, open, players }: GameInfo["options"][number]) => {
    const value = options[id];
    return value === undefined || ((open || values.includes(value)) && (players?.includes(seats.length) ?? true));
  };
  return (
    seats.length >= info.min_players &&
    seats.length <= info.max_players &&
    seats.filter((seat) => !BOT_SEAT.test(seat)).join() === "me" &&
    info.options.every(offers)
  );
}
