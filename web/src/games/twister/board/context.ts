import { type Aiming, boardContext } from "../../../kit/board/context";
import type { BoardProps } from "../../../kit/game";
import type { Detail, GameEvent, Offer, Token, Verb, View } from "../types";
import type { Draft } from "./draft";

export type Props = BoardProps<View, GameEvent, Detail>;

/** What the player has selected so far, towards a move that takes several taps. */
export interface MoveSelection {
  actor?: Token;
  verb?: Verb;
  /** Which load, marker or token, where there are several. */
  variant?: string;
  /** Offers that share the square that was tapped. */
  among?: Offer[];
  /** A turn of a room whose ghost is showing, until it is confirmed. */
  pending?: Offer;
  /** The player has asked to end a turn that has actions left. */
  ending?: boolean;
}

/** The starting characters that the viewer has put on the dots, until they are confirmed. */
export interface Lineup {
  starters: Token[];
  setStarters(starters: Token[]): void;
}

/** While a walk is being drawn, the view and the offers are those at the end of it so far. */
export interface BoardState extends Props, Aiming<Detail>, Lineup {
  selection: MoveSelection;
  setSelection(selection?: MoveSelection): void;
  draft: Draft;
}

export const [BoardContext, useBoard] = boardContext<BoardState>();
