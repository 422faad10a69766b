import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { listOf } from "../../kit/i18n/i18n";
import { Icon, icons } from "../../kit/ui/icon";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import type { CardboardDraft } from "../../table/club/cardboard-draft";
import { knownClubs } from "../../table/club/known-clubs";
import { ScoreInput, TieBreak } from "../../table/club/scores";
import { t } from "./messages";

type Players = CardboardDraft["players"];

interface PlayerFieldsProps {
  players: Players;
  /** Absent while no host has answered. The server then checks the number of players. */
  info?: GameInfo;
  suggestions: string[];
  onChange(players: Players): void;
}

const MOST_SEATS = 5;

export function PlayerFields({ players, info, suggestions, onChange }: PlayerFieldsProps): VNode {
  const list = useId();
  const names = players.map(({ name }, i) => name.trim() || app("player", { n: i + 1 }));
  return (
    <>
      <fieldset class="cardboard-players">
        <legend>{t("players")}</legend>
        {players.map((player, i) => (
          <div key={i}>
            <input
              type="text"
              aria-label={t("name", { n: i + 1 })}
              placeholder={app("player", { n: i + 1 })}
              required
              maxLength={MAX_NAME}
              autocomplete="off"
              list={list}
              value={player.name}
              onInput={(event) => onChange(players.with(i, { ...player, name: event.currentTarget.value }))}
            />
            <ScoreInput
              name={names[i] ?? ""}
              value={player.score}
              onInput={(score) => onChange(players.with(i, { ...player, score }).map((one) => ({ ...one, place: undefined })))}
            />
            {players.length > (info?.min_players ?? 1) && (
              <button
                type="button"
                class="tool"
                aria-label={t("remove", { n: i + 1 })}
                onClick={() => onChange(players.toSpliced(i, 1))}
              >
                <Icon path={icons.close} />
              </button>
            )}
          </div>
        ))}
        {players.length < (info?.max_players ?? MOST_SEATS) && (
          <button type="button" class="button" onClick={() => onChange([...players, { name: "", score: "" }])}>
            {t("add")}
          </button>
        )}
        <datalist id={list}>
          {suggestions.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </fieldset>
      <TieBreak players={players} names={names} onChange={onChange} />
    </>
  );
}

interface DestinationProps {
  kind: "club" | "league";
  choices: { id: string; name: string }[];
  value?: string;
  onChange(id?: string): void;
}

function Destination({ kind, choices, value, onChange }: DestinationProps): VNode | null {
  if (choices.length === 0 && !value) return null;
  return (
    <div class="cardboard-destination">
      <label class="field">
        {t(kind)}
        <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
          <option value="">{t(`${kind}.none`)}</option>
          {choices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {value && <p class="note">{t(`${kind}.note`)}</p>}
    </div>
  );
}

/** The club knows a player by their name, whatever its case and accents. */
const sameName = (a: string, b: string): boolean => a.trim().localeCompare(b, undefined, { sensitivity: "base" }) === 0;

export function ClubFields({ draft, onChange }: { draft: CardboardDraft; onChange(part: Partial<CardboardDraft>): void }): VNode {
  const clubs = knownClubs.value ?? [];
  const club = clubs.find(({ id }) => id === draft.club);
  const outsiders = draft.players
    .map(({ name }) => name.trim())
    .filter((name) => name && club && !club.members.some((member) => sameName(name, member)));
  return (
    <>
      <Destination kind="club" choices={clubs} value={draft.club} onChange={(id) => onChange({ club: id, league: undefined })} />
      {outsiders.length > 0 && <p class="warning">{t("outsiders", { names: listOf(outsiders), n: outsiders.length })}</p>}
      <Destination
        kind="league"
        choices={club?.leagues.filter(({ game }) => game === draft.game) ?? []}
        value={draft.league}
        onChange={(league) => onChange({ league })}
      />
    </>
  );
}
