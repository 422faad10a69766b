import { type Aiming, boardContext, withVerb } from "../../../kit/board/context";
import type { BoardProps } from "../../../kit/game";
import { FIRST_CORNER, isMixed } from "../catalog";
import type { Card, Cell, Corner, Detail, GameEvent, Laid, Offer, View } from "../types";

export type Props = BoardProps<View, GameEvent, Detail>;

/** What the player has selected so far, towards a move that takes several taps. */
export interface MoveSelection {
  /** The top of the discard has been picked up, or the card drawn put down. */
  mode?: "take" | "explore";
  corner?: Corner;
}

export interface BoardState extends Props, Aiming<Detail> {
  selection: MoveSelection;
  setSelection(selection?: MoveSelection): void;
  /** The viewer's starting square, until it is confirmed. */
  draft?: Laid[];
  /** Its card that is about to be swapped or turned. */
  chosen?: number;
  setDraft(draft: Laid[], chosen?: number): void;
}

export const [BoardContext, useBoard] = boardContext<BoardState>();

export const cornerOf = ({ selection }: BoardState): Corner => selection.corner ?? FIRST_CORNER;

/** What a tap on a cell does at this point. */
export function cellVerb(board: BoardState): Detail["verb"] | undefined {
  const { view, selection } = board;
  if (view.decision === "spider") return "cover";
  if (view.decision === "turn") return selection.mode;
  if (view.decision !== "drawn") return undefined;
  return selection.mode ?? (withVerb(board, "place").length > 0 ? "place" : "explore");
}

/** The card that a tap on a cell would lay there. */
export function heldCard(board: BoardState): Card | undefined {
  const verb = cellVerb(board);
  if (verb === "take") return board.view.discard[0];
  return verb === "place" ? board.view.hand : undefined;
}

export function offerAt(board: BoardState, cell: Cell): Offer | undefined {
  const verb = cellVerb(board);
  const corner = isMixed(heldCard(board)) ? cornerOf(board) : undefined;
  return board.moves.find(({ detail }) => detail.verb === verb && detail.cell === cell && detail.corner === corner);
}

/** The arrangement or the orientation as the viewer has it, ready to be confirmed. */
export function drafted(board: BoardState): Offer | undefined {
  const { draft } = board;
  if (!draft) return withVerb(board, "orient").find(({ detail }) => detail.corner === cornerOf(board));
  return board.moves.find(({ detail }) =>
    detail.cards?.every(({ card, corner }, i) => card === draft[i]?.card && corner === draft[i]?.corner),
  );
}
