import type { VNode } from "preact";
import { RankSign } from "../../kit/board/advice";
import type { LessonWords } from "../../kit/lessons";
import { Icon, icons } from "../../kit/ui/icon";
import { t } from "./messages";
import type { Walkthrough } from "./walkthrough";

/** Keeps a figure on the line of its "points" or "pearls". */
const withNoBreakSpaces = (text: string): string => text.replace(/(\d) (?=p)/gi, "$1\u00a0");

/** What the lesson says at this step. It lies beside the board, never over it. */
export function Guide({ walkthrough, words: { t: say } }: { walkthrough: Walkthrough; words: LessonWords }): VNode {
  const { at, step, script, wrongMove, animator } = walkthrough;
  const total = script.steps.length;
  const n = Math.min(at + 1, total);
  const waiting = step !== undefined && !animator.busy.value;
  const correction = step && wrongMove.value && (say.has(`${step.id}.else`) ? say(`${step.id}.else`) : t("else"));
  return (
    <section class="guide paper" aria-label={t("lesson")} data-step={step?.id} data-wrong-move={correction ? "" : undefined}>
      <progress max={total} value={at} aria-label={t("progress", { n, of: total })} />
      <h2>{say("$title")}</h2>
      <p aria-live="polite">
        {withNoBreakSpaces(correction || say(step?.id ?? "$recap"))}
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
          <button type="button" class="button primary" data-next={n} onClick={() => walkthrough.advance()}>
            {t(n === total ? "finish" : "next")} <Icon path={icons.next} />
          </button>
        )}
      </footer>
    </section>
  );
}
