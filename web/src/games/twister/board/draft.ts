import { useEffect, useRef } from "preact/hooks";
import { useMoveSelection, useSavedSelection } from "../../../kit/board/context";
import type { BoardProps, Preview } from "../../../kit/game";
import { isRecord } from "../../../kit/stored";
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

const isWalk = (value: unknown): value is Offer[] =>
  Array.isArray(value) && value.every((offer) => isRecord(offer) && typeof offer.move === "string" && isRecord(offer.detail));

const batchOf = (offers: Offer[]): string => offers.map(({ move }) => move).join("; ");

export function useDraft({ moves, play, preview }: BoardProps<View, GameEvent, Detail>): Draft {
  const [legs = [], setLegs] = useMoveSelection<Leg[]>(moves);
  const [savedSteps = [], saveSteps] = useSavedSelection("walk", moves, isWalk);
  const latest = useRef(0);
  const stepsOf = (walk: Leg[]) => walk.map(({ offer }) => offer);
  const draw = (walk: Leg[]) => {
    setLegs(walk);
    saveSteps(stepsOf(walk));
  };
  const trim = (length: number) => {
    latest.current++;
    draw(legs.slice(0, length));
  };
  const choose = async (offer: Offer) => {
    const move = batchOf([...stepsOf(legs), offer]);
    const request = ++latest.current;
    if (!offer.detail.partial) return play({ ...offer, move });
    const after = await preview(move);
    if (after && request === latest.current) draw([...legs, { offer, after }]);
  };

  // Only the steps are saved, so a walk from before a reload, or from another tab, is previewed again.
  const restore = async () => {
    const request = ++latest.current;
    const walk: Leg[] = [];
    for (const offer of savedSteps) {
      const after = await preview(batchOf([...stepsOf(walk), offer]));
      if (!after) break;
      walk.push({ offer, after });
    }
    if (request === latest.current) setLegs(walk);
  };
  useEffect(() => {
    if (batchOf(savedSteps) !== batchOf(stepsOf(legs))) restore();
  }, [batchOf(savedSteps), moves.length > 0 && moves]);
  return { legs, choose, trim };
}
