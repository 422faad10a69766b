import type { Location, Lord, Opponent } from "../types";

/** One side of the score pad. */
export interface Hand {
  lords: Lord[];
  locations: Location[];
  /** It holds the Pearl Master token, which only needs saying when pearls are level. */
  master: boolean;
  /** The chamber is that of this legendary opponent, with so many face-down locations. */
  opponent?: Opponent;
  faceDown: number;
}

export const blankHand = (): Hand => ({ lords: [], locations: [], master: false, faceDown: 0 });
