import type { ComponentChildren, VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { t } from "../messages/board";
import { CardBack } from "../pieces/lord-card";
import { anchors } from "./animate";
import { Choice } from "./choice";
import { offered, useBoard } from "./context";

interface DeckProps {
  of: "lords" | "locations";
  /** What a draw of this many might show; 0 stands for the deck itself. */
  odds?: (count: number) => ComponentChildren;
}

export function Deck({ of, odds }: DeckProps): VNode {
  const { view } = useBoard();
  const size = of === "lords" ? view.lord_deck : view.location_deck;
  return (
    <Spot
      class={`deck ${size === 0 ? "deck-empty" : ""}`}
      label={t(`${of}.deck`, { n: size })}
      notes={[t(`${of}.deck.note`)]}
      diagram={() => odds?.(0)}
    >
      <CardBack of={of} anchor={of === "lords" ? anchors.lordDeck : anchors.locationDeck} />
      <b class="count">{size}</b>
    </Spot>
  );
}

/** One, two and three cards, held out from a deck to be drawn. */
export function Draws({ of, odds }: DeckProps): VNode {
  const board = useBoard();
  return (
    <div class="draws">
      {[1, 2, 3].map((count) => (
        <Choice
          key={count}
          class="draw"
          label={t(`draw.${of}`, { n: count })}
          notes={[t(`draw.${of}.note`, { n: count })]}
          diagram={() => odds?.(count)}
          offer={offered(board, { verb: `draw-${of}`, count })}
        >
          <span class="draw-fan" aria-hidden="true">
            {Array.from({ length: count }, (_, i) => (
              <span key={i} style={{ "--tilt": String(i - (count - 1) / 2) }}>
                <CardBack of={of} />
              </span>
            ))}
          </span>
          <span class="draw-name">{t("draw", { n: count })}</span>
        </Choice>
      ))}
    </div>
  );
}
