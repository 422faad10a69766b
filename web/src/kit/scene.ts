import { type Context, createContext, type RefObject } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../api/types";
import { useAdvice } from "./advice";

/** A way for every part of a board to reach what they share: the app's props, and the half-made move. */
export function sceneContext<Scene>(): [Context<Scene | undefined>, () => Scene] {
  const context = createContext<Scene | undefined>(undefined);
  const useScene = () => {
    const scene = useContext(context);
    if (!scene) throw new Error("a part of the board was drawn outside the board");
    return scene;
  };
  return [context, useScene];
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

/**
 * Holds a half-made move. Escape drops it, and each new decision starts afresh, with the top of the board in sight. The
 * ref goes on the board's root.
 */
export function useHalfMove<Half>(moves: Offer[]): [Half | undefined, (half?: Half) => void, RefObject<HTMLDivElement | null>] {
  const root = useRef<HTMLDivElement>(null);
  const [made, setMade] = useState<{ moves: Offer[]; half?: Half }>();
  const choices = moves.map((offer) => offer.move).join();
  const guided = useAdvice()[0]?.rank === "lesson"; // a lesson does its own scrolling
  useEffect(() => {
    if (choices && !guided) root.current?.parentElement?.scrollTo({ top: 0 });
  }, [choices]);
  useEffect(() => {
    const cancel = (event: KeyboardEvent) => event.key === "Escape" && setMade(undefined);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);
  return [made?.moves === moves ? made.half : undefined, (half) => setMade({ moves, half }), root];
}

/** The sides in turn order from the viewer's own, or from the first for a spectator. */
export function fromSeat<Side>(sides: Side[], seat: number): Side[] {
  const own = Math.max(seat, 0);
  return [...sides.slice(own), ...sides.slice(0, own)];
}

/** On a shared device, a player's secrets that are kept covered show only on request. */
export interface Peek {
  on: boolean;
  toggle(): void;
}

/** A peek lasts as long as the moment named. With none, nothing is covered. */
export function usePeek(moment: string | false): Peek | undefined {
  const [during, setDuring] = useState<string>();
  return moment ? { on: during === moment, toggle: () => setDuring(during === moment ? undefined : moment) } : undefined;
}

/** The moves on offer that do one of these things. */
export function withVerb<Detail extends { verb: string }>(
  { moves }: { moves: Offer<Detail>[] },
  ...verbs: Detail["verb"][]
): Offer<Detail>[] {
  return moves.filter(({ detail }) => verbs.includes(detail.verb));
}
