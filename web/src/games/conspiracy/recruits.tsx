import type { VNode } from "preact";
import { stacked } from "../../kit/cards";
import { lordEffect } from "./card-text";
import { lordName } from "./catalog";
import { Choice } from "./choice";
import { Deck, Draws } from "./deck";
import { LordCard } from "./lord-card";
import { t } from "./messages";
import { Odds } from "./odds";
import { offered, useScene } from "./scene";
import { anchors } from "./stage";

/** The lord deck and, beside it, either the draws on offer or the lords in hand. */
export function Recruits(): VNode {
  const scene = useScene();
  const { view } = scene;
  const drawn = view.drawn_lords.length > 0;
  const hand = stacked(drawn ? view.drawn_lords : view.waiting);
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
            {hand.map(([lord, copies]) => (
              <Choice
                key={lord}
                label={lordName(lord)}
                notes={[lordEffect(lord)]}
                offer={offered(scene, { verb: drawn ? "keep-lord" : "place-lord", lord })}
              >
                <LordCard lord={lord} copies={copies} anchor={anchors.hand(lord)} />
              </Choice>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
