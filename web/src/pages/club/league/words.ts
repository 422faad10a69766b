import type { League } from "../../../api/clubs";
import type { Schemas } from "../../../api/types";
import { findGame } from "../../../games";
import { language } from "../../../kit/i18n/i18n";
import { optionsText } from "../../../table/options";
import { timeControlText } from "../../../table/time-control";
import { t as club } from "../messages";
import { t } from "./messages";

export const statusText = ({ status, entrants, round, rounds = 0 }: Schemas["LeagueSummary"]): string =>
  t(`status.${status}`, { entrants, round, rounds });

export const pointsText = (points: number): string => points.toLocaleString(language.value, { maximumFractionDigits: 2 });

export const momentText = (at: string): string =>
  new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** All that the organiser chose. */
export function settingsText(league: League): string {
  const game = findGame(league.game);
  return [
    t(`format.${league.format ?? "round-robin"}`),
    t("seats", { n: league.players ?? 2 }),
    game && optionsText(game, league.options),
    league.box && t(`box.${league.box}`),
    timeControlText(league.clock),
    league.round_days && t("pace.is", { days: league.round_days }),
    league.rated && club("rated"),
  ]
    .filter(Boolean)
    .join(" · ");
}
