import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { without } from "../../../kit/board/cards";
import { Spot } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { isIdList } from "../../../kit/move-draft";
import { isRecord } from "../../../kit/stored";
import { allyFace, cardFace } from "../catalog";
import { t } from "../messages/board";
import { t as cards } from "../messages/card";
import { allyName, powerText } from "../pieces/card-text";
import { AllyCard, Sign } from "../pieces/pieces";
import { inNebulis, type MoveSelection, type Props, type Quote, useBoard } from "./context";

type Paying = NonNullable<MoveSelection["paying"]>;

export const isPaying = (value: unknown): value is Paying =>
  isRecord(value) && typeof value.card === "string" && isIdList(value.allies);

/** Asks the server what may be added to a payment, and whether it is legal as it stands. */
export function useQuote({ preview, plans }: Props, paying?: Paying): Quote | undefined {
  const text = paying && [`recruit ${paying.card}`, ...paying.allies.map((ally) => `pay ${ally}`)].join("; ");
  const [answered, setAnswered] = useState<{ text: string; quote: Quote }>();
  useEffect(() => {
    let wanted = true;
    if (text) {
      preview(text).then((next) => {
        if (!next || !wanted) return;
        const done = next.moves.find(({ move }) => move === "done");
        const addable = next.moves.flatMap(({ detail }) => detail.objects);
        setAnswered({ text, quote: { addable, done: done && { ...done, move: `${text}; done` } } });
      });
    }
    return () => {
      wanted = false;
      setAnswered(undefined);
    };
  }, [text]);
  if (answered && answered.text === text) return answered.quote;
  const proposed = plans.find(({ move }) => move === `${text}; done`);
  return proposed && { addable: [], done: proposed };
}

/** The payment being put together. A tap on one of its cards returns it to the hand. */
export function Payment({ paying }: { paying: Paying }): VNode {
  const board = useBoard();
  const { view, quote, setSelection } = board;
  const { races, required } = cardFace(view, paying.card);
  const cost = [...view.court, ...view.peeked].find(({ card }) => card === paying.card)?.cost ?? 0;
  const payment = quote?.done?.detail.payment;
  const worth = paying.allies.reduce((sum, ally) => sum + allyFace(ally).value, 0);
  const nebulis = inNebulis(board, payment?.shortfall ?? 0);
  const pearls = (payment?.shortfall ?? 0) - nebulis;
  const federates = payment?.federates ?? [];
  return (
    <>
      {paying.allies.map((ally, i) => (
        <Spot
          key={i}
          label={allyName(ally)}
          notes={[t("payment.remove")]}
          class="ab-paid"
          onPick={() => setSelection({ paying: { ...paying, allies: without(paying.allies, [ally]) } })}
        >
          <AllyCard ally={ally} />
          {federates.includes(ally) && paying.allies.indexOf(ally) === i && (
            <span class="gain">{t(federates.length > 1 ? "federated.maybe" : "federated.short")}</span>
          )}
        </Spot>
      ))}
      {pearls > 0 && (
        <b class="ab-shortfall">
          + {pearls} <Sign of="pearls" />
        </b>
      )}
      {nebulis > 0 && (
        <b class="ab-shortfall">
          + {nebulis} <Sign of="nebulis" />
        </b>
      )}
      <p class="ab-sum" aria-live="polite">
        <b>{t("payment.sum", { worth, cost, pearls, nebulis, made: pearls + nebulis > 0 })}</b>{" "}
        {payment &&
          t("payment.federates", {
            n: federates.length,
            allies: listOf(federates.map(allyName), "disjunction"),
            nebulis: payment.nebulis,
          })}
        {quote && !payment && cards("card.cost", { cost, races, race: required ? cards(`race.${required}`) : "none" })}
        {pearls > 0 && nebulis === 0 && quote?.addable.length ? ` ${t("payment.fewer")}` : null}
        <small>{powerText(view, paying.card)}</small>
      </p>
    </>
  );
}
