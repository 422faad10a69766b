// The totals of a game, as they are typed and as they are shown.
import "./scores.css";
import type { VNode } from "preact";
import type { Schemas } from "../../api/types";
import { formatPoints } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import { t as kit } from "../../kit/i18n/messages";
import { Switch } from "../../kit/ui/choice";
import { t } from "./messages";

export interface TypedScore {
  score: string;
  /** Breaks a tie between equal scores: the lowest wins. */
  place?: number;
}

export const scoreRequestOf = ({ score, place }: TypedScore): Omit<Schemas["PlayerRequest"], "name"> => ({
  score: Number(score),
  place,
});

const MOST_POINTS = 9999;

export function ScoreInput({ name, value, onInput }: { name: string; value: string; onInput(score: string): void }): VNode {
  return (
    <input
      type="number"
      class="score-input"
      aria-label={t("score.of", { name })}
      placeholder={t("score")}
      required
      min={-MOST_POINTS}
      max={MOST_POINTS}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

interface TieBreakProps<Player> {
  players: Player[];
  names: string[];
  onChange(players: Player[]): void;
}

/** Asks who won each tie on points. With nobody ticked, the place is shared. */
export function TieBreak<Player extends TypedScore>({ players, names, onChange }: TieBreakProps<Player>): VNode | null {
  const levelWith = (one: Player) => players.filter(({ score }) => score !== "" && Number(score) === Number(one.score));
  const wins = (one: Player) => levelWith(one).some((other) => (one.place ?? Infinity) < (other.place ?? Infinity));
  const tied = players.filter((one) => one.score !== "" && levelWith(one).length > 1);
  const set = (changed: Player, on: boolean) =>
    onChange(players.map((one) => ({ ...one, place: (one === changed ? on : wins(one)) ? 1 : undefined })));
  if (tied.length === 0) return null;
  return (
    <fieldset>
      <legend>{t("tie")}</legend>
      {players.map(
        (one, i) =>
          tied.includes(one) && (
            <Switch
              key={i}
              caption={{ title: t("tie.won", { name: names[i] ?? "" }) }}
              on={wins(one)}
              onChange={(on) => set(one, on)}
            />
          ),
      )}
    </fieldset>
  );
}

/** Someone whose data has been deleted has no name. */
export const nameOf = ({ name }: { name?: string }): string => name || t("nameless");

/** A day as YYYY-MM-DD, which is the player's own, or an instant. */
export const dayText = (date: string): string =>
  new Date(date.includes("T") ? date : `${date}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });

type Placed = Pick<Schemas["Placing"], "name" | "score" | "forfeit"> & { place?: number };

/** Each player with their place and total, the best first. */
export function Placings({ players }: { players: Placed[] }): VNode {
  return (
    <ol class="placings">
      {players
        .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
        .map((player, i) => (
          <li key={i} class={player.place === 1 && !player.forfeit ? "placings-first" : ""}>
            <span>{player.place && kit("ordinal", { n: player.place })}</span>
            <bdi>{nameOf(player)}</bdi>
            {player.forfeit && <small>{t("forfeit")}</small>}
            <span>{player.score !== undefined && formatPoints(player.score)}</span>
          </li>
        ))}
    </ol>
  );
}
