import type { VNode } from "preact";
import { useAdvice } from "../../kit/advice";
import { stacked } from "../../kit/cards";
import { Icon } from "../../kit/icon";
import { Gain, pointsNote } from "../../kit/panel";
import { withVerb } from "../../kit/scene";
import { Spot, type SpotProps } from "../../kit/spot";
import { CardChip, CardFace } from "./card";
import { cardNotes } from "./card-text";
import { cardName, isMixed, nextCorner } from "./catalog";
import { signs } from "./emblems";
import { t } from "./messages";
import { cellVerb, cornerOf, heldCard, type Scene, useScene } from "./scene";
import { anchors } from "./stage";
import type { Card, Detail, Offer } from "./types";

const playing = ({ play }: Scene, offer?: Offer): Partial<SpotProps> =>
  offer ? { move: offer.move, final: offer.final, onPick: () => play(offer) } : {};

const turning = (scene: Scene) => () => scene.setHalf({ ...scene.half, corner: nextCorner(cornerOf(scene)) });

/** The deck, the card in hand and the discard. */
export function Piles(): VNode {
  return (
    <section class="dk-piles panel" aria-label={t("cards")}>
      <div>
        <Deck />
        <Hand />
        <Discard />
      </div>
    </section>
  );
}

function Counted({ title, cards }: { title: string; cards: Card[] }): VNode | null {
  if (cards.length === 0) return null;
  return (
    <p>
      {title}
      <br />
      {stacked(cards).map(([card, copies]) => (
        <span key={card} class="dk-counted">
          <CardChip card={card} />×{copies}
        </span>
      ))}
    </p>
  );
}

function Deck(): VNode {
  const scene = useScene();
  const { deck, in_deck: known, unplaced } = scene.view;
  return (
    <figure>
      <Spot
        {...playing(scene, withVerb(scene, "draw")[0])}
        class="dk-deck"
        label={t("deck.count", { n: deck })}
        notes={[t("deck.note")]}
        diagram={() => (
          <>
            <Counted title={t("deck.known")} cards={known} />
            <Counted title={t(known.length === deck ? "deck.face-down" : "deck.unplaced")} cards={unplaced} />
          </>
        )}
      >
        <CardFace anchor={anchors.deck} />
        <b class="count">{deck}</b>
      </Spot>
      <figcaption>{t("deck")}</figcaption>
    </figure>
  );
}

function Hand(): VNode {
  const scene = useScene();
  const { hand } = scene.view;
  const turns = cellVerb(scene) === "place" && isMixed(hand);
  const askew = useAdvice<Detail>()[0]?.parts[0]?.detail.corner !== cornerOf(scene);
  return (
    <figure class={scene.half.mode === "explore" ? "dk-put-down" : undefined}>
      {hand ? (
        <Spot
          label={cardName(hand)}
          notes={[...(turns ? [t("turn.note")] : []), ...cardNotes(hand, turns ? cornerOf(scene) : undefined)]}
          mark={turns && askew ? anchors.hand : undefined}
          onPick={turns ? turning(scene) : undefined}
        >
          <CardFace card={hand} corner={cornerOf(scene)} anchor={anchors.hand} />
          {turns && <Icon path={signs.turn} class="dk-turn" />}
        </Spot>
      ) : (
        <span class="dk-vacant" />
      )}
      <figcaption>{t("hand")}</figcaption>
    </figure>
  );
}

/** Tapping the discard picks its card up, then turns it or puts it back. */
function discardAction(scene: Scene): Partial<SpotProps> {
  const { half, setHalf } = scene;
  if (half.mode === "take") return { selected: true, onPick: isMixed(heldCard(scene)) ? turning(scene) : () => setHalf() };
  if (withVerb(scene, "take").length > 0) return { selected: false, onPick: () => setHalf({ ...half, mode: "take" }) };
  return playing(scene, withVerb(scene, "take-spider")[0]);
}

function Discard(): VNode {
  const scene = useScene();
  const { discard } = scene.view;
  const [top, beneath] = discard;
  const held = scene.half.mode === "take";
  const takes = [...withVerb(scene, "take"), ...withVerb(scene, "take-spider").filter(({ points }) => points !== 0)];
  const best = takes.length > 0 && !held ? Math.max(...takes.map(({ points }) => points)) : undefined;
  return (
    <figure>
      <Spot
        {...discardAction(scene)}
        mark={anchors.discard}
        label={top ? t("discard.top", { card: cardName(top) }) : t("discard.empty")}
        notes={[
          ...(best === undefined ? [] : [pointsNote(best)]),
          ...(top ? cardNotes(top, held ? cornerOf(scene) : undefined) : []),
        ]}
        diagram={() =>
          discard.length > 1 && (
            <p>
              {t("discard.all")}
              <br />
              {discard.map((card, i) => (
                <CardChip key={i} card={card} />
              ))}
            </p>
          )
        }
      >
        {beneath && (
          <span class="dk-beneath">
            <CardFace card={beneath} />
          </span>
        )}
        {top ? (
          <CardFace card={top} corner={held ? cornerOf(scene) : undefined} anchor={anchors.discard} />
        ) : (
          <span class="dk-vacant" />
        )}
        <b class="count">{discard.length}</b>
        {best !== undefined && <Gain points={best} />}
        {held && isMixed(top) && <Icon path={signs.turn} class="dk-turn" />}
      </Spot>
      <figcaption>{t("discard")}</figcaption>
    </figure>
  );
}
