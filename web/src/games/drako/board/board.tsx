import "./board.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { AdviceContext, useAdvice } from "../../../kit/board/advice";
import { fromSeat, useAiming, useMoveSelection } from "../../../kit/board/context";
import { focusFirstChoice } from "../../../kit/board/keyboard";
import { useMoveDraft } from "../../../kit/move-draft";
import { isRecord } from "../../../kit/stored";
import { FIRST_CORNER, isMixed } from "../catalog";
import type { Detail, Laid } from "../types";
import { BoardContext, type BoardState, cellVerb, cornerOf, type MoveSelection, type Props } from "./context";
import { Decision } from "./decision";
import { Piles } from "./piles";
import { River } from "./river";
import { OwnSide, RivalSide } from "./sides";
import "./phone.css"; // last, to outrank the parts’ own styles

const isSquare = (value: unknown): value is { draft: Laid[]; chosen?: number } => isRecord(value) && Array.isArray(value.draft);

/** The viewer's starting square. It starts as dealt or as the coach would have it, and outlasts the other players' arrangements. */
function useDraft({ view, seat }: Props, advised?: Laid[]): Pick<BoardState, "draft" | "chosen" | "setDraft"> {
  const [made, setMade] = useMoveDraft("square", isSquare, seat);
  const dealt = view.kingdoms[seat]?.to_arrange.map((card) => ({ card, corner: isMixed(card) ? FIRST_CORNER : undefined })) ?? [];
  const setDraft = (draft: Laid[], chosen?: number) => setMade({ draft, chosen });
  if (dealt.length === 0) return { setDraft };
  return made ? { draft: made.draft, chosen: made.chosen, setDraft } : { draft: advised ?? dealt, setDraft };
}

export function Board(props: Props): VNode {
  const { view, seat, moves } = props;
  const advice = useAdvice<Detail>();
  const advised = advice[0]?.parts[0]?.detail;
  // A hint turns a mixed terrain for the player; a lesson leaves that to the learner.
  const [selection = { corner: advice[0]?.rank === "lesson" ? undefined : advised?.corner }, setSelection, root] =
    useMoveSelection<MoveSelection>(moves);
  const board: BoardState = { ...props, ...useAiming(moves), ...useDraft(props, advised?.cards), selection, setSelection };
  // The button that starts or drops a half-made move goes away, with the focus.
  useEffect(() => {
    if (root.current) focusFirstChoice(root.current);
  }, [selection.mode, board.chosen]);
  const [own, ...rivals] = fromSeat(
    view.kingdoms.map((kingdom, side) => ({ side, kingdom })),
    seat,
  );
  // A cell shows a hint's rank only while a tap on it would play that hint.
  const tapped = moves.length > 0 && view.decision === "drawn" ? cellVerb(board) : undefined;
  const onCells = advice.filter(({ rank, parts: [first] }) => {
    const { verb, cell, corner } = first?.detail ?? {};
    if (rank === "lesson" && tapped && corner && corner !== cornerOf(board)) return false;
    return !tapped || !cell || verb === tapped;
  });
  return (
    <BoardContext.Provider value={board}>
      <div ref={root} class={`board drako dk-parchment dk-rivals-${rivals.length}`} data-decision={view.decision}>
        <Decision />
        <div class="dk-table">
          <Piles />
          <AdviceContext.Provider value={onCells}>{own && <OwnSide key={own.side} {...own} />}</AdviceContext.Provider>
          <River />
          <div class="rivals">
            {rivals.map((rival) => (
              <RivalSide key={rival.side} {...rival} />
            ))}
          </div>
        </div>
      </div>
    </BoardContext.Provider>
  );
}
