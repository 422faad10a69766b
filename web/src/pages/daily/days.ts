// How days and attempts are put into words. A day is YYYY-MM-DD, in UTC.
import type { Attempt, Schemas } from "../../api/types";
import { formatPoints } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import { t as app } from "../../shell/messages";
import { addDays } from "../../table/deals/attempts";

const WEEK = 7;

export const dayText = (day: string, style: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language.value, { ...style, timeZone: "UTC" });

export const firstOfMonth = (day: string): string => addDays(day, 1 - new Date(day).getUTCDate());

/** The whole weeks, from Monday, that cover a month. */
export function weeksOf(first: string): string[][] {
  const monday = addDays(first, -((new Date(first).getUTCDay() + WEEK - 1) % WEEK));
  return Array.from({ length: 6 }, (_, week) => Array.from({ length: WEEK }, (_, i) => addDays(monday, week * WEEK + i))).filter(
    (days) => days.some((day) => firstOfMonth(day) === first),
  );
}

export function stateOf(attempt?: Attempt): "new" | "playing" | "won" | "lost" | "left" {
  if (!attempt) return "new";
  if (!attempt.over) return "playing";
  return attempt.outcome ? (attempt.outcome.won ? "won" : "lost") : "left";
}

export const outcomeText = ({ won, score, margin }: Schemas["Outcome"]): string =>
  app(won ? "tables.won" : "tables.lost", { points: formatPoints(score), best: formatPoints(score - margin) });
