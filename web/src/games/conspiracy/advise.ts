import { inTurn, type Wording } from "../../kit/board/advice";
import { listOf } from "../../kit/i18n/i18n";
import { anchors } from "./board/animate";
import { locationName, lordName } from "./catalog";
import { t } from "./messages/advice";
import { t as cards } from "./messages/card";
import type { Offer, View } from "./types";

export function advise(parts: Offer[], view: View): Wording {
  const details = parts.map(({ detail }) => detail);
  const placed = details.flatMap(({ verb, lord }) => (verb === "place-lord" && lord ? lordName(lord) : []));
  const phrases = details.flatMap(({ verb, count = 0, colour, lord, location, side, slots = [] }, i) => {
    if (verb === "place-lord" && details[i - 1]?.verb === verb) return [];
    const [a = "", b = ""] = slots.map((n) => {
      const seated = view.chambers[side]?.slots[n - 1]?.lord;
      return seated ? t("seated", { lord: lordName(seated), n }) : t("slot", { n });
    });
    const card = verb === "place-lord" ? listOf(placed) : lord ? lordName(lord) : location ? locationName(location) : "";
    return t(verb, { n: count, guild: colour ? cards(`guild.${colour}`) : "", card, a, b });
  });
  return { text: inTurn(phrases), marks: details.flatMap(({ side, slots = [] }) => slots.map((n) => anchors.slot(side, n))) };
}
