// The part of a form that says what a table is played with, for a league, an invitation, or a table that is still waiting.
import "../seats.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchInventory } from "../../api/box";
import { fetchGames } from "../../api/games";
import type { TableRequest } from "../../api/types";
import { findGame, games } from "../../games";
import { Choice, Switch } from "../../kit/ui/choice";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import { loadBox } from "../../shell/offline/box";
import { boxedFor } from "../../shell/own-files";
import { ClockChoice } from "./clock-choice";
import { clockDraftOf, clockOf } from "./clock-draft";
import { LengthNote } from "./length-note";
import { t } from "./messages";
import { OptionField, PresetField } from "./option-fields";

export interface Rules extends Pick<TableRequest, "game" | "options" | "clock" | "box"> {
  players: number;
}

interface RulesForm {
  /** The game cannot be changed. */
  sameGame?: boolean;
  /** Nor can anything else but the clock. */
  onlyClock?: boolean;
  fewestPlayers?: number;
  /** Running out of time loses. */
  strict?: boolean;
}

/** Gives the fields, and what they amount to once the games and the box have come. */
export function useRulesFields(
  first: Rules,
  { sameGame, onlyClock, fewestPlayers = 2, strict }: RulesForm,
): { rules?: Rules; fields: VNode } {
  const [chosen, setChosen] = useState({ ...first, clock: clockDraftOf(first.clock) });
  const change = (part: Partial<typeof chosen>) => setChosen({ ...chosen, ...part });
  const { value, error } = useLoaded(async () => {
    const [infos, box] = await Promise.all([fetchGames(), loadBox()]);
    const [info, boxed] = [infos.find(({ id }) => id === chosen.game), boxedFor(box, chosen.game)];
    const mayAdd = boxed.files.length > 0 && info?.options.some(({ open }) => open);
    return info && { info, boxed, inventory: mayAdd ? await fetchInventory(info.id, boxed.files) : undefined };
  }, [chosen.game]);
  const game = findGame(value?.info.id ?? "");
  if (!value || !game) return { fields: <p role="status">{error === undefined ? app("loading") : failureText(error)}</p> };

  const { info, boxed } = value;
  const counts = [...Array(info.max_players + 1).keys()].slice(Math.max(fewestPlayers, info.min_players));
  const players = Math.min(chosen.players, info.max_players);
  const withBox = chosen.box !== false;
  const sources = { inventory: withBox ? value.inventory : undefined };
  const asked = {
    game: info.id,
    seats: Array(players).fill("open"),
    options: chosen.options,
    content: withBox ? boxed.files : [],
  };
  const options = info.options.flatMap(({ id, values: usual, default: fallback, players: only }) => {
    const values = (game.valuesOf?.(id, usual, asked, sources) ?? usual).filter(
      (candidate) => (game.playersFor?.(id, candidate, sources) ?? players) === players,
    );
    const wanted = [chosen.options?.[id], game.firstChoices?.[id], fallback, values[0]];
    const settled = wanted.find((candidate) => candidate && values.includes(candidate));
    return settled === undefined || only?.includes(players) === false ? [] : { id, values, value: settled };
  });
  const settled = Object.fromEntries(options.map(({ id, value }) => [id, value]));
  const setOptions = (changed: Record<string, string>) => change({ options: { ...settled, ...changed } });
  const optionFields = (advanced: boolean) =>
    options
      .filter(({ id }) => Boolean(game.advancedOptions?.includes(id)) === advanced)
      .map((option) => <OptionField key={option.id} game={game} {...option} sources={sources} onChange={setOptions} />);
  const clock = clockOf(chosen.clock);

  const clockFields = (
    <>
      <ClockChoice clock={chosen.clock} strict={strict} onChange={(changed) => change({ clock: changed })} />
      {!clock?.seconds && <LengthNote game={game} players={players} />}
    </>
  );
  const fields = (
    <>
      {!sameGame && (
        <Choice
          caption={{ title: t("game") }}
          values={games.map(({ id }) => id)}
          value={chosen.game}
          text={(id) => ({ title: findGame(id)?.name ?? "" })}
          onChange={(id) => change({ game: id, options: {} })}
        />
      )}
      <Choice
        caption={{ title: t("players") }}
        values={counts}
        value={players}
        text={(count) => ({ title: String(count) })}
        onChange={(count) => change({ players: count })}
      />
      {optionFields(false)}
      <PresetField game={game} options={settled} onChange={setOptions} />
      {game.advancedOptions && (
        <details class="more-fields">
          <summary>{t("advanced")}</summary>
          <div>{optionFields(true)}</div>
        </details>
      )}
      {boxed.whose !== "none" && game.ownContent?.applies(settled) && (
        <Switch
          caption={{ title: t(`box.use.${boxed.whose}`), note: t("box.use.note") }}
          on={withBox}
          onChange={(box) => change({ box })}
        />
      )}
      {clockFields}
    </>
  );
  return {
    fields: onlyClock ? clockFields : fields,
    rules: info.id === chosen.game ? { game: info.id, players, options: settled, clock, box: withBox } : undefined,
  };
}
