import type { VNode } from "preact";
import type { Result } from "../../api/types";
import { Dialog } from "../../kit/dialog";
import type { GameModule } from "../../kit/game";
import { ScoreTable, useCounting } from "../../kit/score-table";
import { openTable } from "../guest";
import type { ListedLesson } from "../lesson-link";
import { lessonPath } from "../lesson-progress";
import { t as app } from "../messages";
import { useAction } from "../notice";
import { Link } from "../router";
import { verdict, winningSides } from "../verdict";
import { type Course, LEARNER } from "./course";
import { t } from "./messages";

interface SummaryProps {
  course: Course;
  lesson: ListedLesson;
  following?: ListedLesson;
  game: GameModule;
  names: string[];
  /** The table to go back to. */
  table?: string;
  onClose: () => void;
}

function Scores({ course, game, names, result }: Pick<SummaryProps, "course" | "game" | "names"> & { result: Result }): VNode {
  const sheet = game.score(course.director.view.value, result);
  const counted = useCounting(sheet.parts.length);
  const done = counted > sheet.parts.length;
  return (
    <>
      <p class={`verdict ${done && result.winners.includes(LEARNER) ? "verdict-won" : ""}`} role="status">
        {done && verdict(result, names, [LEARNER])}
      </p>
      <ScoreTable sheet={sheet} names={names} totals={result.scores} winners={winningSides(result)} counted={counted} />
    </>
  );
}

/** The end of a lesson: the score if the game is over, what to remember, and where to go next. */
export function Summary(props: SummaryProps): VNode {
  const { course, lesson, following, table, onClose } = props;
  const { game, players, options, result } = course.script;
  const [busy, run] = useAction();
  const seats = Array.from({ length: players }, (_, seat) => (seat === LEARNER ? "me" : "bot:easy"));
  return (
    <Dialog title={result ? app("end.title") : t("done")} class="paper ending lesson-summary" onClose={onClose}>
      {result && <Scores {...props} result={result} />}
      <p>{lesson.t("$recap")}</p>
      <div class="buttons">
        {table ? (
          <Link to={`/t/${table}`} class="button primary">
            {t("table")}
          </Link>
        ) : (
          <button
            type="button"
            class="button primary"
            disabled={busy}
            onClick={() => run(() => openTable({ game, seats, options }))}
          >
            {t(players === 1 ? "play.solo" : "play")}
          </button>
        )}
        {following && (
          <Link to={lessonPath(game, following.id, table)} class="button following">
            {t("following", { title: following.t("$title") })}
          </Link>
        )}
        <button type="button" class="button" onClick={() => course.open(0)}>
          {t("again")}
        </button>
        <Link to={lessonPath(game, undefined, table)} class="button">
          {t("all")}
        </Link>
      </div>
    </Dialog>
  );
}
