// A game's campaign: its opponents in order, and the player's results against each. Nothing is stored for it.
import { fetchResults } from "../../api/account";
import type { Schemas, Summary, TableRequest } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { fromBothHosts } from "../list/both-hosts";
import { botName } from "../names";

type Results = Schemas["Results"];
type Win = Schemas["Win"];
export type Count = Omit<Schemas["BotResults"], "bot" | "best">;

export const botLevels = ["easy", "normal", "expert"] as const;

export interface Opponent {
  /** An automa's value, or a level of bot. */
  id: string;
  name: string;
  count: Count;
}

export const loadResults = (signal?: AbortSignal): Promise<Results[]> => fromBothHosts(fetchResults, "results", signal);

const earliestFirst = (a: Win, b: Win): number => Date.parse(a.at) - Date.parse(b.at);

/** Adds up what each host has counted. */
function total(counts: Count[]): Count {
  const sum = (key: "played" | "won" | "assisted" | "known") => counts.reduce((n, count) => n + count[key], 0);
  const wins = (key: "first_win" | "first_unaided" | "record") => counts.flatMap((count) => count[key] ?? []).sort(earliestFirst);
  return {
    played: sum("played"),
    won: sum("won"),
    assisted: sum("assisted"),
    known: sum("known"),
    first_win: wins("first_win")[0],
    first_unaided: wins("first_unaided")[0],
    record: wins("record").sort((a, b) => b.margin - a.margin)[0],
  };
}

/** The game's automas or, if it has none, the levels of bot. */
export function opponentsOf(game: GameEntry, results: Results[]): Opponent[] {
  const rows = results.filter((row) => row.game === game.id);
  const { automas } = game;
  if (automas) {
    return automas.values.map((id) => ({
      id,
      name: game.valueText(automas.option, id).title,
      count: total(rows.flatMap(({ rivals }) => rivals.filter(({ value }) => value === id))),
    }));
  }
  return botLevels.map((id) => ({
    id,
    name: botName(id),
    count: total(rows.flatMap(({ bots }) => bots.filter(({ bot }) => bot === id))),
  }));
}

export const progressOf = (opponents: Opponent[]): { n: number; of: number } => ({
  n: opponents.filter(({ count }) => count.won > 0).length,
  of: opponents.length,
});

/** The opponent against whom a finished table counts, if any. */
export const opponentAt = (game: GameEntry, { outcome, rival }: Summary): string | undefined =>
  outcome && (game.automas ? rival?.value : outcome.bot);

/** The next one that is not beaten yet, going round; failing that, the next harder one. */
export function opponentAfter(opponents: Opponent[], id: string): Opponent | undefined {
  const at = opponents.findIndex((opponent) => opponent.id === id);
  return [...opponents.slice(at + 1), ...opponents.slice(0, at)].find(({ count }) => count.won === 0) ?? opponents[at + 1];
}

/** A fresh deal against an opponent: as the home page's Play button would set it up, or else as a given table was. */
export function requestAgainst(game: GameEntry, id: string, like?: Summary): TableRequest {
  const { seats, options } = like ?? game.quickStart;
  if (game.automas) return { game: game.id, seats: ["me"], options: { ...options, [game.automas.option]: id } };
  return { game: game.id, seats: seats.map((_, seat) => (seat === 0 ? "me" : `bot:${id}`)), options };
}

export type Milestone = "first-win" | "first-unaided" | "record";

/** The best thing to say of a table. A first win is a record too, which goes without saying. */
export function milestoneAt(table: string, { first_win, first_unaided, record }: Count): Milestone | undefined {
  if (first_win?.table === table) return "first-win";
  if (first_unaided?.table === table) return "first-unaided";
  return record?.table === table ? "record" : undefined;
}
