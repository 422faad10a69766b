import "./coach.css";
import type { ComponentChildren, VNode } from "preact";
import type { Offer, Schemas, Table } from "../../api/types";
import { type Advised, RankSign, rankName } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { advised, percent } from "./advise";
import { t } from "./messages";
import { type Explanation, explained, Outlook, Why } from "./outlook";

export type Mistake = Schemas["Mistake"];

/** One of a mistake's two moves. The oldest reviews have no outlook and no reason. */
export interface JudgedMove extends Advised {
  outlook?: Schemas["Outlook"];
  why?: Explanation;
}

/** The better move, then the one that was played. */
export function adviceOf(mistake: Mistake, game: GameModule, names: string[]): [better: JudgedMove, played: JudgedMove] {
  const { view, outlooks, why } = mistake;
  const judged = (rank: "better" | "played") => ({
    ...advised(game, rank, mistake[rank].parts, view, names),
    outlook: outlooks?.[rank],
    why: why?.good === (rank === "better") ? explained(game, why, view, names) : undefined,
  });
  return [judged("better"), judged("played")];
}

/** The replay at the moment before a mistake, as its player saw it. */
export const mistakePath = (id: string, { seq, seat }: Mistake): string => `/t/${id}/replay?step=${seq - 1}&seat=${seat}&coach`;

/** The same moment, with the better move to be found. */
export const practicePath = (id: string, { seq }: Mistake): string => `/t/${id}/practice?step=${seq}`;

/** The same moment, on the analysis board. */
export const analysisPath = (id: string, { seq, seat }: Mistake): string => `/t/${id}/analysis?step=${seq - 1}&view=${seat}`;

/** The order of a review's list: the viewer's own mistakes first. */
export function ownFirst(mistakes: Mistake[], { my_seats }: Pick<Table, "my_seats">): Mistake[] {
  const isMine = ({ seat }: Mistake) => Number(my_seats.includes(seat));
  return mistakes.toSorted((a, b) => isMine(b) - isMine(a));
}

/**
 * Some advised moves are drawn only while they are offered, so a board that shows a mistake offers them. None is marked as
 * final: nothing is played there, and beside a judged move the mark would read as part of the judgement.
 */
export function shownOffers(advice: Advised[]): Offer[] {
  const firsts = advice.flatMap(({ parts }) => parts.slice(0, 1));
  return firsts.filter(({ move }, i) => i === 0 || move !== firsts[0]?.move).map((offer) => ({ ...offer, final: false }));
}

export function AdvisedMove({ rank, text, outlook, why }: JudgedMove): VNode {
  return (
    <span class="advised">
      <RankSign rank={rank} />
      <span>
        <small class="rank-name">{rankName(rank)}</small> {text}
        <Why why={why} />
        {outlook && <Outlook {...outlook} />}
      </span>
    </span>
  );
}

interface MistakePanelProps {
  mistake: Mistake;
  moves: JudgedMove[];
  /** The links that lead on. */
  children: ComponentChildren;
}

/** Says in words what the board is showing. */
export function MistakePanel({ mistake, moves, children }: MistakePanelProps): VNode {
  return (
    <section class="coach" aria-label={t("review")}>
      <header>
        <h2>{t("review.cost", { chance: percent(mistake.cost) })}</h2>
      </header>
      <ol>
        {moves.map((move) => (
          <li key={move.rank}>
            <AdvisedMove {...move} />
          </li>
        ))}
        <li class="mistake-links">{children}</li>
      </ol>
    </section>
  );
}
