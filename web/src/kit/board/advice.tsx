// How the coach's moves show on a board. A game says a move in words and names the things that it touches; every Spot and
// Answer that plays it, or that bears one of those names, then shows its rank.
import "./advice.css";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../../api/types";
import { t } from "../i18n/messages";
import { Icon, icons } from "../ui/icon";

/** A hint's place among the best, a review's two moves, or a lesson's move. The tap that ends that one is the "cue". */
export type Rank = 1 | 2 | 3 | "better" | "played" | "lesson" | "cue";

/** How a game describes a move, or several played as one. */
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

/** Whether a batch is made of these moves. Their order is free, as that of the cards in a payment is. */
export const isMadeOf = (batch: string, parts: Offer[]): boolean =>
  String(batch.split("; ").toSorted()) === String(parts.map(({ move }) => move).toSorted());

/** The ranks of a thing on the board. A lesson lights it only while a tap on it is a step forward: `next` says so. */
export function useRanks(move?: string, mark?: string, next = true): Rank[] {
  return useAdvice().flatMap(({ rank, parts, marks }) => {
    const touched = (move && parts[0]?.move === move) || (mark && marks?.includes(mark));
    if (rank !== "lesson") return touched ? rank : [];
    if (!next || parts.length === 0) return [];
    return move && isMadeOf(move, parts) ? "cue" : touched ? rank : [];
  });
}

export const rankName = (rank: Rank): string =>
  typeof rank === "number" ? t("rank", { n: rank }) : t(`rank.${rank === "lesson" ? "cue" : rank}`);

const signs = { better: icons.check, played: icons.close, lesson: icons.tap, cue: icons.tap };

export function RankSign({ rank }: { rank: Rank }): VNode {
  return (
    <b class="rank" data-sign={rank}>
      {typeof rank === "number" ? rank : <Icon path={signs[rank]} />}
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
