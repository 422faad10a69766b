import type { EventFrame } from "../game";
import type { Flight } from "./motion";

/** Starts a game’s `animate`: gives a copy of the view to change, and a function that returns that copy as a frame. */
export function startEventFrame<View>(before: View): {
  view: View;
  frame(pause: number, ...flights: Flight[]): EventFrame<View>;
} {
  const view = structuredClone(before);
  return { view, frame: (pause, ...flights) => ({ view, pause, flights }) };
}
