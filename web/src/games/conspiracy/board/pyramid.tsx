import "./pyramid.css";
import type { CSSProperties, VNode } from "preact";
import { lordName } from "../catalog";
import { t } from "../messages/board";
import { slotNotes } from "../pieces/card-text";
import { LocationTag } from "../pieces/location-card";
import { LordCard } from "../pieces/lord-card";
import type { ChamberView, SlotView } from "../types";
import { anchors } from "./animate";
import { Choice } from "./choice";
import { useBoard } from "./context";

// The pyramid is 100 units wide.
const PITCH = { x: 20, y: 21.8 };
export const ROWS = [5, 4, 3, 2, 1];
const places = ROWS.flatMap((length, row) =>
  Array.from({ length }, (_, column) => ({ x: (column + row / 2) * PITCH.x, y: row * PITCH.y })),
);

export const SLOTS = places.length;

export function position(slot: number): CSSProperties {
  const { x = 0, y = 0 } = places[slot - 1] ?? {};
  return { left: `${x}cqw`, top: `${y}cqw` };
}

interface PyramidProps {
  side: number;
  chamber: ChamberView;
  /** It is only a picture, inside something else that can be tapped. */
  still?: boolean;
}

/** A chamber's fifteen slots, with its largest coalition outlined. */
export function Pyramid({ side, chamber, still }: PyramidProps): VNode {
  const { aimed, view } = useBoard();
  const ghosts = aimed?.detail.side === side ? (aimed.detail.lords ?? []) : [];
  const filled = chamber.slots.length;
  return (
    <span class="pyramid">
      <Outline slots={chamber.coalition} />
      {places.map((_, i) => {
        const slot = chamber.slots[i];
        const ghost = ghosts[i - filled];
        if (slot) return <Seated key={i} side={side} chamber={chamber} slot={slot} number={i + 1} still={still} />;
        const next = i === filled && view.turn === side && view.decision !== "over";
        return (
          <span key={i} class={`place place-empty ${next ? "place-next" : ""}`} style={position(i + 1)} aria-hidden="true">
            {ghost && <LordCard lord={ghost} />}
          </span>
        );
      })}
    </span>
  );
}

export function Outline({ slots }: { slots: number[] }): VNode {
  const cells = slots.length > 1 ? slots.flatMap((slot) => places[slot - 1] ?? []) : [];
  const shape = cells.map(({ x, y }) => `M${x} ${y}h${PITCH.x}v${PITCH.y}h${-PITCH.x}z`).join("");
  // The second copy covers the edges that the cells share, which leaves the group's border.
  return (
    <svg class="coalition" viewBox={`0 0 100 ${5 * PITCH.y}`} aria-hidden="true">
      <path d={shape} />
      <path d={shape} />
    </svg>
  );
}

function Seated({ side, chamber, slot, number, still }: PyramidProps & { slot: SlotView; number: number }): VNode {
  const { moves, recent, seat, swapping, startSwap } = useBoard();
  const keyOpen = chamber.open_keys.includes(number);
  const isNew =
    side !== seat && recent.some((event) => event.type === "lord-placed" && event.side === side && event.slot === number);
  const className = `place ${isNew ? "place-new" : ""}`;
  const cards = (
    <>
      <LordCard lord={slot.lord} keySpent={!keyOpen} anchor={anchors.slot(side, number)} />
      {(slot.location || slot.face_down) && <LocationTag slot={slot} anchor={anchors.site(side, number)} />}
    </>
  );
  if (still) {
    return (
      <span class={className} style={position(number)}>
        {cards}
      </span>
    );
  }

  const swaps = moves.filter(({ detail }) => detail.side === side && detail.slots?.includes(number));
  const chosen = swaps.length > 0 && swapping === number;
  return (
    <Choice
      class={className}
      style={position(number)}
      mark={anchors.slot(side, number)}
      label={t("slot", { lord: lordName(slot.lord), n: number })}
      notes={[...slotNotes(slot, keyOpen), ...(chamber.coalition.includes(number) ? [t("slot.coalition")] : [])]}
      offer={chosen ? undefined : swaps.find(({ detail }) => swapping !== undefined && detail.slots?.includes(swapping))}
      onPick={swaps.length > 0 ? () => startSwap(chosen ? undefined : number) : undefined}
      selected={swaps.length > 0 ? chosen : undefined}
    >
      {cards}
    </Choice>
  );
}
