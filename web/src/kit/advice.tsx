// How the coach's moves show on a board. A game says a move in words and names the things that it touches; every Spot and
// Answer that plays it, or that bears one of those names, then wears its rank.
import "./advice.css";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../api/types";
import { Icon, icons } from "./icon";
import { t } from "./messages";

/** A hint's place among the best, or a review's two moves. */
export type Rank = 1 | 2 | 3 | "better" | "played";

/** A game's account of a move or a batch. */
export interface Wording {
  text: string;
  /** The `mark` of each thing that it touches. Whatever plays its first move needs none. */
  marks?: string[];
}

export interface Advised<Detail = unknown> extends Wording {
  rank: Rank;
  /** Its moves in order. */
  parts: Offer<Detail>[];
}

export const AdviceContext = createContext<Advised[]>([]);

/** The moves being shown, the best first. */
export const useAdvice = <Detail,>(): Advised<Detail>[] => useContext(AdviceContext) as Advised<Detail>[];

export function useRanks(move?: string, mark?: string): Rank[] {
  return useAdvice()
    .filter(({ parts, marks }) => (move && parts[0]?.move === move) || (mark && marks?.includes(mark)))
    .map(({ rank }) => rank);
}

export const rankName = (rank: Rank): string => (typeof rank === "number" ? t("rank", { n: rank }) : t(`rank.${rank}`));

export function RankSign({ rank }: { rank: Rank }): VNode {
  return (
    <b class="rank" data-sign={rank}>
      {typeof rank === "number" ? rank : <Icon path={rank === "better" ? icons.check : icons.close} />}
    </b>
  );
}

/** Goes inside a thing on the board, and outlines it. */
export function Ranks({ ranks }: { ranks: Rank[] }): VNode | null {
  if (ranks.length === 0) return null;
  return (
    <i class="ranks" data-rank={ranks[0]} aria-hidden="true">
      {ranks.map((rank) => (
        <RankSign key={rank} rank={rank} />
      ))}
    </i>
  );
}

/** Joins the phrases of several moves into one sentence. */
export function inTurn(phrases: string[]): string {
  const lowered = phrases.map((phrase, i) => (i === 0 ? phrase : phrase.charAt(0).toLowerCase() + phrase.slice(1)));
  return lowered.join(t("and-then"));
}
