import type { ComponentChildren, VNode } from "preact";
import type { PlayedGame } from "../../api/types";
import { findGame, games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { groups, headToHead } from "./encounters";
import { type Filter, matching, OPTION, withCondition } from "./filter";
import { t } from "./messages";

interface FiltersProps {
  all: PlayedGame[];
  filter: Filter;
  onChange(filter: Filter): void;
}

const distinct = (values: string[]): string[] => [...new Set(values)].sort();

function valueTitle(game: GameEntry, option: string, value: string): string {
  return value === "on" || value === "off" ? t(`filter.${value}`) : game.valueText(option, value).title || value;
}

/** It offers only what tells some of the player's games from others. */
export function Filters({ all, filter, onChange }: FiltersProps): VNode {
  const game = findGame(filter.game ?? "");
  const ofGame = game ? matching(all, { game: game.id }) : [];
  const opponents = headToHead(game && !filter.against ? ofGame : all);
  const select = (name: string, label: string, any: string, options: ComponentChildren) => (
    <label key={name} class="field">
      {label}
      <select value={filter[name] ?? ""} onChange={(event) => onChange(withCondition(filter, name, event.currentTarget.value))}>
        <option value="">{any}</option>
        {options}
      </select>
    </label>
  );
  const option = (value: string, title: string) => (
    <option key={value} value={value}>
      {title}
    </option>
  );
  const setting = (name: string, label: string, values: string[], titleOf: (value: string) => string) =>
    (values.length > 1 || name in filter) &&
    select(
      name,
      label,
      t("filter.any"),
      values.map((value) => option(value, titleOf(value))),
    );
  const optionIds = distinct(ofGame.flatMap(({ options }) => Object.keys(options))).filter((id) => id !== game?.automas?.option);
  return (
    <div class="history-filters">
      {select(
        "game",
        t("results.game"),
        t("filter.all"),
        games.map(({ id, name }) => option(id, name)),
      )}
      {select(
        "against",
        t("filter.opponent"),
        t("filter.all"),
        groups.map((group) => {
          const members = opponents.filter((opponent) => opponent.group === group);
          return (
            members.length > 0 && (
              <optgroup key={group} label={t(`group.${group}`)}>
                {members.map(({ key, name }) => option(key, name))}
              </optgroup>
            )
          );
        }),
      )}
      {setting("players", t("filter.players"), distinct(ofGame.map(({ players }) => String(players))), String)}
      {game &&
        optionIds.map((id) =>
          setting(OPTION + id, game.optionText(id).title, distinct(ofGame.flatMap(({ options }) => options[id] ?? [])), (value) =>
            valueTitle(game, id, value),
          ),
        )}
    </div>
  );
}
