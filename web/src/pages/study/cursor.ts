// Where the analysis board stands: a step, and the point of view from which it is seen.
import type { LogEntry } from "../../api/types";
import type { Step, Tree } from "./tree";

/** The point of view with everything face up. Any other is the seat whose knowledge is shown. */
export const OPEN = "all";
export type PointOfView = number | typeof OPEN;

export interface Cursor {
  step: number;
  view: PointOfView;
  /** The seat that the player has chosen to move for at this step. */
  mover?: number;
}

/** What a host is asked to show. */
export interface Side {
  seat: number;
  open: boolean;
  dealt_for?: number;
}

/** A study that began during a game has one point of view: the rest of its secrets are made up. */
export const fixedView = (tree: Tree): number | undefined => tree.start.dealt_for;

export function cursorIn(tree: Tree, query: URLSearchParams): Cursor {
  const seat = (name: string) => tree.study.seats.map((_, n) => n).find((n) => String(n) === query.get(name));
  return {
    step: tree.nearest(Number(query.get("step"))).id,
    view: fixedView(tree) ?? seat("view") ?? OPEN,
    mover: seat("mover"),
  };
}

export const queryOf = ({ step, view, mover }: Cursor): string =>
  `step=${step}&view=${view}${mover === undefined ? "" : `&mover=${mover}`}`;

/**
 * The board is turned to whoever must move. But going through a real game on what one seat knew, it stays on that seat's side
 * until the player asks: a rival's side shows made-up secrets, and other ones at each step.
 */
export function sideOf(step: Step, { view, mover }: Cursor, hasSecrets: boolean): Side {
  const actor = [mover, view, ...step.to_act].find((seat): seat is number => step.to_act.some((acting) => acting === seat));
  if (view === OPEN) return { seat: actor ?? Math.max(step.seat, 0), open: true };
  const dealt = step.dealt_for === view;
  const follows = dealt || !hasSecrets || mover !== undefined;
  return { seat: follows ? (actor ?? view) : view, open: false, dealt_for: dealt ? undefined : view };
}

/** A step as it is told from a point of view. In a line's log, a step's seq is its place in the line, from 1. */
export function entryOf(step: Step, seq: number, view: PointOfView): LogEntry {
  const events = step.events.map((entry) =>
    view === OPEN || entry.seen_by?.includes(view) ? (entry.secret ?? entry.public) : entry.public,
  );
  return { seq, kind: "move", seat: step.seat, events };
}
