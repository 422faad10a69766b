import type { VNode } from "preact";
import { Answer, Prompt } from "../../../kit/board/prompt";
import { lordName } from "../catalog";
import { t } from "../messages/board";
import { HUMAN, LEGEND, type View } from "../types";
import { nextPlacing, passesByItself } from "./autoplay";
import { type BoardState, offered, useBoard } from "./context";

/** The seat that answers for the side on turn. */
export const deciderOf = (view: View): number => (view.solo ? HUMAN : view.turn);

/** An opponent’s name begins with an article, which loses its capital inside a sentence. */
const midSentence = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);

function sentence(board: BoardState): string {
  const { view, names, seat, swapping } = board;
  const { decision } = view;
  const name = names[view.turn] ?? "";
  const forLegend = view.solo !== undefined && view.turn === LEGEND;
  if (decision === "over") return t("over");
  if (forLegend || decision === "opponent-pile") {
    if (decision !== "opponent-pile" && decision !== "keep-lord" && decision !== "next-lord") return t("wait.legend", { name });
    if (seat !== HUMAN) return t("wait.for", { name: names[HUMAN] ?? "" });
    return t(decision === "opponent-pile" ? "ask.opponent-pile" : `ask.for.${decision}`, { name: midSentence(name) });
  }
  if (seat !== view.turn) return t(`wait.${decision}`, { name });
  if (passesByItself(board)) return t("wait.legend", { name: names[LEGEND] ?? "" });
  if (decision === "recruit") return recruitSentence(board);
  const first = swapping === undefined ? undefined : view.chambers[seat]?.slots[swapping - 1]?.lord;
  return first ? t("ask.swap.second", { lord: lordName(first) }) : t(`ask.${decision}`);
}

function recruitSentence({ view, names, seat }: BoardState): string {
  const { force, lord_deck: deck } = view;
  if (deck === 0) return t("ask.recruit.pile");
  if (force && force.owner !== seat)
    return t("ask.recruit.forced", { name: names[force.owner] ?? "", n: Math.min(force.draw, deck) });
  return t(view.guilds.some((guild) => guild.pile.length > 0) ? "ask.recruit" : "ask.recruit.draw");
}

/** The prompt, with the few answers that are not a thing on the board. */
export function Decision(): VNode {
  const board = useBoard();
  const { view, seat, swapping, play } = board;
  const placing = nextPlacing(board);
  return (
    <Prompt
      board={board}
      sentence={sentence(board)}
      yours={seat === deciderOf(view)}
      notice={view.ender !== undefined && view.decision !== "over" ? t("last-round") : undefined}
    >
      {placing && (
        <button
          type="button"
          class="button primary"
          data-lit
          title={t(view.turn === seat ? "do.place-all.own" : "do.place-all.its")}
          onClick={board.placeAll}
        >
          {t("do.place-all")}
        </button>
      )}
      {swapping === undefined ? (
        <Answer play={play} offer={offered(board, { verb: "no-swap" })} label={t("do.no-swap")} />
      ) : (
        <button type="button" class="button" onClick={() => board.startSwap()}>
          {t("do.cancel")}
        </button>
      )}
      {!passesByItself(board) && <Answer play={play} offer={offered(board, { verb: "end-turn" })} label={t("do.end-turn")} />}
    </Prompt>
  );
}
