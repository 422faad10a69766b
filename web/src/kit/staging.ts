import type { Beat } from "./game";
import type { Flight } from "./motion";

/** Starts a game’s `stage`: a copy of the view to change, and a way to give it back as a beat. */
export function restage<View>(before: View): { view: View; beat(pause: number, ...flights: Flight[]): Beat<View> } {
  const view = structuredClone(before);
  return { view, beat: (pause, ...flights) => ({ view, pause, flights }) };
}
