import { useRef } from "preact/hooks";
import { useMoveSelection } from "../../../kit/board/context";
import type { BoardProps, Preview } from "../../../kit/game";
import type { Detail, GameEvent, Offer, View } from "../types";

interface Leg {
  offer: Offer;
  after: Preview<View, Detail>;
}

/** A walk drawn step by step. The server previews each step, and nothing is played until it ends. */
export interface Draft {
  legs: Leg[];
  /** Adds a step, or plays the whole if that ends the action. */
  choose(offer: Offer): void;
  /** Keeps only this many legs. */
  trim(length: number): void;
}

export function useDraft({ moves, play, preview }: BoardProps<View, GameEvent, Detail>): Draft {
  const [legs = [], setLegs] = useMoveSelection<Leg[]>(moves);
  const latest = useRef(0);
  const trim = (length: number) => {
    latest.current++;
    setLegs(legs.slice(0, length));
  };
  const choose = async (offer: Offer) => {
    const move = [...legs.map((leg) => leg.offer.move), offer.move].join("; ");
    const request = ++latest.current;
    if (!offer.detail.partial) return play({ ...offer, move });
    const after = await preview(move);
    if (after && request === latest.current) setLegs([...legs, { offer, after }]);
  };
  return { legs, choose, trim };
}
