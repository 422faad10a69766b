import "./cover.css";
import type { VNode } from "preact";
import type { TableRequest } from "../../api/types";
import type { GameEntry } from "../../kit/game";
import { captionsOf } from "../../kit/i18n";
import { Icon } from "../../kit/icon";
import { t } from "./entry-messages";
import sample from "./sample-rooms.txt?url";

const caption = captionsOf(t);
const gear = gameIcon("cog");
const helm = gameIcon("brutal-helm");

function Cover(): VNode {
  return (
    <div class="tw-cover tw-vault">
      <div>
        <Icon path={helm} />
      </div>
      <div>
        <Icon path={gear} />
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

const quick = { setup: "quick" };

export const twister: GameEntry = {
  id: "twister",
  name: "Dungeon Twister",
  tagline: () => t("tagline"),
  credit: () => t("credit"),
  Cover,
  presets: [
    { seats: ["me", "bot:normal"], options: quick, icon: helm, text: () => caption("preset.base") },
    { seats: ["me", "bot:normal"], options: { ...quick, army: "dragons" }, icon: gear, text: () => caption("preset.dragons") },
    { seats: ["me", "open"], options: quick, icon: gameIcon("tabletop-players"), text: () => caption("preset.friend") },
  ],
  firstChoices: quick,
  valuesOf(option, values, request) {
    if (option === "setup") return values.toSorted();
    if (option === "rooms") return [...new Set([...values, ...ownSets(request)])];
    // The usual target goes by "auto", and only a higher one is worth a button.
    return option === "target" ? values.filter((value) => !(Number(value) <= (request.seats.length > 2 ? 6 : 5))) : values;
  },
  ownContent: {
    text: () => caption("content"),
    sample,
    applies: () => true,
    fault: (code) => caption(`fault.${code}`).title || undefined,
  },
  optionText: (option) => caption(`option.${option}`),
  valueText(option, value) {
    const text = caption(`option.${option}.${value}`);
    return text.title ? text : { title: value, note: option === "rooms" ? t("option.rooms.own") : undefined };
  },
  lessons: async () => (await import("./lessons/twister-lessons")).lessons,
  load: async () => (await import("./twister")).twister,
};
