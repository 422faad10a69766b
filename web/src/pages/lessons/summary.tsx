import type { VNode } from "preact";
import type { Result } from "../../api/types";
import { ScoreTable, useCounting } from "../../kit/board/score-table";
import type { GameModule } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import { t as app } from "../../shell/messages";
import { useAction } from "../../shell/notice";
import { useOpenTable } from "../../shell/open-table";
import type { ListedLesson } from "../../table/lessons/lesson-link";
import { lessonPath } from "../../table/lessons/lesson-progress";
import { resultText, winningSides } from "../../table/result";
import { t } from "./messages";
import { LEARNER, type Walkthrough } from "./walkthrough";

interface SummaryProps {
  walkthrough: Walkthrough;
  lesson: ListedLesson;
  following?: ListedLesson;
  game: GameModule;
  names: string[];
  /** The table to go back to. */
  table?: string;
  onClose: () => void;
}

function Scores({
  walkthrough,
  game,
  names,
  result,
}: Pick<SummaryProps, "walkthrough" | "game" | "names"> & { result: Result }): VNode {
  const sheet = game.score(walkthrough.animator.view.value, result);
  const counted = useCounting(sheet.parts.length);
  const done = counted > sheet.parts.length;
  return (
    <>
      <p class={`result-text ${done && result.winners.includes(LEARNER) ? "result-won" : ""}`} role="status">
        {done && resultText(result, names, [LEARNER])}
      </p>
      <ScoreTable sheet={sheet} names={names} totals={result.scores} winners={winningSides(result)} counted={counted} />
    </>
  );
}

/** The end of a lesson: the score if the game is over, what to remember, and where to go next. */
export function Summary(props: SummaryProps): VNode {
  const { walkthrough, lesson, following, table, onClose } = props;
  const { game, players, options, result } = walkthrough.script;
  const openTable = useOpenTable();
  const [busy, run] = useAction();
  const seats = Array.from({ length: players }, (_, seat) => (seat === LEARNER ? "me" : "bot:easy"));
  return (
    <Dialog
      title={result ? app("end.title") : t("done")}
      class={`paper lesson-summary ${result ? "ending" : ""}`}
      onClose={onClose}
    >
      {result && <Scores {...props} result={result} />}
      <p>{lesson.t("$recap")}</p>
      <div class="buttons">
        {table ? (
          <a href={`/t/${table}`} class="button primary">
            {t("table")}
          </a>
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
          <a href={lessonPath(game, following.id, table)} class="button following">
            {t("following", { title: following.t("$title") })}
          </a>
        )}
        <button type="button" class="button" onClick={() => walkthrough.open(0)}>
          {t("again")}
        </button>
        <a href={lessonPath(game, undefined, table)} class="button">
          {t("all")}
        </a>
      </div>
    </Dialog>
  );
}
