// What the end screen says of the campaign and of a challenge, and what it offers to play next.
import type { VNode } from "preact";
import { hostOf } from "../../api/hosts";
import type { MarkedResult, Table } from "../../api/types";
import { findGame } from "../../games";
import { formatPoints, signed } from "../../kit/board/cards";
import type { GameEntry } from "../../kit/game";
import { Icon, icons } from "../../kit/ui/icon";
import { useLoaded } from "../../shell/loading";
import {
  loadResults,
  milestoneAt,
  type Opponent,
  opponentAfter,
  opponentAt,
  opponentsOf,
  progressOf,
  requestAgainst,
} from "../../table/campaign/opponents";
import { scoreToBeatOn } from "../../table/deals/challenge";
import { t as tableText } from "../../table/messages";
import { StartButton } from "../../table/start-button";
import { t } from "./deal/messages";

/** Where a finished table stands in its game's campaign. */
export interface CampaignPlace {
  game: GameEntry;
  opponent: string;
  /** Absent until the results have come. */
  opponents?: Opponent[];
}

export function useCampaignPlace(table: Table): CampaignPlace | undefined {
  const game = findGame(table.game);
  const opponent = game && opponentAt(game, table);
  const { value: results } = useLoaded(async () => (opponent ? loadResults() : undefined), [table.id]);
  return game && opponent ? { game, opponent, opponents: results && opponentsOf(game, results) } : undefined;
}

export function MilestoneLine({ table, place }: { table: Table; place: CampaignPlace }): VNode | null {
  const { opponents = [], opponent } = place;
  const count = opponents.find(({ id }) => id === opponent)?.count;
  const milestone = count && milestoneAt(table.id, count);
  if (!milestone) return null;
  return (
    <span class="milestone">
      <Icon path={icons.crown} /> {t(milestone, { ...progressOf(opponents), margin: signed(count.record?.margin ?? 0) })}
    </span>
  );
}

/** Compares the player's score with the one that came with the deal. */
export function ScoreToBeatLine({ table, result }: { table: Table; result: MarkedResult }): VNode | null {
  const [seat, ...others] = table.my_seats;
  const toBeat = table.known_deal ? scoreToBeatOn(table.deal ?? "") : undefined;
  if (!toBeat || seat === undefined || others.length > 0 || result.replaced?.includes(seat)) return null;
  const lead = (result.scores[seat] ?? 0) - toBeat.score;
  const key = lead > 0 ? "to-beat.ahead" : lead < 0 ? "to-beat.behind" : "to-beat.level";
  return <span class="milestone">{t(key, { score: formatPoints(toBeat.score), by: toBeat.by || t("to-beat.friend") })}</span>;
}

/** A game on the device is followed by another there, as its rematch would be. */
const hostAfter = (table: Table) => (hostOf(table.id) === "device" ? "device" : undefined);

/** Unlike a rematch, it keeps an automa that was drawn at random. */
export function SameOpponentButton({ table, place }: { table: Table; place: CampaignPlace }): VNode {
  const request = requestAgainst(place.game, place.opponent, table);
  return (
    <StartButton request={request} host={hostAfter(table)} label={t("same.opponent")} class="primary">
      {tableText("rematch.alone")}
    </StartButton>
  );
}

export function NextOpponentButton({ table, place }: { table: Table; place: CampaignPlace }): VNode | null {
  const next = place.opponents && opponentAfter(place.opponents, place.opponent);
  return next ? (
    <StartButton request={requestAgainst(place.game, next.id, table)} host={hostAfter(table)}>
      <span>
        {t("next")} <small>{next.name}</small>
      </span>
    </StartButton>
  ) : null;
}

export const DailyLink = ({ table }: { table: Table }): VNode => (
  <a href={`/daily/${table.game}?date=${table.daily}`} class="button primary">
    {t("daily.results")}
  </a>
);
