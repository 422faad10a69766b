import "./cover.css";
import type { VNode } from "preact";
import sample from "../../../../internal/games/abyss/data/outcasts.tsv?url";
import type { GameEntry } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { Icon } from "../../kit/ui/icon";
import { t } from "./messages/entry";

const caption = captionsOf(t);
const court = [
  ["mage", gameIcon("jellyfish")],
  ["politician", gameIcon("triton-head")],
  ["outcast", gameIcon("angler-fish")],
] as const;

function Cover(): VNode {
  return (
    <div class="ab-cover ab-water">
      <div>
        {court.map(([tone, path]) => (
          <span key={tone} class={`ab-glow ab-${tone}`}>
            <Icon path={path} />
          </span>
        ))}
      </div>
    </div>
  );
}

const MOST_WITHOUT_LEVIATHAN = 4;

export const abyss: GameEntry = {
  id: "abyss",
  name: "Abyss",
  tagline: () => t("tagline"),
  credit: () => t("credit"),
  Cover,
  quickStart: { seats: ["me", "bot:normal", "bot:normal"], options: { "de-profundis": "on" }, note: () => t("quick-start") },
  handovers: { 2: 100, 3: 160, 4: 220, 5: 275 },
  suggestedOrders: { orders: { below: 4, above: 2 }, text: () => t("orders"), handovers: { 2: 70, 3: 115, 4: 155, 5: 140 } },
  optionText: (option) => caption(`option.${option}`),
  valueText: (option, value) => caption(`option.${option}.${value}`),
  valuesOf: (option, values, { seats }) => (option === "leviathan" && seats.length > MOST_WITHOUT_LEVIATHAN ? ["on"] : values),
  ownContent: {
    sample,
    applies: (options) => options["de-profundis"] === "on",
    faults: async () => (await import("./editor/fault-text")).faultText,
    boxText: () => caption("box"),
    formatText: () => t("content.note"),
    loadBox: async () => (await import("./editor/abyss-box")).box,
  },
  lessons: async () => (await import("./lessons/abyss-lessons")).lessons,
  tools: [{ id: "pad", icon: gameIcon("abacus"), text: () => caption("tool.pad") }],
  load: async () => (await import("./abyss")).abyss,
};
