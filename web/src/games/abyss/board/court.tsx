import "./court.css";
import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Gain, pointsNote } from "../../../kit/board/panel";
import { Spot } from "../../../kit/board/spot";
import { cardFace, nameOf } from "../catalog";
import { t } from "../messages/board";
import { cardNotes, guardNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { Back, CourtCard, Guard } from "../pieces/pieces";
import { anchors, isPosting, offerOn, playing, useBoard } from "./context";

export function Court(): VNode {
  const board = useBoard();
  const { view } = board;
  const decks = [
    { deck: "lords", n: view.lord_deck, path: signs.lord, tone: "deep" } as const,
    ...(view.outcasts.length > 0
      ? [{ deck: "outcasts", n: view.outcast_deck, path: signs.outcast, tone: "outcast" } as const]
      : []),
  ];
  return (
    <section class="panel ab-court" aria-label={t("court")}>
      <div class="ab-decks">
        <h2>{t("court")}</h2>
        {decks.map(({ deck, n, path, tone }) => (
          <Spot
            key={deck}
            label={t(`deck.${deck}`, { n })}
            notes={[t("plot.note")]}
            {...playing(board, isPosting(board) ? undefined : offerOn(board, deck, "plot"))}
          >
            <Back path={path} tone={tone} anchor={anchors.cardDeck(deck === "outcasts")} />
            <span class="count">{n}</span>
          </Spot>
        ))}
      </div>
      {view.peeked.map(({ card, cost }) => card && <Courtier key={card} id={card} cost={cost} peeked />)}
      {view.court.map(({ card, cost }, slot) =>
        card ? <Courtier key={card} id={card} cost={cost} /> : <span key={slot} class="ab-empty" />,
      )}
    </section>
  );
}

function Courtier({ id, cost, peeked }: { id: string; cost: number; peeked?: boolean }): VNode {
  const board = useBoard();
  const { view, selection, plans, setSelection } = board;
  const posting = isPosting(board);
  const recruit = posting ? undefined : withVerb(board, "recruit").find(({ detail }) => detail.objects[0] === id);
  const plan = recruit && plans.find(({ detail }) => detail.objects[0] === id);
  const other = offerOn(board, id, posting ? "reserve" : "choose");
  const chosen = selection.paying?.card === id;
  const points = (plan ?? other)?.points;
  const open = () => setSelection(chosen ? undefined : { paying: { card: id, allies: plan?.detail.payment?.allies ?? [] } });
  const notes = [
    ...(peeked ? [t("peeked")] : []),
    ...cardNotes(view, id),
    t("cost.yours", { n: cost }),
    ...guardNotes(board, id),
  ];
  return (
    <Spot
      label={nameOf(cardFace(view, id))}
      notes={points ? [...notes, pointsNote(points)] : notes}
      class={peeked ? "ab-peeked" : undefined}
      mark={id}
      selected={chosen || undefined}
      {...(recruit ? { onPick: open, move: recruit.move } : playing(board, other))}
    >
      <CourtCard id={id} cost={cost} />
      {peeked && <span class="ab-ribbon">{t("peeked.short")}</span>}
      {points && !selection.paying ? <Gain points={points} /> : null}
      <Guard on={id} />
    </Spot>
  );
}
