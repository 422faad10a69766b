import { useEffect, useState } from "preact/hooks";
import { allyFace } from "../../catalog";
import type { Orders, View } from "../../types";
import type { Props } from "../context";

/** How long an offer stays hidden, in milliseconds. After that the orders have not passed, and the player is asked. */
const PATIENCE = 3000;

/** The server’s rule, repeated because a view is built without reading orders, and asking at each offer would delay them all. */
function passes({ races = [], below = 0, above = 0, exploration }: Orders, { track, price, turn_number }: View): boolean {
  const ally = track.at(-1);
  if (!ally) return false;
  const { race, value } = allyFace(ally);
  return races.some((other) => other === race) || value < below || (above > 0 && price > above) || exploration === turn_number;
}

/**
 * Whether standing orders are about to pass on the ally on offer. The server passes after a pause, so that an order looks
 * like a quick player; this spares the player a question that is about to vanish.
 */
export function usePassing({ view, seat, moves }: Props, orders?: Orders): boolean {
  const asked = view.question?.step === "offer" && view.question.seat === seat;
  const offer = asked && orders && passes(orders, view) ? `${view.turn_number} ${view.deck}` : undefined;
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    const timer = offer && moves.length > 0 ? setTimeout(() => setOverdue(offer), PATIENCE) : undefined;
    return () => clearTimeout(timer);
  }, [offer, moves.length > 0]);
  return offer !== undefined && offer !== overdue;
}
