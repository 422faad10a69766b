// The player's attempts at daily deals, on both hosts, and the streaks that they make. A day is YYYY-MM-DD, in UTC.
import { fetchAttempts } from "../../api/deals";
import type { Attempt } from "../../api/types";
import { fromBothHosts, rememberServerCopy } from "../list/both-hosts";

export type Attempts = ReadonlyMap<string, Attempt>;

export const dayOf = (time: Date): string => time.toISOString().slice(0, "YYYY-MM-DD".length);

export function addDays(day: string, days: number): string {
  const time = new Date(day);
  time.setUTCDate(time.getUTCDate() + days);
  return dayOf(time);
}

/** Of two attempts at one day's deal, the one that began first stands. */
export const firstByDay = (attempts: Attempt[]): Attempts =>
  new Map(attempts.toSorted((a, b) => Date.parse(b.started) - Date.parse(a.started)).map((attempt) => [attempt.date, attempt]));

const copyName = (game: string) => `attempts.${game}`;

export const loadAttempts = async (game: string, signal?: AbortSignal): Promise<Attempts> =>
  firstByDay(await fromBothHosts((host) => fetchAttempts(game, host), copyName(game), signal));

/** Without this, a deal that has just begun on the server would be offered again once the line is lost. */
export const rememberServerAttempts = async (game: string): Promise<void> =>
  rememberServerCopy(copyName(game), await fetchAttempts(game, "server"));

/** How many days in a row, up to this one, had their deal started on the day and played to its end, won or lost. */
export function streakUpTo(attempts: Attempts, day: string): number {
  for (let length = 0; ; length++) {
    const attempt = attempts.get(addDays(day, -length));
    if (!attempt?.counts || !attempt.outcome) return length;
  }
}

/** Yesterday's streak lasts for as long as today's deal can still prolong it. */
export const currentStreak = (attempts: Attempts, today: string): number =>
  streakUpTo(attempts, attempts.get(today)?.over ? today : addDays(today, -1));

export const bestStreak = (attempts: Attempts): number =>
  Math.max(0, ...[...attempts.keys()].map((day) => streakUpTo(attempts, day)));
