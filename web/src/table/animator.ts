import { batch, signal } from "@preact/signals";
import type { LogEntry } from "../api/types";
import { atAnimationSpeed, FLIGHT_TIME, prepareFlights } from "../kit/board/motion";
import type { GameModule } from "../kit/game";

/** A step to show: its log entry, the view that it leads to, and the value that `settled` takes once it has been shown. */
interface QueuedStep<Settled> {
  entry: LogEntry;
  view: unknown;
  settled: Settled;
  /** The viewer made this move and knows what it does, so there is no pause after its last event. */
  own?: boolean;
}

/** With more steps than this waiting, the oldest are not animated. */
const LONGEST_BACKLOG = 24;

/** Shows steps one at a time, event by event, slowly enough to be followed. The player may skip ahead. */
export class Animator<Settled> {
  /** What is on the board, which may be part of the way through a step. */
  readonly view;
  readonly log;
  /** The caller’s value for the latest step whose animation has ended. In a live game, it is the table after that step. */
  readonly settled;
  readonly busy = signal(false);
  private queue: QueuedStep<Settled>[] = [];
  private skipping = false;
  private wake = () => {};

  constructor(
    private readonly game: GameModule,
    view: unknown,
    log: LogEntry[],
    settled: Settled,
  ) {
    this.view = signal(view);
    this.log = signal(log);
    this.settled = signal(settled);
  }

  show(step: QueuedStep<Settled>): void {
    this.queue.push(step);
    if (!this.busy.peek()) this.run();
  }

  skip(): void {
    this.skipping = this.busy.peek();
    this.wake();
  }

  /** Shows a view at once, and drops the steps that were waiting. */
  jumpTo(view: unknown, log: LogEntry[], settled: Settled): void {
    this.queue = [];
    this.wake();
    this.settle(view, log, settled);
  }

  private settle(view: unknown, log: LogEntry[], settled: Settled): void {
    batch(() => {
      this.view.value = view;
      this.log.value = log;
      this.settled.value = settled;
    });
  }

  private async run(): Promise<void> {
    this.busy.value = true;
    for (let step = this.queue[0]; step; step = this.queue[0]) {
      const before = this.log.peek();
      // A bug in an animation must not keep the step's real view from reaching the board.
      if (!this.shouldSkip()) await this.animateStep(step, before).catch(reportError);
      if (this.queue[0] !== step) continue;
      this.queue.shift();
      this.settle(step.view, [...before, step.entry], step.settled);
    }
    this.skipping = false;
    this.busy.value = false;
  }

  private shouldSkip(): boolean {
    return (
      this.skipping || atAnimationSpeed(1) === 0 || document.hidden || this.queue.length > LONGEST_BACKLOG || !this.view.peek()
    );
  }

  private async animateStep(step: QueuedStep<Settled>, before: LogEntry[]): Promise<void> {
    const { entry } = step;
    for (const [i, event] of entry.events.entries()) {
      if (this.shouldSkip() || this.queue[0] !== step) return;
      const { view, flights = [], pause = 0 } = this.game.animate(this.view.peek(), event, step.view);
      const launch = prepareFlights(flights);
      batch(() => {
        this.view.value = view;
        this.log.value = [...before, { ...entry, events: entry.events.slice(0, i + 1) }];
      });
      requestAnimationFrame(launch);
      const noPause = step.own && i === entry.events.length - 1;
      await this.sleep(atAnimationSpeed((flights.length > 0 ? FLIGHT_TIME : 0) + (noPause ? 0 : pause)));
    }
  }

  private sleep(milliseconds: number): Promise<void> {
    return new Promise((resume) => {
      this.wake = resume;
      setTimeout(resume, milliseconds);
    });
  }
}
