// Sorts the offers into what a tap would choose at each point of a half-made move. It knows no rule.

import type { Detail, Offer, Square, Token, Verb, View } from "../types";
import type { BoardState } from "./context";

export const leaps: Verb[] = ["jump", "vault", "cross-wall"];
export const walks: Verb[] = ["move", "boots"];

/** The offers that end an action, or that are no part of one. */
const whole = ({ moves, plans }: BoardState): Offer[] => [...moves, ...plans].filter(({ detail }) => !detail.partial);

export const actorOf = ({ view, selection }: BoardState): Token | undefined =>
  view.decision === "action"
    ? selection.actor
    : view.decision === "aim" || view.decision === "step"
      ? view.action?.actor
      : undefined;

/** The action that the actor is set on, if any. */
export const verbOf = ({ view, selection }: BoardState): Verb | undefined =>
  view.decision === "action" ? selection.verb : view.action?.verb;

export const canAct = ({ view, moves }: BoardState, token: Token): boolean =>
  view.decision === "action" && moves.some(({ detail }) => detail.actor === token);

/** What tells apart offers that have the same targets: a load, a marker or a token. */
export function variantOf({ view }: BoardState, detail: Detail): string {
  if (leaps.includes(detail.verb) || view.decision === "step") return (detail.load ?? []).join();
  if (detail.verb === "levitate") return `${detail.token} ${detail.from}`;
  return detail.marker ?? (detail.verb === "place" || detail.verb === "hide" ? (detail.token ?? "") : "");
}

function inPlay(board: BoardState): Offer[] {
  const { view, moves } = board;
  if (view.decision === "place" || view.decision === "hide") return moves;
  if (view.decision === "step") return moves.filter(({ detail }) => detail.path);
  const [actor, verb] = [actorOf(board), verbOf(board)];
  const own = whole(board).filter(({ detail }) => actor && detail.actor === actor);
  if (verb) return own.filter(({ detail }) => detail.verb === verb);
  // With no action named, a tap walks, attacks or reveals.
  const walked = own.filter(({ detail }) => detail.verb === "move");
  const isFree = (square?: Square) => !walked.some(({ detail }) => detail.square === square);
  return [
    ...walked,
    ...own.filter(({ detail }) => detail.verb === "reveal" || (detail.verb === "attack" && isFree(detail.square))),
  ];
}

export interface Choices {
  /** One offer for each variant, and the variant in use. */
  variants: Offer[];
  variant: string;
  offers: Offer[];
}

export function choicesOf(board: BoardState): Choices {
  const all = inPlay(board);
  const variants = all.filter(
    ({ detail }, i) => all.findIndex((other) => variantOf(board, other.detail) === variantOf(board, detail)) === i,
  );
  const known = variants.map(({ detail }) => variantOf(board, detail));
  const variant = known.find((key) => key === board.selection.variant) ?? known[0] ?? "";
  const offers = all.filter(({ detail }) => variantOf(board, detail) === variant);
  // A walk being drawn may also be finished in one tap, unless its load is being changed.
  if (board.view.decision === "step" && variant === board.view.action?.load.join()) {
    offers.push(...board.plans.filter((plan) => !offers.some(({ detail }) => detail.square === plan.detail.square)));
  }
  return { variants, variant, offers };
}

/** The offers that aim at a square, by square. */
export function bySquare(offers: Offer[]): Map<Square, Offer[]> {
  const groups = new Map<Square, Offer[]>();
  for (const offer of offers) {
    const { square, side } = offer.detail;
    if (square && !side) groups.set(square, [...(groups.get(square) ?? []), offer]);
  }
  return groups;
}

/** What an actor has with it, as the board shows it. */
export function loadOf(view: View, who?: Token): Token[] {
  if (view.action && view.decision === "step") return view.action.load;
  const actor = view.pieces.find(({ token }) => token === who);
  return view.pieces.filter((piece) => piece !== actor && piece.square === actor?.square).map(({ token }) => token);
}
