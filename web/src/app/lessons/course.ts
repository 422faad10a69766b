import { signal } from "@preact/signals";
import type { Offer, Schemas } from "../../api/types";
import { isMadeOf } from "../../kit/advice";
import type { GameModule } from "../../kit/game";
import { Director } from "../director";

export type Script = Schemas["Script"];
type Step = Schemas["ScriptStep"];

export const LEARNER = 0;

/** A learner's way through a script, which the server has already played: nothing here asks it anything. */
export class Course {
  /** It settles on the number of steps that are done. */
  readonly director: Director<number>;
  /** Counts the times that the board was put back as a step has it. */
  readonly attempt = signal(0);
  /** The latest move tried was not the lesson's. */
  readonly strayed = signal(false);

  constructor(
    readonly script: Script,
    game: GameModule,
    opening = 0,
  ) {
    this.director = new Director(game, script.view, [], 0);
    this.open(opening);
  }

  get at(): number {
    return this.director.settled.value;
  }

  /** Absent once the lesson is done. */
  get step(): Step | undefined {
    return this.script.steps[this.at];
  }

  /** Goes to the start of a step, or to the nearest that there is. */
  open(index: number): void {
    const at = Math.max(0, Math.min(Math.trunc(index) || 0, this.script.steps.length - 1));
    const frames = this.script.steps.slice(0, at).flatMap((step) => step.frames);
    this.director.cut(frames.at(-1)?.view ?? this.script.view, frames, at);
    this.strayed.value = false;
    this.attempt.value = this.attempt.peek() + 1;
  }

  /** Goes on if this is the lesson's move. Any other leaves the position alone. */
  try({ move }: Pick<Offer, "move">): void {
    const wanted = this.step?.play;
    if (!wanted || this.director.busy.value) return;
    if (isMadeOf(move, wanted.parts)) {
      this.advance();
    } else {
      this.strayed.value = true;
      this.attempt.value = this.attempt.peek() + 1;
    }
  }

  advance(): void {
    const { at, step, director } = this;
    if (!step || director.busy.value) return;
    this.strayed.value = false;
    if (step.frames.length === 0) director.cut(director.view.value, director.story.value, at + 1);
    for (const frame of step.frames) {
      const last = frame === step.frames.at(-1);
      director.show({ entry: frame, view: frame.view, settled: last ? at + 1 : at, own: last && frame.seat === LEARNER });
    }
  }
}
