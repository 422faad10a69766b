import "./coach.css";
import type { VNode } from "preact";
import type { Schemas } from "../api/types";
import { type Advised, RankSign, rankName } from "../kit/advice";
import type { GameModule } from "../kit/game";
import { advised, percent } from "./advise";
import { t } from "./coach-messages";
import { Link } from "./router";

export type Mistake = Schemas["Mistake"];

/** The better move, then the one that was played. */
export function adviceOf(mistake: Mistake, game: GameModule, names: string[]): Advised[] {
  return (["better", "played"] as const).map((rank) => advised(game, rank, mistake[rank].parts, mistake.view, names));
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

/** Says in words what the replay's board is showing. */
export function MistakePanel({ id, mistake, advice }: { id: string; mistake: Mistake; advice: Advised[] }): VNode {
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
        <li>
          <Link to={`/t/${id}/review`} class="advised">
            {t("review.back")}
          </Link>
        </li>
      </ol>
    </section>
  );
}
