import { type Context, createContext, type RefObject } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../api/types";
import { useMoveDraft } from "../move-draft";
import { useAdvice } from "./advice";

/** Makes the context that gives every part of a board the board's props and the selection, with a hook to read it. */
export function boardContext<BoardState>(): [Context<BoardState | undefined>, () => BoardState] {
  const context = createContext<BoardState | undefined>(undefined);
  const useBoard = () => {
    const board = useContext(context);
    if (!board) throw new Error("a part of the board was drawn outside the board");
    return board;
  };
  return [context, useBoard];
}

export interface Aiming<Detail> {
  /** The choice under the pointer, which the board previews. */
  aimed?: Offer<Detail>;
  aim(offer?: Offer<Detail>): void;
}

export function useAiming<Detail>(moves: Offer<Detail>[]): Aiming<Detail> {
  const [aimed, aim] = useState<Offer<Detail>>();
  return { aimed: aimed && moves.includes(aimed) ? aimed : undefined, aim };
}

function useEscape(cancel: () => void): void {
  // The listener stays the same: another may cause a render during the key press, and one added then would miss that press.
  const latest = useRef(cancel);
  latest.current = cancel;
  useEffect(() => {
    const press = ({ key }: KeyboardEvent) => key === "Escape" && !document.querySelector("dialog[open]") && latest.current();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** A selection that takes thought, and so survives a reload. It shows while there are moves to make, and Escape clears it. */
export function useSavedSelection<T>(
  name: string,
  moves: Offer[],
  isValid: (value: unknown) => value is T,
): [T | undefined, (selection?: T) => void] {
  const [selection, setSelection] = useMoveDraft(name, isValid, moves);
  useEscape(() => selection !== undefined && setSelection());
  return [moves.length > 0 ? selection : undefined, setSelection];
}

/**
 * Holds what the player has selected towards a move that takes several taps. Escape clears it. So does each new decision, which
 * also scrolls to the top of the board. The ref goes on the board's root.
 */
export function useMoveSelection<MoveSelection>(
  moves: Offer[],
): [MoveSelection | undefined, (selection?: MoveSelection) => void, RefObject<HTMLDivElement | null>] {
  const root = useRef<HTMLDivElement>(null);
  const [made, setMade] = useState<{ moves: Offer[]; selection?: MoveSelection }>();
  const choices = moves.map((offer) => offer.move).join();
  const guided = useAdvice()[0]?.rank === "lesson"; // a lesson does its own scrolling
  useEffect(() => {
    if (choices && !guided) root.current?.parentElement?.scrollTo({ top: 0 });
  }, [choices]);
  useEscape(() => setMade(undefined));
  return [made?.moves === moves ? made.selection : undefined, (selection) => setMade({ moves, selection }), root];
}

/** The sides in turn order from the viewer's own, or from the first for a spectator. */
export function fromSeat<Side>(sides: Side[], seat: number): Side[] {
  const own = Math.max(seat, 0);
  return [...sides.slice(own), ...sides.slice(0, own)];
}

/** The moves on offer that do one of these things. */
export function withVerb<Detail extends { verb: string }>(
  { moves }: { moves: Offer<Detail>[] },
  ...verbs: Detail["verb"][]
): Offer<Detail>[] {
  return moves.filter(({ detail }) => verbs.includes(detail.verb));
}
