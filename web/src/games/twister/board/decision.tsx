import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Answer, Prompt } from "../../../kit/board/prompt";
import { listOf } from "../../../kit/i18n/i18n";
import { kindOf, tokenName } from "../catalog";
import { t } from "../messages/board";
import { verbCaption } from "../pieces/explain";
import type { Offer } from "../types";
import { actorOf, type Choices, verbOf } from "./choices";
import { type BoardState, useBoard } from "./context";

function question(board: BoardState, { offers, variants }: Choices): string {
  const { view, seat, names, moves, selection } = board;
  const [actor, verb] = [actorOf(board), verbOf(board)];
  if (selection.ending) return t("ask.ending", { n: view.ap });
  if (selection.pending) return t("ask.turn", { room: selection.pending.detail.slot?.toUpperCase() ?? "" });
  if (selection.among) return t("ask.among");
  if (view.decision === "step") return t(variants.length > 1 ? "ask.step.load" : "ask.step", { n: view.action?.steps_left ?? 0 });
  if (view.decision === "aim" && view.action?.slot) return t("ask.orient");
  if (view.decision === "place" && view.turn.seat !== seat) return t("ask.place.theirs", { name: names[view.turn.seat] ?? "" });
  if (actor)
    return t("ask.actor", {
      actor: tokenName(actor),
      question: verb ? verbCaption(verb).ask : t(offers.length > 0 ? "ask.where" : "ask.what"),
    });
  if (view.decision === "action" && moves.length === 1) return t("ask.end");
  if (view.decision === "fight" && !moves.some(({ final }) => final)) return t("ask.fight.free"); // as on the analysis board
  return view.decision === "aim" || view.decision === "over" ? "" : t(`ask.${view.decision}`, { n: view.picks });
}

/** The starting characters as drafted, once every dot has one. */
function lineup({ view, seat, moves, starters }: BoardState): Offer | undefined {
  const offers = starters.flatMap((token) => moves.filter(({ detail }) => detail.verb === "start" && detail.token === token));
  const [first] = offers;
  if (!first || offers.length !== view.players[seat]?.dots.filter(({ face_down }) => !face_down).length) return undefined;
  return { ...first, move: offers.map(({ move }) => move).join("; ") };
}

const STARTERS = 4;

/** A scenario may have another number of dots, for which nothing is saved. */
function SavedStarters(): VNode | null {
  const { view, seat, moves, starters, setStarters, openLineups } = useBoard();
  if (!openLineups || view.players[seat]?.dots.filter(({ face_down }) => !face_down).length !== STARTERS) return null;
  const offered = moves.flatMap(({ detail }) => detail.token ?? []);
  const tokensOf = (pieces: string[]) => pieces.flatMap((piece) => offered.find((token) => kindOf(token) === piece) ?? []);
  const open = () =>
    openLineups({
      kind: "starters",
      current: starters.length === STARTERS ? starters.map(kindOf) : undefined,
      fits: (pieces) => tokensOf(pieces).length === STARTERS,
      use: (pieces) => setStarters(tokensOf(pieces)),
    });
  return (
    <button type="button" class="button" onClick={open}>
      {t("lineups.starters.short")}
    </button>
  );
}

export function Decision({ choices }: { choices: Choices }): VNode {
  const board = useBoard();
  const { view, seat, names, moves, selection, draft } = board;
  const yours = view.to_act.includes(seat);
  const waiting = t("waiting", {
    names: listOf(view.to_act.map((side) => names[side] ?? "")),
    decision: view.decision,
    n: view.to_act.length,
  });
  const [decline] = withVerb(board, "decline");
  const stop = moves.find(({ detail }) => view.decision === "step" && !detail.path);
  const end = (offer: Offer) =>
    view.ap > 0 && moves.length > 1 && !selection.ending ? board.setSelection({ ending: true }) : draft.choose(offer);
  const left = view.idle_limit - view.idle;
  const notice =
    view.last_turn && !view.ending
      ? t("notice.last")
      : !view.ending && left <= 2 * view.players.length
        ? t("notice.idle", { n: left })
        : undefined;
  return (
    <Prompt board={board} sentence={yours ? question(board, choices) : waiting} yours={yours} notice={notice}>
      {view.decision === "starters" && moves.length > 0 && <SavedStarters />}
      <Answer offer={lineup(board)} label={t("confirm")} play={draft.choose} />
      <Answer offer={selection.pending} label={t("turn")} play={draft.choose} />
      <Answer offer={stop} label={t("stop")} play={draft.choose} />
      <Answer offer={withVerb(board, "join")[0]} label={t("join")} play={draft.choose} />
      <Answer offer={decline} label={t(view.decision === "join" ? "stay-out" : "keep-scroll")} quiet play={draft.choose} />
      {!selection.pending && (
        <Answer
          offer={withVerb(board, "end")[0]}
          label={t(selection.ending ? "end.anyway" : "end")}
          quiet={moves.length > 1 && !selection.ending}
          play={end}
        />
      )}
    </Prompt>
  );
}
