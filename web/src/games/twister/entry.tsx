import "./cover.css";
import type { VNode } from "preact";
import type { Schemas, TableRequest } from "../../api/types";
import type { Caption, GameEntry, OptionSources } from "../../kit/game";
import { captionsOf, language } from "../../kit/i18n/i18n";
import { Icon } from "../../kit/ui/icon";
import sample from "./editor/sample-rooms.txt?url";
import { t } from "./messages/entry";

const caption = captionsOf(t);

function Cover(): VNode {
  return (
    <div class="tw-cover tw-vault">
      <div>
        <Icon path={gameIcon("brutal-helm")} />
      </div>
      <div>
        <Icon path={gameIcon("cog")} />
      </div>
      <div>
        <Icon path={gameIcon("goblin-head")} />
      </div>
    </div>
  );
}

/** The sets that an owner's files name. The server says what is wrong with them, if anything. */
function ownSets({ content = [] }: TableRequest): string[] {
  return content.flatMap(({ text }) =>
    [...text.toLowerCase().matchAll(/^room\s.*\sset=([a-z0-9-]{1,24})\s/gm)].map(([, id = ""]) => id),
  );
}

const ourScenarios: Record<string, number> = { duel: 2, "dragon-hunt": 2, crossing: 2, brawl: 4 };
const settledByScenario = ["army", "rooms", "target"];

const ownScenarios = (sources?: OptionSources) =>
  (sources?.inventory as Schemas["TwisterInventory"] | undefined)?.scenarios.filter(({ about }) => !about.house) ?? [];

function scenarioPlayers(id = "", sources?: OptionSources): number | undefined {
  return Object.hasOwn(ourScenarios, id)
    ? ourScenarios[id]
    : ownScenarios(sources).find(({ about }) => about.id === id)?.sides.length;
}

function ownScenarioText(id: string, sources?: OptionSources): Caption {
  const about =
    sources?.caption ??
    ownScenarios(sources).find((sheet) => sheet.about.id === id)?.about ??
    (sources?.view as Schemas["TwisterView"] | undefined)?.scenario;
  return {
    title: about?.name[language.value] ?? id,
    note: about?.note[language.value] || t("option.scenario.own"),
  };
}

/** The three points on which the French player aid and the published rulebook disagree (TWI-21, TWI-64, TWI-81). */
const byAid = { ramp: "off", "wounded-card": "off", "finish-turn": "off" };
const byRulebook = { ramp: "on", "wounded-card": "on", "finish-turn": "on" };
const firstChoices = { setup: "quick", ...byAid };

export const twister: GameEntry = {
  id: "twister",
  name: "Dungeon Twister",
  tagline: () => t("tagline"),
  credit: () => t("credit"),
  Cover,
  quickStart: { seats: ["me", "bot:normal"], options: firstChoices, note: () => t("quick-start") },
  handovers: { 2: 85, 3: 110, 4: 100 },
  firstChoices,
  advancedOptions: ["rooms", "target", ...Object.keys(byAid)],
  optionPresets: {
    text: () => caption("rules"),
    presets: [
      { options: byAid, text: () => caption("rules.aid") },
      { options: byRulebook, text: () => caption("rules.rulebook") },
    ],
  },
  playersFor: (option, value, sources) => (option === "scenario" ? scenarioPlayers(value, sources) : undefined),
  subtitle: (view) => (view as Schemas["TwisterView"]).scenario?.name[language.value],
  voidOptions: (options) => (options.scenario && options.scenario !== "none" ? settledByScenario : []),
  valuesOf(option, values, request, sources) {
    if (option === "scenario") return [...values, ...ownScenarios(sources).map(({ about }) => about.id)];
    if (settledByScenario.includes(option) && scenarioPlayers(request.options?.scenario, sources)) return [];
    if (option === "setup") return values.toSorted();
    if (option === "rooms") return [...new Set([...values, ...ownSets(request)])];
    // The usual target goes by "auto", and only a higher one is worth a button.
    return option === "target" ? values.filter((value) => !(Number(value) <= (request.seats.length > 2 ? 6 : 5))) : values;
  },
  ownContent: {
    sample,
    applies: () => true,
    faults: async () => (await import("./editor/fault-text")).faultText,
    boxText: () => caption("box"),
    formatText: () => t("format"),
    loadBox: async () => (await import("./editor/twister-box")).box,
  },
  optionText: (option) => caption(`option.${option}`),
  valueText(option, value, sources) {
    if (option === "scenario" && value !== "none" && !Object.hasOwn(ourScenarios, value)) return ownScenarioText(value, sources);
    const text = caption(`option.${option}.${value}`);
    return text.title ? text : { title: value, note: option === "rooms" ? t("option.rooms.own") : undefined };
  },
  lessons: async () => (await import("./lessons/twister-lessons")).lessons,
  tools: [{ id: "aid", icon: gameIcon("scroll-unfurled"), text: () => caption("tool.aid"), linkedFromRules: true }],
  load: async () => (await import("./twister")).twister,
};
