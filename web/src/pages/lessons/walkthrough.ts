import { signal } from "@preact/signals";
import type { Offer, Schemas } from "../../api/types";
import { isMadeOf } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { Animator } from "../../table/animator";

export type Script = Schemas["Script"];
type Step = Schemas["ScriptStep"];

export const LEARNER = 0;

/** A learner's progress through a lesson. The script holds every position in advance, so this sends no request. */
export class Walkthrough {
  /** Its `settled` value is the number of steps that are done. */
  readonly animator: Animator<number>;
  /** Counts the times that the board was put back as a step has it. */
  readonly attempt = signal(0);
  /** The latest move tried was not the lesson's. */
  readonly wrongMove = signal(false);

  constructor(
    readonly script: Script,
    game: GameModule,
    opening = 0,
  ) {
    this.animator = new Animator(game, script.view, [], 0);
    this.open(opening);
  }

  get at(): number {
    return this.animator.settled.value;
  }

  /** Absent once the lesson is done. */
  get step(): Step | undefined {
    return this.script.steps[this.at];
  }

  /** Goes to the start of a step, or to the nearest that there is. */
  open(index: number): void {
    const at = Math.max(0, Math.min(Math.trunc(index) || 0, this.script.steps.length - 1));
    const frames = this.script.steps.slice(0, at).flatMap((step) => step.frames);
    this.animator.jumpTo(frames.at(-1)?.view ?? this.script.view, frames, at);
    this.wrongMove.value = false;
    this.attempt.value = this.attempt.peek() + 1;
  }

  /** Goes on if this is the lesson's move. Any other leaves the position alone. */
  try({ move }: Pick<Offer, "move">): void {
    const wanted = this.step?.play;
    if (!wanted || this.animator.busy.value) return;
    if (isMadeOf(move, wanted.parts)) {
      this.advance();
    } else {
      this.wrongMove.value = true;
      this.attempt.value = this.attempt.peek() + 1;
    }
  }

  advance(): void {
    const { at, step, animator } = this;
    if (!step || animator.busy.value) return;
    this.wrongMove.value = false;
    if (step.frames.length === 0) animator.jumpTo(animator.view.value, animator.log.value, at + 1);
    for (const frame of step.frames) {
      const last = frame === step.frames.at(-1);
      animator.show({ entry: frame, view: frame.view, settled: last ? at + 1 : at, own: last && frame.seat === LEARNER });
    }
  }
}
