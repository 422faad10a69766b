import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { signed } from "../../../kit/board/cards";
import { withVerb } from "../../../kit/board/context";
import { leadFocus } from "../../../kit/board/keyboard";
import { Answer, Prompt } from "../../../kit/board/prompt";
import { Icon, icons } from "../../../kit/ui/icon";
import { cardFace, nameOf } from "../catalog";
import { t as asks } from "../messages/ask";
import { t } from "../messages/board";
import { allyName, midSentence } from "../pieces/card-text";
import { type BoardState, foeOf, inNebulis, useBoard } from "./context";

const CORRUPTION = 5;

function sentence(board: BoardState): string {
  const { view, names, seat, selection } = board;
  const { question } = view;
  if (!question) return asks("over");
  const revealed = view.track.at(-1);
  const subject = selection.paying?.card ?? question.card;
  const values = {
    name: names[question.seat] ?? "",
    card: subject ? nameOf(cardFace(view, subject)) : "",
    ally: revealed ? allyName(revealed) : "",
    n: question.step === "offer" ? view.price : question.step === "boost" ? (view.border?.fight.power ?? 0) : question.count,
  };
  const say = (key: string, fallback: "wait" | "choose") => asks(asks.has(key) ? key : fallback, values);
  if (question.seat !== seat) return say(`wait.${question.step}`, "wait");
  if (board.passing) return asks("passing", values);
  if (selection.paying || question.step === "pay") return asks("pay", { card: midSentence(values.card) });
  const price = { offer: view.price, corruptor: CORRUPTION }[String(question.step)] ?? 0;
  if (inNebulis(board, price) > 0)
    return `${say(question.step, "choose")} ${asks("with-nebulis", { n: inNebulis(board, price) })}`;
  if (selection.posting) return asks("place-sentinel");
  const blow = board.events.findLast(({ type }) => type === "attacked" || type === "leviathan-hurt");
  if (question.step === "fight-on" && blow?.type === "attacked") {
    return asks("missed", { dice: blow.dice.filter(Boolean).join(", "), n: blow.power });
  }
  return foeOf(board) ? asks("attack") : say(question.step, "choose");
}

const ANSWERS = [
  "buy",
  "take",
  "fight",
  "search",
  "done",
  "end-turn",
  "continue",
  "flee",
  "ignore",
  "pay-pearl",
  "pass",
  "decline",
  "stop",
] as const;
const FIRST_QUIET = ANSWERS.indexOf("continue");
const FEW_TURNS = 10;

/** The prompt, with the answers that are not a thing on the board. */
export function Decision(): VNode {
  const board = useBoard();
  const { view, seat, selection, setSelection, play, quote, savedOrders, saveOrders } = board;
  const [pass] = view.question?.step === "offer" ? withVerb(board, "pass") : [];
  // The court is many tabs away from the button that accepts the proposed payment, and as many on the way back.
  useEffect(() => {
    const card = selection.paying?.card;
    if (!card) return;
    leadFocus(document.querySelector<HTMLElement>(".prompt .primary"));
    return () => leadFocus(document.querySelector<HTMLElement>(`[data-move="recruit ${CSS.escape(card)}"]`));
  }, [selection.paying?.card]);
  const stalling = view.turns_left <= FEW_TURNS ? t("stalling", { n: view.turns_left }) : undefined;
  return (
    <Prompt
      board={board}
      sentence={sentence(board)}
      yours={view.question?.seat === seat && !board.passing}
      notice={view.question && (view.ending ? t("last-turns") : stalling)}
    >
      {(selection.paying || selection.posting || selection.foe) && (
        <button type="button" class="button" onClick={() => setSelection()}>
          {t("do.back")}
        </button>
      )}
      {selection.paying && (
        <Answer play={play} offer={quote?.done} label={t("do.recruit", { points: signed(quote?.done?.points ?? 0) })} />
      )}
      {ANSWERS.map((verb, i) => (
        <Answer key={verb} quiet={i >= FIRST_QUIET} play={play} offer={withVerb(board, verb)[0]} label={t(`do.${verb}`)} />
      ))}
      {pass && savedOrders && (
        <button
          type="button"
          class="button"
          title={t("orders.exploration")}
          onClick={() => saveOrders({ exploration: view.turn_number })}
        >
          {t("do.pass-all")} <Icon path={icons.final} class="final-mark" />
        </button>
      )}
    </Prompt>
  );
}
