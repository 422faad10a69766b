import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { Outline, position, SLOTS } from "../board/pyramid";
import { lordName } from "../catalog";
import { t } from "../messages/board";
import { t as tools } from "../messages/tool";
import type { SlotView } from "../types";
import { LocationTag } from "./location-card";
import { LordCard } from "./lord-card";

interface ChamberArtProps {
  slots: SlotView[];
  coalition?: number[];
  /** Without it, no key is drawn as spent. */
  openKeys?: number[];
  /** The slot being filled or changed. */
  chosen?: number;
  /** Without it, the chamber is only a picture. */
  onPick?(slot: number): void;
}

/** A chamber away from any game. */
export function ChamberArt({ slots, coalition = [], openKeys, chosen, onPick }: ChamberArtProps): VNode {
  return (
    <span class="pyramid">
      <Outline slots={coalition} />
      {Array.from({ length: SLOTS }, (_, i) => {
        const [slot, n] = [slots[i], i + 1];
        const className = slot ? "place" : `place place-empty ${chosen === n ? "place-next" : ""}`;
        const cards = slot && (
          <>
            <LordCard lord={slot.lord} keySpent={openKeys && !openKeys.includes(n)} />
            {(slot.location || slot.face_down) && <LocationTag slot={slot} />}
          </>
        );
        return onPick && (slot || (chosen !== undefined && i === slots.length)) ? (
          <Spot
            key={n}
            noHoverTip
            class={className}
            style={position(n)}
            label={slot ? t("slot", { lord: lordName(slot.lord), n }) : tools("slot.empty", { n })}
            selected={chosen === undefined ? undefined : chosen === n}
            onPick={() => onPick(n)}
          >
            {cards}
          </Spot>
        ) : (
          <span key={n} class={className} style={position(n)}>
            {cards}
          </span>
        );
      })}
    </span>
  );
}
