// The player's finished games on the server and on the device, as one history.
import { fetchPlayedGames } from "../../api/account";
import type { Host, PlayedGame, Schemas } from "../../api/types";
import { findGame } from "../../games";
import { fromBothHosts } from "../../table/list/both-hosts";
import { latestFirst, withoutSentCopies } from "../../table/list/my-tables";
import { seatNames } from "../../table/names";

/** As many as a host gives at once. */
const PAGE = 200;

async function playedOn(host: Host): Promise<PlayedGame[]> {
  const all: PlayedGame[] = [];
  for (;;) {
    const page = await fetchPlayedGames(host, all.at(-1)?.id);
    all.push(...page);
    if (page.length < PAGE) return all;
  }
}

/** The latest first. */
export const loadPlayed = async (): Promise<PlayedGame[]> => withoutSentCopies(await fromBothHosts(playedOn)).sort(latestFirst);

/** A game that the player played in one seat, from a deal to its end. */
export type CountedGame = PlayedGame & { outcome: Schemas["Outcome"] };

export const isCounted = (played: PlayedGame): played is CountedGame => played.outcome !== undefined;

/** The seats' names, then the automa's. */
export function sideNamesOf({ game, seats, rival }: PlayedGame): string[] {
  return [...seatNames(seats), ...(rival ? [findGame(game)?.valueText(rival.option, rival.value).title ?? ""] : [])];
}

/** The points of the player and of the opponent with the best total, in one scoring part or else in all. */
export function pointsIn({ my_seats: [seat = 0], result, parts }: CountedGame, part?: string): { mine: number; theirs: number } {
  const totals = result?.scores ?? [];
  const best = Math.max(...totals.toSpliced(seat, 1));
  const opponent = totals.findIndex((total, side) => side !== seat && total === best);
  const points = part ? parts?.[part] : totals;
  return { mine: points?.[seat] ?? 0, theirs: points?.[opponent] ?? 0 };
}

/** The scoring parts in which anyone scored. */
export const partsIn = (games: PlayedGame[]): string[] => [...new Set(games.flatMap(({ parts = {} }) => Object.keys(parts)))];
