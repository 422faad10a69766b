import { type Aiming, boardContext } from "../../../kit/board/context";
import type { BoardProps } from "../../../kit/game";
import type { Detail, GameEvent, Offer, View } from "../types";

export type Props = BoardProps<View, GameEvent, Detail>;

/** What every part of the board shares: the app's props, and the half-made move. */
export interface BoardState extends Props, Aiming<Detail> {
  /** The first slot of a swap. */
  swapping?: number;
  startSwap(slot?: number): void;
  /** Places the waiting lords in the suggested order. */
  placeAll(): void;
}

export const [BoardContext, useBoard] = boardContext<BoardState>();

/** The legal move with this verb and these targets, if there is one. */
export function offered(
  { moves }: Props,
  wanted: Pick<Detail, "verb" | "count" | "colour" | "lord" | "location">,
): Offer | undefined {
  const keys = ["verb", "count", "colour", "lord", "location"] as const;
  return moves.find(({ detail }) => keys.every((key) => detail[key] === wanted[key]));
}
