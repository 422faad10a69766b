import "./lord-card.css";
import type { VNode } from "preact";
import { Icon } from "../../../kit/ui/icon";
import { lordCard, lordName } from "../catalog";
import type { Lord } from "../types";
import { guildSymbols, lordEmblems, signs } from "./emblems";

interface LordCardProps {
  lord: Lord;
  anchor?: string;
  /** How many alike lie here. */
  copies?: number;
  keySpent?: boolean;
}

export function LordCard({ lord, anchor, copies = 1, keySpent }: LordCardProps): VNode {
  const { colour, value, key, pearls, power } = lordCard(lord);
  return (
    <span class={`lord guild-${colour}`} data-anchor={anchor}>
      <span class="lord-face jewel">
        <Icon path={lordEmblems[lord]} class="lord-emblem" />
        <b class="lord-value">{value}</b>
        {copies > 1 && <b class="lord-copies">×{copies}</b>}
        <span class="lord-effect">
          {key !== "none" && <Key metal={key} spent={keySpent} />}
          {(power === "swap" || power === "reveal") && <Icon path={signs[power]} />}
          {Array.from({ length: pearls }, (_, i) => (
            <Pearl key={i} />
          ))}
        </span>
        <Icon path={guildSymbols[colour]} class="lord-guild" />
      </span>
    </span>
  );
}

export function Key({ metal, spent }: { metal: "silver" | "gold"; spent?: boolean }): VNode {
  return (
    <span class={`key key-${spent ? "spent" : metal}`}>
      <Icon path={signs[metal]} />
    </span>
  );
}

export function Pearl(): VNode {
  return <span class="pearl" />;
}

export function CardBack({ of, anchor }: { of: "lords" | "locations"; anchor?: string }): VNode {
  return (
    <span class={`back back-${of}`} data-anchor={anchor}>
      <Icon path={of === "lords" ? signs.lordBack : signs.location} />
    </span>
  );
}

/** A lord, small enough for a sentence. */
export function LordChip({ lord }: { lord: Lord }): VNode {
  const { colour, value } = lordCard(lord);
  return (
    <span class={`lord-chip guild-${colour}`} role="img" aria-label={lordName(lord)} title={lordName(lord)}>
      <Icon path={guildSymbols[colour]} />
      {value}
    </span>
  );
}
