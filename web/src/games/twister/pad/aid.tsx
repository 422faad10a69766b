import "./aid.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, listOf } from "../../../kit/i18n/i18n";
import { areIn } from "../../../kit/pad/tools";
import { isRecord, recall, remember } from "../../../kit/stored";
import { Choice } from "../../../kit/ui/choice";
import { Entries } from "../../../kit/ui/entries";
import { catalog } from "../catalog";
import { t } from "../messages/aid";
import { t as help } from "../messages/help";
import { componentGroups } from "../pieces/components";
import { Paints } from "../pieces/terrain";

interface Wanted {
  armies: string[];
  players: number;
}

const FEWEST_PLAYERS = 2;
const playerCounts = () => catalog.targets.map((_, i) => FEWEST_PLAYERS + i);

const isWanted = (value: unknown): value is Wanted =>
  isRecord(value) && areIn(catalog.armies, value.armies) && playerCounts().some((count) => count === value.players);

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

/** The turn, and the characters, objects and terrains of some armies, laid out for paper. */
export function Sheet(): VNode {
  const [wanted, setWanted] = useState(() => recall("aid.twister", isWanted) ?? { armies: ["base"], players: FEWEST_PLAYERS });
  const want = (changed: Partial<Wanted>) => {
    setWanted({ ...wanted, ...changed });
    remember("aid.twister", { ...wanted, ...changed });
  };
  const toggle = (id: string) =>
    wanted.armies.includes(id) ? wanted.armies.filter((other) => other !== id) : [...wanted.armies, id];
  const armyName = ({ id, name }: (typeof catalog.armies)[number]) =>
    id === "arcana" ? t("army.ours", { name: name[language.value] }) : name[language.value];
  const armies = catalog.armies.filter(({ id }) => wanted.armies.includes(id));
  const groups = componentGroups(
    armies.flatMap(({ kinds, found }) => [...kinds, ...found]),
    armies.flatMap(({ terrains }) => terrains).filter((terrain) => terrain !== "floor"),
  );
  const { action, combat } = catalog.cards;
  return (
    <>
      <section class="sheet paper tw-aid-choices" aria-label={t("armies")}>
        <fieldset class="choice">
          <legend>{t("armies")}</legend>
          <div>
            {catalog.armies.map((army) => (
              <label key={army.id}>
                <input type="checkbox" checked={armies.includes(army)} onChange={() => want({ armies: toggle(army.id) })} />
                {armyName(army)}
              </label>
            ))}
          </div>
          <p class="note">{t("armies.note")}</p>
        </fieldset>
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
          <p>{t("for", { armies: listOf(armies.map(armyName)) || "—", players: wanted.players })}</p>
        </header>
        <div class="tw-aid-rules">
          <Points
            title={t("turn")}
            points={[
              t("turn.win", { target: catalog.targets[wanted.players - FEWEST_PLAYERS] ?? 0 }),
              t("turn.card", { cards: listOf(action.map(String), "disjunction") }),
              help("point.opening"),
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
              `${help("point.cards")} ${t("combat.cards", { cards: combat.map((value) => `+${value}`).join(", ") })}`,
              `${help("point.wounds")} ${t("combat.wounded")}`,
            ]}
          />
        </div>
        {groups.map((group) => group.entries.length > 0 && <Entries key={group.title} group={group} />)}
        <p class="tw-aid-credit">{t("credit")}</p>
      </article>
    </>
  );
}
