import type { VNode } from "preact";
import { Ranks, useAdvice } from "../../../kit/board/advice";
import { signed } from "../../../kit/board/cards";
import { withVerb } from "../../../kit/board/context";
import { Answer, Prompt } from "../../../kit/board/prompt";
import { listOf } from "../../../kit/i18n/i18n";
import { isMixed } from "../catalog";
import { t } from "../messages/board";
import type { Detail } from "../types";
import { type BoardState, cellVerb, drafted, heldCard, useBoard } from "./context";

function sentence(board: BoardState): string {
  const { view, names, seat, selection, draft, chosen, moves } = board;
  const { decision } = view;
  if (decision === "over" || !view.to_act.includes(seat)) {
    return t(`wait.${decision}`, { name: listOf(view.to_act.map((other) => names[other] ?? "")), n: view.to_act.length });
  }
  const held = heldCard(board);
  if (held) return t(isMixed(held) ? "ask.place.mixed" : decision === "drawn" ? "ask.drawn" : "ask.place");
  switch (decision) {
    case "arrange":
      if (chosen === undefined) return t("ask.arrange");
      return t(draft?.[chosen]?.corner ? "ask.arrange.mixed" : "ask.arrange.swap");
    case "turn":
      return t(moves.length === 0 || moves.some(({ detail }) => detail.verb.startsWith("take")) ? "ask.turn" : "ask.turn.draw");
    case "drawn":
      return t(selection.mode || moves.length === 0 ? "ask.explore" : "ask.explore.forced");
    case "spider":
      if (withVerb(board, "claim").length > 0) return t("ask.spider.claim");
      if (withVerb(board, "discard-spider").length > 0) return t("ask.spider.nothing");
      return t(view.offers.length > 0 ? "ask.spider.offers" : "ask.spider");
    default:
      return t(`ask.${decision}`, { name: names[view.turn] ?? "" });
  }
}

function notice(board: BoardState): string | undefined {
  const { idle_turns: idle, idle_limit: limit, closing, decision } = board.view;
  if (!closing && idle >= limit / 2) return t("idle", { n: idle, limit });
  return decision !== "claim" && withVerb(board, "claim").length > 0 ? t("claimable") : undefined;
}

/** The prompt, with the answers that are not a thing on the board. */
export function Decision(): VNode {
  const board = useBoard();
  const { view, seat, selection, setSelection, play } = board;
  const draft = drafted(board);
  const [offer] = withVerb(board, "offer");
  const toExplore = useAdvice<Detail>().filter(({ parts }) => parts[0]?.detail.verb === "explore");
  const undecided = selection.mode !== undefined || board.chosen !== undefined;
  return (
    <Prompt board={board} sentence={sentence(board)} yours={view.to_act.includes(seat)} notice={notice(board)}>
      {undecided && (
        <button type="button" class="button" onClick={() => (board.draft ? board.setDraft(board.draft) : setSelection())}>
          {t("do.back")}
        </button>
      )}
      {cellVerb(board) === "place" && (
        <button type="button" class="button primary" data-lit onClick={() => setSelection({ mode: "explore" })}>
          {t("do.explore")}
          <Ranks ranks={toExplore.map(({ rank }) => rank)} />
        </button>
      )}
      <Answer play={play} offer={draft} label={t("do.confirm", { points: signed(draft?.points ?? 0) })} />
      <Answer play={play} offer={offer} label={t("do.offer", { points: signed(offer?.points ?? 0) })} />
      {(["no-offer", "no-claim", "discard-spider"] as const).map((verb) => (
        <Answer
          key={verb}
          quiet={verb !== "discard-spider"}
          play={play}
          offer={withVerb(board, verb)[0]}
          label={t(`do.${verb}`)}
        />
      ))}
    </Prompt>
  );
}
