import type { VNode } from "preact";
import { useAdvice } from "../../../kit/board/advice";
import { stacked } from "../../../kit/board/cards";
import { withVerb } from "../../../kit/board/context";
import { Gain, pointsNote } from "../../../kit/board/panel";
import { Spot, type SpotProps } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { cardName, isMixed, nextCorner } from "../catalog";
import { t } from "../messages/board";
import { CardChip, CardFace } from "../pieces/card";
import { cardNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import type { Card, Detail, Offer } from "../types";
import { anchors } from "./animate";
import { type BoardState, cellVerb, cornerOf, heldCard, useBoard } from "./context";

const playing = ({ play }: BoardState, offer?: Offer): Partial<SpotProps> =>
  offer ? { move: offer.move, final: offer.final, onPick: () => play(offer) } : {};

const turning = (board: BoardState) => () => board.setSelection({ ...board.selection, corner: nextCorner(cornerOf(board)) });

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
  const board = useBoard();
  const { deck, in_deck: known, unplaced } = board.view;
  return (
    <figure>
      <Spot
        {...playing(board, withVerb(board, "draw")[0])}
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
  const board = useBoard();
  const { hand } = board.view;
  const turns = cellVerb(board) === "place" && isMixed(hand);
  const askew = useAdvice<Detail>()[0]?.parts[0]?.detail.corner !== cornerOf(board);
  return (
    <figure class={board.selection.mode === "explore" ? "dk-put-down" : undefined}>
      {hand ? (
        <Spot
          label={cardName(hand)}
          notes={[...(turns ? [t("turn.note")] : []), ...cardNotes(hand, turns ? cornerOf(board) : undefined)]}
          mark={turns && askew ? anchors.hand : undefined}
          onPick={turns ? turning(board) : undefined}
        >
          <CardFace card={hand} corner={cornerOf(board)} anchor={anchors.hand} />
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
function discardAction(board: BoardState): Partial<SpotProps> {
  const { selection, setSelection } = board;
  if (selection.mode === "take")
    return { selected: true, onPick: isMixed(heldCard(board)) ? turning(board) : () => setSelection() };
  if (withVerb(board, "take").length > 0) return { selected: false, onPick: () => setSelection({ ...selection, mode: "take" }) };
  return playing(board, withVerb(board, "take-spider")[0]);
}

function Discard(): VNode {
  const board = useBoard();
  const { discard } = board.view;
  const [top, beneath] = discard;
  const held = board.selection.mode === "take";
  const takes = [...withVerb(board, "take"), ...withVerb(board, "take-spider").filter(({ points }) => points !== 0)];
  const best = takes.length > 0 && !held ? Math.max(...takes.map(({ points }) => points)) : undefined;
  return (
    <figure>
      <Spot
        {...discardAction(board)}
        mark={anchors.discard}
        label={top ? t("discard.top", { card: cardName(top) }) : t("discard.empty")}
        notes={[
          ...(best === undefined ? [] : [pointsNote(best)]),
          ...(top ? cardNotes(top, held ? cornerOf(board) : undefined) : []),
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
          <CardFace card={top} corner={held ? cornerOf(board) : undefined} anchor={anchors.discard} />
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
