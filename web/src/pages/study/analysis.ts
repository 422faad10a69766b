import { effect, signal, untracked } from "@preact/signals";
import { showPosition } from "../../api/analysis";
import { retry } from "../../api/retry";
import type { LogEntry, Schemas } from "../../api/types";
import type { GameModule, Preview } from "../../kit/game";
import { showFailure, showMoveFailure } from "../../shell/notice";
import { Animator } from "../../table/animator";
import { type Cursor, entryOf, OPEN, type PointOfView, type Side, sideOf } from "./cursor";
import type { Draft } from "./draft";
import type { Step, Stride } from "./tree";

/** A position that is on the board. */
export interface Shown {
  cursor: Cursor;
  step: Step;
  side: Side;
  board: Schemas["Board"];
}

/** Nothing is final on the analysis board, so no move is marked so. */
function undoable(board: Schemas["Board"]): Schemas["Board"] {
  const plain = (offers: Schemas["Offer"][]) => offers.map((offer) => ({ ...offer, final: false }));
  return { ...board, moves: plain(board.moves), plans: plain(board.plans) };
}

async function fetchShown(draft: Draft, game: GameModule, cursor: Cursor): Promise<Shown> {
  const step = draft.tree.nearest(cursor.step);
  const side = sideOf(step, cursor, game.secrets !== undefined);
  return {
    cursor,
    step,
    side,
    board: undoable(await showPosition({ position: draft.positionOf(step), ...side }, draft.source.host)),
  };
}

/** Moves through a study: it has each position drawn by a host, and hands it to the animator. */
export class Analysis {
  readonly animator: Animator<Shown>;
  /** Where the player has asked to be, which the board may not be showing yet. */
  readonly cursor;
  private readonly moving = signal(false);
  private latest: Shown;
  private fetching = false;
  private readonly entries = new Map<PointOfView, WeakMap<Step["position"], LogEntry>>();
  private readonly closed = new AbortController();

  static async open(draft: Draft, game: GameModule, cursor: Cursor): Promise<Analysis> {
    return new Analysis(draft, game, await fetchShown(draft, game, cursor));
  }

  private constructor(
    readonly draft: Draft,
    private readonly game: GameModule,
    first: Shown,
  ) {
    this.latest = first;
    this.cursor = signal(first.cursor);
    this.animator = new Animator(game, first.board.view, this.logTo(first), first);
  }

  /** Follows the edits of other tabs, and leaves a step that is removed. It gives the function that stops it. */
  watch(): () => void {
    let path: Step[] = [];
    const stop = effect(() => {
      const { tree, behind } = this.draft;
      const { step } = this.cursor.value;
      if (behind) untracked(() => this.keepTrying(() => this.draft.catchUp()));
      else if (tree.step(step)) path = tree.pathTo(tree.nearest(step));
      else untracked(() => this.goTo((path.findLast(({ id }) => tree.step(id)) ?? tree.start).id));
    });
    return () => {
      stop();
      this.closed.abort();
      this.animator.skip();
    };
  }

  /** The step that the player has asked for. */
  get step(): Step {
    return this.draft.tree.nearest(this.cursor.value.step);
  }

  /** Whether the board shows that step, with nothing on its way. */
  get ready(): boolean {
    return !this.moving.value && !this.animator.busy.value && this.animator.settled.value.cursor === this.cursor.value;
  }

  goTo(step: number): void {
    this.moveTo({ step, view: this.cursor.peek().view });
  }

  stride(stride: Stride): void {
    const to = this.draft.tree.destinations(this.step)[stride];
    if (to) this.goTo(to.id);
  }

  moveTo(cursor: Cursor): void {
    this.cursor.value = cursor;
    this.follow();
  }

  async play(move: string): Promise<void> {
    if (!this.ready) return;
    const { step, side, cursor } = this.animator.settled.peek();
    this.moving.value = true;
    try {
      const reached = await this.draft.play(step, side.seat, move, side.dealt_for);
      if (this.cursor.peek() === cursor) this.goTo(reached);
    } catch (error) {
      showMoveFailure(error);
    } finally {
      this.moving.value = false;
    }
  }

  preview(move: string): Promise<Preview | undefined> {
    const { step, side } = this.animator.settled.peek();
    const request = { position: this.draft.positionOf(step), ...side, preview: move };
    return showPosition(request, this.draft.source.host).then(undoable, (error: unknown) => void showMoveFailure(error));
  }

  /** Each entry is made once, so that the log need not word it again. */
  logOf(line: Step[], view: PointOfView): LogEntry[] {
    const known = this.entries.get(view) ?? new WeakMap<Step["position"], LogEntry>();
    this.entries.set(view, known);
    return line.map((step, i) => {
      const entry = known.get(step.position) ?? entryOf(step, i + 1, view);
      known.set(step.position, entry);
      return entry;
    });
  }

  private logTo({ step, cursor }: Shown): LogEntry[] {
    return this.logOf(this.draft.tree.pathTo(step), cursor.view);
  }

  private async keepTrying<T>(attempt: () => Promise<T>): Promise<T | undefined> {
    const { signal: closed } = this.closed;
    return retry(attempt, closed, showFailure).catch((error: unknown) => void (closed.aborted || showFailure(error)));
  }

  /** Asks for one position at a time, so that a key which is held down skips those that there is no time to show. */
  private async follow(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    while (this.latest.cursor !== this.cursor.peek()) {
      const next = await this.keepTrying(() => fetchShown(this.draft, this.game, this.cursor.peek()));
      if (next) this.show(next);
      else this.cursor.value = this.latest.cursor;
    }
    this.fetching = false;
  }

  private show(next: Shown): void {
    const { step, cursor, side } = this.latest;
    const log = this.logTo(next);
    this.latest = next;
    if (next.step.parent === step.id && next.cursor.view === cursor.view && !this.animator.busy.peek()) {
      const entry = entryOf(next.step, log.length, side.open ? OPEN : side.seat);
      this.animator.show({ entry, view: next.board.view, settled: next, own: true });
    } else {
      this.animator.jumpTo(next.board.view, log, next);
    }
  }
}
