import { signal } from "@preact/signals";
import { configureTable, fetchPresence, previewMove, propose, sendChat } from "../../api/tables";
import type { Schemas, Table, Topic } from "../../api/types";
import type { GameModule } from "../../kit/game";
import { ensureGuest } from "../../shell/guest";
import { showFailure, showMoveFailure } from "../../shell/notice";
import { type Outgoing, send, unsentAt } from "../../shell/outbox";
import { Animator } from "../../table/animator";
import { movesSinceLastOf } from "../../table/log/entries";
import { mySeats } from "../../table/seats";
import { Connection, type TableAndLog } from "./connection";
import { mergePresence, NO_PRESENCE, receivePresence } from "./presence";

/** A table being played or watched: what comes from the server goes to the animator, and the player's moves go back. */
export class LiveTable {
  readonly animator: Animator<Table>;
  /** The table as it stands, which the board may not be showing yet. */
  readonly latest;
  /** The clocks as the server last sent them, and when that was. */
  readonly clocks = signal<{ bySeat: Schemas["ClockView"][]; at: number }>({ bySeat: [], at: 0 });
  readonly presence = signal(NO_PRESENCE);
  readonly failure: Connection["failure"];
  /** The seq at which a move or an undo was sent. Nothing more is offered until the table has moved on. */
  private readonly sentAt = signal<number>();
  private readonly connection: Connection;

  constructor({ table, log }: TableAndLog, game: GameModule, onSeatsChanged: () => void) {
    this.animator = new Animator(game, table.view, log, table);
    this.latest = signal(table);
    this.update(table);
    this.connection = new Connection(table.id, table.seq, {
      step: (next) => {
        this.update(next);
        if (!next.step) return;
        const entry = { ...next.step, events: next.events };
        this.animator.show({ entry, view: next.view, settled: next, own: next.my_seats.includes(entry.seat) });
      },
      reset: (loaded) => {
        this.update(loaded.table);
        this.animator.jumpTo(loaded.table.view, loaded.log, loaded.table);
      },
      confirm: (same) => {
        // This device was signed out, or became someone else: what it shows is no longer its own.
        if (same.my_seats.join() !== this.latest.peek().my_seats.join()) onSeatsChanged();
        else this.update(same);
      },
      presence: (news) => (this.presence.value = receivePresence(this.presence.peek(), news)),
    });
    this.failure = this.connection.failure;
    const unsent = unsentAt(table.id);
    if (unsent) this.deliver(unsent);
  }

  get hasUnsent(): boolean {
    return unsentAt(this.latest.peek().id) !== undefined;
  }

  /** Whether the board shows the table as it stands, with nothing on its way. */
  get ready(): boolean {
    return !this.animator.busy.value && this.sentAt.value !== this.animator.settled.value.seq;
  }

  /** On a shared device, the seat whose move an undo or a take-back would erase, unless it is the one on show. */
  get otherMover(): number | undefined {
    const table = this.animator.settled.value;
    const mover = movesSinceLastOf(this.animator.log.value, mySeats(table))[0]?.seat;
    return mover === table.seat ? undefined : mover;
  }

  play(move: string): void {
    const { id, seq, seat } = this.animator.settled.value;
    this.send({ kind: "move", table: id, seq, seat, move });
  }

  async preview(move: string): Promise<Table | undefined> {
    const { id, seq, seat } = this.animator.settled.value;
    try {
      return await previewMove(id, { seq, seat, move });
    } catch (error) {
      showMoveFailure(error);
      return undefined;
    }
  }

  /** Whether this page made the step that led to a table. */
  madeHere({ seq }: Table): boolean {
    return this.sentAt.peek() === seq - 1;
  }

  undo(): void {
    const { id, seq } = this.animator.settled.value;
    this.send({ kind: "undo", table: id, seq });
  }

  restartTurn(): void {
    const { id, seq } = this.animator.settled.value;
    this.send({ kind: "restart", table: id, seq });
  }

  propose(topic: Topic): void {
    const { id, seq, seat, my_seats } = this.latest.peek();
    // On a shared device, a take-back is for whoever moved last.
    const body = { seq, topic, seat: my_seats.length === 1 ? seat : undefined };
    this.track(propose(id, body));
  }

  /** Takes in the answer to a request other than a move. If it fails it is not retried, since repeating it may not be safe. */
  track(request: Promise<Table>): void {
    request.then((table) => this.connection.receiveAnswer(table), showFailure);
  }

  async configure(settings: Schemas["SettingsRequest"]): Promise<void> {
    this.connection.receiveAnswer(await configureTable(this.latest.peek().id, settings));
    this.connection.check(); // a new name alone is no step
  }

  async sendChat(request: Schemas["MessageRequest"]): Promise<void> {
    if (this.latest.peek().my_seats.length === 0) await ensureGuest();
    const message = await sendChat(this.latest.peek().id, request);
    this.presence.value = mergePresence(this.presence.peek(), { ...this.presence.peek(), messages: [message] });
  }

  async loadEarlierChat(): Promise<void> {
    const oldest = () => this.presence.peek().messages[0]?.id;
    const before = oldest();
    const page = await fetchPresence(this.latest.peek().id, before);
    if (oldest() === before) this.presence.value = mergePresence(this.presence.peek(), page);
  }

  close(): void {
    this.connection.close();
    this.animator.skip();
  }

  private update(table: Table): void {
    this.latest.value = table;
    if (table.clocks) this.clocks.value = { bySeat: table.clocks, at: Date.now() };
  }

  private send(outgoing: Outgoing): void {
    if (this.ready) this.deliver(outgoing);
  }

  private async deliver(outgoing: Outgoing): Promise<void> {
    this.sentAt.value = outgoing.seq;
    const table = await send(outgoing, (error) => this.connection.fail(error));
    if (table) return this.connection.receiveAnswer(table);
    this.sentAt.value = undefined;
    this.connection.check();
  }
}
