import { boardContext, withVerb } from "../../../kit/board/context";
import type { SpotProps } from "../../../kit/board/spot";
import type { BoardProps } from "../../../kit/game";
import type { Ally, Detail, GameEvent, Offer, Orders, Verb, View } from "../types";

export type Props = BoardProps<View, GameEvent, Detail>;

/** What the player has selected so far, towards a move that takes several taps. */
export interface MoveSelection {
  /** The card being paid for, and the allies chosen so far. */
  paying?: { card: string; allies: Ally[] };
  /** A sentinel has been picked up. */
  posting?: boolean;
  /** The leviathan about to be attacked. */
  foe?: string;
}

/** What the server says of the payment as it stands. */
export interface Quote {
  addable: string[];
  done?: Offer;
}

export interface BoardState extends Props {
  /** The standing orders are about to pass on the ally on offer. */
  passing: boolean;
  selection: MoveSelection;
  setSelection(selection?: MoveSelection): void;
  quote?: Quote;
  savedOrders?: Orders;
  /** Sets the orders given, and leaves the others. `seen` is what they replace, if not the saved orders. */
  saveOrders(part: Orders, seen?: Orders): Promise<void>;
  rereadOrders(): void;
}

export const [BoardContext, useBoard] = boardContext<BoardState>();

/** The move that does one of some things to an object. */
export function offerOn(board: BoardState, object: string | number, ...verbs: Verb[]): Offer | undefined {
  return board.selection.paying
    ? undefined
    : withVerb(board, ...verbs).find(({ detail }) => detail.objects[0] === String(object));
}

/** Whether a tap on a card, a stack or a tile posts a sentinel there. */
export const isPosting = ({ selection, view }: BoardState): boolean =>
  selection.posting === true || view.question?.step === "place-sentinel";

/** Lights a spot up, if there is an offer. */
export function playing(board: BoardState, offer?: Offer): Pick<SpotProps, "onPick" | "move" | "final"> {
  return offer ? { onPick: () => board.play(offer), move: offer.move, final: offer.final } : {};
}

/** The leviathan that a tap on an ally would attack. */
export function foeOf(board: BoardState): string | undefined {
  const foes = new Set(withVerb(board, "attack").map(({ detail }) => detail.objects[0]));
  return board.selection.foe ?? (foes.size === 1 ? [...foes][0] : undefined);
}

/** The names of the places between which pieces fly. */
export const anchors = {
  deck: "deck",
  discard: "discard",
  laid: "laid",
  locationDeck: "location-deck",
  cardDeck: (outcast: unknown) => (outcast ? "outcast-deck" : "lord-deck"),
  space: (space: number) => `space:${space}`,
  stack: (race: string) => `stack:${race}`,
  card: (id: string) => `card:${id}`,
  tile: (id: string) => `tile:${id}`,
  hand: (seat: number) => `hand:${seat}`,
  goods: (seat: number, good: string) => `${good}:${seat}`,
};

/** The part of a price that the viewer's pearls cannot meet, and that nebulis will. */
export const inNebulis = ({ view, seat }: Props, price: number): number => Math.max(0, price - (view.players[seat]?.pearls ?? 0));
