import type { VNode } from "preact";
import { RankSign } from "../../kit/advice";
import { Icon, icons } from "../../kit/icon";
import type { LessonWords } from "../../kit/lessons";
import type { Course } from "./course";
import { t } from "./messages";

/** Keeps a figure on the line of its "points" or "pearls". */
const tied = (text: string): string => text.replace(/(\d) (?=p)/gi, "$1\u00a0");

/** What the lesson says at this step. It lies beside the board, never over it. */
export function Guide({ course, words: { t: say } }: { course: Course; words: LessonWords }): VNode {
  const { at, step, script, strayed, director } = course;
  const total = script.steps.length;
  const n = Math.min(at + 1, total);
  const waiting = step !== undefined && !director.busy.value;
  const retort = step && strayed.value && (say.has(`${step.id}.else`) ? say(`${step.id}.else`) : t("else"));
  return (
    <section class="guide paper" aria-label={t("lesson")} data-step={step?.id} data-strayed={retort ? "" : undefined}>
      <progress max={total} value={at} aria-label={t("progress", { n, of: total })} />
      <h2>{say("$title")}</h2>
      <p aria-live="polite">
        {tied(retort || say(step?.id ?? "$recap"))}
        {waiting && step.play && <span class="sr-only"> {say(`${step.id}.do`)}</span>}
      </p>
      <footer>
        {waiting && step.play && (
          <b class="guide-task" aria-hidden="true">
            <RankSign rank="cue" /> {say(`${step.id}.do`)}
          </b>
        )}
        <small aria-hidden="true">
          {n} / {total}
        </small>
        {waiting && !step.play && (
          <button type="button" class="button primary" data-next onClick={() => course.advance()}>
            {t(n === total ? "finish" : "next")} <Icon path={icons.next} />
          </button>
        )}
      </footer>
    </section>
  );
}
