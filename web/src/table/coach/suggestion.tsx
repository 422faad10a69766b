import "./coach.css";
import type { ComponentChildren, VNode } from "preact";
import type { Offer, Schemas } from "../../api/types";
import { type Advised, RankSign, rankName } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { Icon, icons } from "../../kit/ui/icon";
import { advised } from "./advise";
import { type Explanation, explained, Outlook, Why } from "./outlook";

const RANKS = [1, 2, 3] as const;

/** One of the coach's best few moves, in words. */
export interface Hint extends Advised {
  offer: Offer;
  outlook: Schemas["Outlook"];
  why?: Explanation;
}

export function hintsOf(found: Schemas["Suggestion"][], game: GameModule, view: unknown, names: string[]): Hint[] {
  return RANKS.flatMap((rank, i) => {
    const suggestion = found[i];
    const last = suggestion?.parts.at(-1);
    if (!suggestion || !last) return [];
    const { move, parts, why } = suggestion;
    const offer = { ...(parts.find(({ fatal }) => fatal) ?? last), move, final: last.final };
    return { ...advised(game, rank, parts, view, names), offer, outlook: suggestion, why: explained(game, why, view, names) };
  });
}

interface HintCardProps {
  hint: Hint;
  play(offer: Offer): void;
  children?: ComponentChildren;
}

export function HintCard({ hint: { rank, text, offer, outlook, why }, play, children }: HintCardProps): VNode {
  return (
    <button type="button" class="advised" title={rankName(rank)} onClick={() => play(offer)}>
      <RankSign rank={rank} />
      <span>
        {text} {offer.final && <Icon path={icons.final} class="final-mark" />}
        <Why why={why} />
        <Outlook {...outlook} />
        {children}
      </span>
    </button>
  );
}
