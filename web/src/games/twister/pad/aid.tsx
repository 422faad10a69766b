import "./aid.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Language, language, listOf } from "../../../kit/i18n/i18n";
import { areIn } from "../../../kit/pad/tools";
import { isRecord, recall, remember } from "../../../kit/stored";
import { Choice } from "../../../kit/ui/choice";
import { Entries } from "../../../kit/ui/entries";
import { catalog } from "../catalog";
import { t } from "../messages/aid";
import { t as entry } from "../messages/entry";
import { t as help } from "../messages/help";
import { componentGroups } from "../pieces/components";
import { Paints } from "../pieces/terrain";

interface Wanted {
  armies: string[];
  players: number;
  /** For free armies, each component that is in play. */
  free?: boolean;
  kinds?: string[];
  terrains?: string[];
  /** The published rulebook is followed where it differs from the French player aid. */
  rulebook?: boolean;
}

const FEWEST_PLAYERS = 2;
const playerCounts = () => catalog.targets.map((_, i) => FEWEST_PLAYERS + i);

const isWanted = (value: unknown): value is Wanted =>
  isRecord(value) &&
  areIn(catalog.armies, value.armies) &&
  areIn(catalog.kinds, value.kinds ?? []) &&
  areIn(catalog.terrains, value.terrains ?? []) &&
  playerCounts().some((count) => count === value.players);

function Points({ title, points }: { title: string; points: string[] }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </section>
  );
}

const toggled = (ids: string[], id: string) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

interface PicksProps {
  title: string;
  among: { id: string; name: Record<Language, string> }[];
  picked?: string[];
  onChange(picked: string[]): void;
}

function Picks({ title, among, picked = [], onChange }: PicksProps): VNode {
  const named = among.map(({ id, name }) => ({ id, name: name[language.value] }));
  return (
    <fieldset class="choice tw-aid-picks">
      <legend>{title}</legend>
      <div>
        {named
          .sort((a, b) => a.name.localeCompare(b.name, language.value))
          .map(({ id, name }) => (
            <label key={id}>
              <input type="checkbox" checked={picked.includes(id)} onChange={() => onChange(toggled(picked, id))} />
              {name}
            </label>
          ))}
      </div>
    </fieldset>
  );
}

/** The turn, and the characters, objects and terrains of some armies, laid out for paper. */
export function Sheet(): VNode {
  const [wanted, setWanted] = useState<Wanted>(
    () => recall("aid.twister", isWanted) ?? { armies: ["base"], players: FEWEST_PLAYERS },
  );
  const want = (changed: Partial<Wanted>) => {
    setWanted({ ...wanted, ...changed });
    remember("aid.twister", { ...wanted, ...changed });
  };
  const armyName = ({ id, name }: (typeof catalog.armies)[number]) =>
    id === "arcana" ? t("army.ours", { name: name[language.value] }) : name[language.value];
  const armies = catalog.armies.filter(({ id }) => wanted.armies.includes(id));
  const picked = <Id extends string>(among: { id: Id }[], ids: string[] = []) =>
    among.map(({ id }) => id).filter((id) => wanted.free && ids.includes(id));
  const groups = componentGroups(
    [...armies.flatMap(({ kinds, found }) => [...kinds, ...found]), ...picked(catalog.kinds, wanted.kinds)],
    [...armies.flatMap(({ terrains }) => terrains), ...picked(catalog.terrains, wanted.terrains)].filter((id) => id !== "floor"),
  );
  const names = [...armies.map(armyName), ...(wanted.free ? [entry("option.army.free")] : [])];
  const rules = wanted.rulebook ? "rulebook" : "aid";
  const { action, combat } = catalog.cards;
  return (
    <>
      <section class="sheet paper tw-aid-choices" aria-label={t("armies")}>
        <fieldset class="choice">
          <legend>{t("armies")}</legend>
          <div>
            {catalog.armies.map((army) => (
              <label key={army.id}>
                <input
                  type="checkbox"
                  checked={armies.includes(army)}
                  onChange={() => want({ armies: toggled(wanted.armies, army.id) })}
                />
                {armyName(army)}
              </label>
            ))}
            <label>
              <input
                type="checkbox"
                checked={wanted.free === true}
                onChange={() => want({ free: !wanted.free, armies: wanted.free ? ["base"] : [] })}
              />
              {entry("option.army.free")}
            </label>
          </div>
          <p class="note">{t("armies.note")}</p>
        </fieldset>
        {wanted.free && (
          <>
            <Picks
              title={help("characters")}
              among={catalog.kinds.filter(({ character }) => character)}
              picked={wanted.kinds}
              onChange={(kinds) => want({ kinds })}
            />
            <Picks
              title={help("objects")}
              among={catalog.kinds.filter(({ character }) => !character)}
              picked={wanted.kinds}
              onChange={(kinds) => want({ kinds })}
            />
            <Picks
              title={help("terrains")}
              among={catalog.terrains.filter(({ id }) => id !== "floor")}
              picked={wanted.terrains}
              onChange={(terrains) => want({ terrains })}
            />
          </>
        )}
        <Choice
          caption={{ title: entry("rules") }}
          values={["aid", "rulebook"] as const}
          value={rules}
          text={(source) => ({ title: entry(`rules.${source}`) })}
          onChange={(source) => want({ rulebook: source === "rulebook" })}
        />
        <Choice
          caption={{ title: t("players") }}
          values={playerCounts()}
          value={wanted.players}
          text={(count) => ({ title: String(count) })}
          onChange={(players) => want({ players })}
        />
        <button type="button" class="button primary" onClick={() => print()}>
          {t("print")}
        </button>
      </section>
      <article class="tw-aid">
        <Paints />
        <header>
          <h2>{t("title")}</h2>
          <p>{t("for", { armies: listOf(names) || "—", players: wanted.players })}</p>
        </header>
        <div class="tw-aid-rules">
          <Points
            title={t("turn")}
            points={[
              t(`turn.win.${rules}`, { target: catalog.targets[wanted.players - FEWEST_PLAYERS] ?? 0 }),
              t("turn.score"),
              t("turn.card", { cards: listOf(action.map(String), "disjunction") }),
              wanted.rulebook ? help("point.opening") : t("turn.opening"),
            ]}
          />
          <Points
            title={help("actions")}
            points={[
              `${help("point.move")} ${help("point.load")}`,
              help("point.reveal"),
              help("point.rotate"),
              help("point.jump"),
              t("action.attack"),
              t("action.ability"),
            ]}
          />
          <Points
            title={help("combat")}
            points={[
              help("point.attack"),
              t("combat.cards", { cards: combat.map((value) => `+${value}`).join(", ") }),
              `${help("point.wounds")} ${t(`combat.wounded.${rules}`)}`,
            ]}
          />
        </div>
        {groups.map((group) => group.entries.length > 0 && <Entries key={group.title} group={group} />)}
        <p class="tw-aid-credit">{t("credit")}</p>
      </article>
    </>
  );
}
