import "./coach.css";
import type { VNode } from "preact";
import type { Schemas, Table } from "../../api/types";
import { type Advised, RankSign, rankName } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { advised, percent } from "./advise";
import { t } from "./messages";

export type Mistake = Schemas["Mistake"];

/** The better move, then the one that was played. */
export function adviceOf(mistake: Mistake, game: GameModule, names: string[]): Advised[] {
  return (["better", "played"] as const).map((rank) => advised(game, rank, mistake[rank].parts, mistake.view, names));
}

/** The replay at the moment before a mistake, as its player saw it. */
export const mistakePath = (id: string, { seq, seat }: Mistake): string => `/t/${id}/replay?step=${seq - 1}&seat=${seat}&coach`;

/** The order of a review's list: the viewer's own mistakes first. */
export function ownFirst(mistakes: Mistake[], { my_seats }: Pick<Table, "my_seats">): Mistake[] {
  const isMine = ({ seat }: Mistake) => Number(my_seats.includes(seat));
  return mistakes.toSorted((a, b) => isMine(b) - isMine(a));
}

export function AdvisedMove({ rank, text }: Advised): VNode {
  return (
    <span class="advised">
      <RankSign rank={rank} />
      <span>
        <small>{rankName(rank)}</small> {text}
      </span>
    </span>
  );
}

interface MistakePanelProps {
  review: { id: string; mistakes: Mistake[] };
  mistake: Mistake;
  advice: Advised[];
}

/** Says in words what the replay's board is showing. */
export function MistakePanel({ review: { id, mistakes }, mistake, advice }: MistakePanelProps): VNode {
  const next = mistakes[mistakes.indexOf(mistake) + 1];
  return (
    <section class="coach" aria-label={t("review")}>
      <header>
        <h2>{t("review.cost", { chance: percent(mistake.cost) })}</h2>
      </header>
      <ol>
        {advice.map((move) => (
          <li key={move.rank}>
            <AdvisedMove {...move} />
          </li>
        ))}
        <li class="mistake-links">
          <a href={`/t/${id}/review`} class="advised">
            {t("review.back")}
          </a>
          {next && (
            <a href={mistakePath(id, next)} class="advised">
              {t("review.next")}
            </a>
          )}
        </li>
      </ol>
    </section>
  );
}
