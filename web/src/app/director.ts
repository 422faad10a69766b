import { batch, signal } from "@preact/signals";
import type { LogEntry } from "../api/types";
import type { GameModule } from "../kit/game";
import { FLIGHT_TIME, paced, prepareFlights } from "../kit/motion";

/** A step to show: its heading and events, the view that it leads to, and whatever goes with that view. */
interface Scene<Settled> {
  entry: LogEntry;
  view: unknown;
  settled: Settled;
  /** The viewer made this move, so its own part needs no time to sink in. */
  own?: boolean;
}

/** With more steps than this waiting, the oldest are not acted out. */
const LONGEST_BACKLOG = 24;

/** Shows steps one at a time, event by event, at a pace that can be followed and skipped. */
export class Director<Settled> {
  /** What is on the board, which may be part of the way through a step. */
  readonly view;
  readonly story;
  /** What went with the latest step that has been shown whole. */
  readonly settled;
  readonly busy = signal(false);
  private queue: Scene<Settled>[] = [];
  private skipping = false;
  private wake = () => {};

  constructor(
    private readonly game: GameModule,
    view: unknown,
    story: LogEntry[],
    settled: Settled,
  ) {
    this.view = signal(view);
    this.story = signal(story);
    this.settled = signal(settled);
  }

  show(scene: Scene<Settled>): void {
    this.queue.push(scene);
    if (!this.busy.peek()) this.run();
  }

  skip(): void {
    this.skipping = this.busy.peek();
    this.wake();
  }

  /** Jumps to a moment, dropping whatever was waiting. */
  cut(view: unknown, story: LogEntry[], settled: Settled): void {
    this.queue = [];
    this.wake();
    this.settle(view, story, settled);
  }

  private settle(view: unknown, story: LogEntry[], settled: Settled): void {
    batch(() => {
      this.view.value = view;
      this.story.value = story;
      this.settled.value = settled;
    });
  }

  private async run(): Promise<void> {
    this.busy.value = true;
    for (let scene = this.queue[0]; scene; scene = this.queue[0]) {
      const before = this.story.peek();
      // The step's own view is the truth, so a flaw in acting it out must not keep it from the board.
      if (!this.hurried()) await this.actOut(scene, before).catch(reportError);
      if (this.queue[0] !== scene) continue;
      this.queue.shift();
      this.settle(scene.view, [...before, scene.entry], scene.settled);
    }
    this.skipping = false;
    this.busy.value = false;
  }

  private hurried(): boolean {
    return this.skipping || paced(1) === 0 || document.hidden || this.queue.length > LONGEST_BACKLOG || !this.view.peek();
  }

  private async actOut(scene: Scene<Settled>, before: LogEntry[]): Promise<void> {
    const { entry } = scene;
    for (const [i, event] of entry.events.entries()) {
      if (this.hurried() || this.queue[0] !== scene) return;
      const { view, flights = [], pause = 0 } = this.game.stage(this.view.peek(), event, scene.view);
      const launch = prepareFlights(flights);
      batch(() => {
        this.view.value = view;
        this.story.value = [...before, { ...entry, events: entry.events.slice(0, i + 1) }];
      });
      requestAnimationFrame(launch);
      const brisk = scene.own && i === entry.events.length - 1;
      await this.sleep(paced((flights.length > 0 ? FLIGHT_TIME : 0) + (brisk ? 0 : pause)));
    }
  }

  private sleep(milliseconds: number): Promise<void> {
    return new Promise((resume) => {
      this.wake = resume;
      setTimeout(resume, milliseconds);
    });
  }
}
