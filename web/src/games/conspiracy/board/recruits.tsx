import type { VNode } from "preact";
import { stacked } from "../../../kit/board/cards";
import { lordName } from "../catalog";
import { t } from "../messages/board";
import { lordEffect } from "../pieces/card-text";
import { LordCard } from "../pieces/lord-card";
import { anchors } from "./animate";
import { Choice } from "./choice";
import { offered, useBoard } from "./context";
import { Deck, Draws } from "./deck";
import { Odds } from "./odds";

/** Up to a full draw, each lord is a card of its own. In a larger pile, those that are alike are stacked. */
const MOST_SPREAD = 3;

/** The lord deck and, beside it, either the draws on offer or the lords in hand. */
export function Recruits(): VNode {
  const board = useBoard();
  const { view } = board;
  const drawn = view.drawn_lords.length > 0;
  const lords = drawn ? view.drawn_lords : view.waiting;
  const hand = stacked(lords).flatMap(([lord, copies]) =>
    lords.length > MOST_SPREAD
      ? [{ lord, copies, nth: 0 }]
      : Array.from({ length: copies }, (_, nth) => ({ lord, copies: 1, nth })),
  );
  const odds = (draw: number) => <Odds view={view} draw={draw} />;
  return (
    <section class="recruits panel" aria-label={t("lords")}>
      <h2>
        {t("lords")} {hand.length > 0 && <span>· {t(drawn ? "lords.drawn" : "lords.waiting")}</span>}
      </h2>
      <div class="deck-row">
        <Deck of="lords" odds={odds} />
        {hand.length === 0 ? (
          <Draws of="lords" odds={odds} />
        ) : (
          <div class="hand">
            {hand.map(({ lord, copies, nth }) => (
              <Choice
                key={`${lord} ${nth}`}
                repeated={nth > 0}
                label={lordName(lord)}
                notes={[lordEffect(lord)]}
                offer={offered(board, { verb: drawn ? "keep-lord" : "place-lord", lord })}
              >
                <LordCard lord={lord} copies={copies} anchor={nth === 0 ? anchors.hand(lord) : undefined} />
              </Choice>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
