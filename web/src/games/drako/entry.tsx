import "./cover.css";
import type { VNode } from "preact";
import type { GameEntry } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { Icon } from "../../kit/ui/icon";
import { t } from "./messages/entry";

const caption = captionsOf(t);

const square = [
  ["forest", gameIcon("forest")],
  ["elf", gameIcon("woman-elf-face")],
  ["dragon", gameIcon("dragon-head")],
  ["mountain", gameIcon("peaks")],
] as const;

function Cover(): VNode {
  return (
    <div class="dk-cover dk-parchment">
      <div>
        {square.map(([card, path]) => (
          <span key={card} class={`dk-paint dk-${card}`}>
            <Icon path={path} />
          </span>
        ))}
      </div>
    </div>
  );
}

export const drako: GameEntry = {
  id: "drako",
  name: "Drako",
  tagline: () => t("tagline"),
  credit: () => t("credit"),
  Cover,
  quickStart: {
    seats: ["me", "bot:normal"],
    options: { spiders: "on", mixed: "on", legends: "on" },
    note: () => t("quick-start"),
  },
  handovers: { 2: 35, 3: 45, 4: 55 },
  optionText: (option) => caption(`option.${option}`),
  valueText: (option, value) => caption(`option.${option}.${value}`),
  lessons: async () => (await import("./lessons/drako-lessons")).lessons,
  ownContent: {
    applies: (options) => options.legends === "on",
    faults: async () => (await import("./editor/fault-text")).faultText,
    boxText: () => caption("box"),
    formatText: () => t("content.note"),
    loadBox: async () => (await import("./editor/drako-box")).box,
  },
  tools: [{ id: "pad", icon: gameIcon("abacus"), text: () => caption("tool.pad") }],
  load: async () => (await import("./drako")).drako,
};
