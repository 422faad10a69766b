import "./cover.css";
import type { VNode } from "preact";
import type { GameEntry } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { Icon } from "../../kit/ui/icon";
import { t } from "./messages/entry";

const caption = captionsOf(t);

const pyramid = [
  ["yellow", gameIcon("seahorse")],
  ["red", gameIcon("piranha")],
  ["green", gameIcon("scallop")],
  ["blue", gameIcon("octopus")],
  ["purple", gameIcon("jellyfish")],
  ["blue", gameIcon("triton-head")],
] as const;

function Cover(): VNode {
  return (
    <div class="conspiracy-cover sea">
      <div>
        {pyramid.map(([colour, path]) => (
          <span key={path} class={`jewel guild-${colour}`}>
            <Icon path={path} />
          </span>
        ))}
      </div>
    </div>
  );
}

export const conspiracy: GameEntry = {
  id: "conspiracy",
  name: "Conspiracy",
  tagline: () => t("tagline"),
  credit: () => t("credit"),
  Cover,
  quickStart: { seats: ["me"], note: () => t("quick-start") },
  handovers: { 2: 20, 3: 25, 4: 35 },
  automas: { option: "opponent", values: ["farmer", "politician", "merchant", "mage", "military"] },
  optionText: (option) => caption(`option.${option}`),
  valueText: (option, value) => caption(`option.${option}.${value}`),
  lessons: async () => (await import("./lessons/conspiracy-lessons")).lessons,
  tools: [
    { id: "pad", icon: gameIcon("abacus"), text: () => caption("tool.pad") },
    { id: "solo", icon: gameIcon("trident"), text: () => caption("tool.solo") },
  ],
  load: async () => (await import("./conspiracy")).conspiracy,
};
