import { useLayoutEffect, useState } from "preact/hooks";
import type { Offer } from "../types";
import { offered, type Props } from "./context";
import { alwaysOfferReplay } from "./preferences";

/**
 * The rules ask about the Replay token at the end of every turn. A player may have the board stop for that only when
 * the token has just been earned, or this is the last chance to spend it.
 */
export function passesByItself({ view, events, rewound }: Pick<Props, "view" | "events" | "rewound">): boolean {
  if (view.decision !== "replay" || rewound || alwaysOfferReplay.value || view.ender !== undefined) return false;
  return events.findLast((event) => event.type === "replay-earned" || event.type === "turn-began")?.type !== "replay-earned";
}

/** The next stretch of the suggested order. A reveal ends a step, so one pile may take several. */
export function nextPlacing({ view, moves, plans }: Props): Offer | undefined {
  return view.decision === "next-lord" ? (plans[0] ?? moves.find((offer) => offer.detail.suggested)) : undefined;
}

/** Makes the moves that need no tap of their own. It returns the action that starts placing a whole pile. */
export function useAutoplay(props: Props): () => void {
  const [placing, setPlacing] = useState(false);
  const { moves, play } = props;
  useLayoutEffect(() => {
    if (moves.length === 0) return;
    const next = placing ? nextPlacing(props) : undefined;
    const move = next ?? (passesByItself(props) ? offered(props, { verb: "end-turn" }) : undefined);
    if (move) play(move);
    if (!next) setPlacing(false);
  }, [moves.length === 0 ? undefined : moves, placing]);

  // A new turn brings another pile, whose order is a new decision.
  useLayoutEffect(() => setPlacing(false), [props.events.findLastIndex((event) => event.type === "turn-began")]);
  return () => setPlacing(true);
}
