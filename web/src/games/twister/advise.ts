import { inTurn, type Wording } from "../../kit/board/advice";
import { leaps, loadOf } from "./board/choices";
import { ownerOf, tokenName } from "./catalog";
import { t } from "./messages/advice";
import { t as board } from "./messages/board";
import { loadLabel, namesOf, offerLabel, offerNotes, squareName, tokenLabel } from "./pieces/explain";
import type { Offer, Token, View } from "./types";

const both = <T>(first?: T[], second?: T[]): T[] | undefined => (first && second ? [...first, ...second] : (first ?? second));

/** An object that is picked up and dropped again during one walk is left out of both lists. */
function net(tokens: Token[] = [], opposite: Token[] = []): Token[] | undefined {
  const kept = tokens.filter((token) => !opposite.includes(token));
  return kept.length > 0 ? kept : undefined;
}

function extended({ detail: before, points }: Offer, next: Offer): Offer {
  const now = next.detail;
  const [takes, leaves] = [both(before.takes, now.takes), both(before.leaves, now.leaves)];
  const journey = { path: both(before.path, now.path), takes: net(takes, leaves), leaves: net(leaves, takes) };
  return { ...next, points: points + next.points, detail: { ...before, ...now, ...journey, partial: now.partial } };
}

/** Gathers the small moves of each action into one offer, as a plan would describe it. */
export function actionsOf(parts: Offer[]): Offer[] {
  const actions: Offer[] = [];
  for (const part of parts) {
    const begun = actions.at(-1)?.detail.partial ? actions.pop() : undefined;
    actions.push(begun ? extended(begun, part) : part);
  }
  return actions;
}

function phrase(offer: Offer, view: View, names: string[]): string {
  const { verb, actor, token, number = 0, square, slot = "", clockwise = false, partial, load = [] } = offer.detail;
  const values = {
    n: number,
    who: token ? (verb === "place" ? tokenLabel(token, names) : tokenName(token)) : "",
    square: square ? squareName(square) : "",
    room: slot.toUpperCase(),
    decision: view.decision,
  };
  if (t.has(verb)) return t(verb, values);
  const manner = [
    verb === "rotate" && slot && board("way", { clockwise }),
    verb === "look" && view.action?.slot && board("orientation", { n: number }),
  ];
  const action = t("by", {
    // A charmed character may have a namesake in the army that moves it.
    who: actor ? (ownerOf(actor) === view.turn.seat ? tokenName(actor) : tokenLabel(actor, names)) : "",
    action: [offerLabel(offer, names), ...manner].filter(Boolean).join(", "),
  });
  // A leap takes and leaves nothing until it lands, so the choice of its load has no note of its own.
  const choosesLoad = partial && view.decision === "aim" && leaps.includes(verb);
  const notes = choosesLoad ? [loadLabel(loadOf(view, actor), load)] : offerNotes(offer);
  return notes.length > 0 ? `${action} (${notes.join(" ").replace(/\.$/, "")})` : action;
}

/** The mark of a load or of an illusion’s marker in the tray. */
export const variantMark = (variant: string): string => `variant ${variant}`;

export function advise(parts: Offer[], view: View, names: string[]): Wording {
  const actions = actionsOf(parts);
  const verb = actions[0]?.detail.verb;
  const tokens = actions.flatMap(({ detail: { actor, token } }) => actor ?? token ?? []);
  if (verb === "recruit" || verb === "start") return { text: t(verb, { who: namesOf(tokens) }), marks: tokens };
  const variants = parts.flatMap(({ detail: { load, marker } }) => marker ?? load?.join() ?? []).map(variantMark);
  return { text: inTurn(actions.map((action) => phrase(action, view, names))), marks: [...tokens, ...variants.slice(-1)] };
}
