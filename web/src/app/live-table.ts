import { type ReadonlySignal, signal } from "@preact/signals";
import type { Schemas, Table, Topic } from "../api/types";
import type { GameModule } from "../kit/game";
import { answer, api, atTable } from "./api";
import { NO_COMPANY, withNews } from "./company";
import { Connection, type Snapshot } from "./connection";
import { Director } from "./director";
import { introduce } from "./guest";
import { report, reportMove } from "./notice";

/** A table being played or watched: what comes from the server goes to the director, and the player's moves go back. */
export class LiveTable {
  readonly director: Director<Table>;
  /** The table as it stands, which the board may not be showing yet. */
  readonly latest;
  /** The server's last word on the clocks, and when it came. */
  readonly clocks = signal<{ dials: Schemas["Dial"][]; at: number }>({ dials: [], at: 0 });
  readonly company = signal(NO_COMPANY);
  readonly online: ReadonlySignal<boolean>;
  /** The seq at which a move or an undo was sent. Nothing more is offered until the table has moved on. */
  private readonly sentAt = signal<number>();
  private readonly connection: Connection;

  constructor({ table, story }: Snapshot, game: GameModule, onEstranged: () => void) {
    this.director = new Director(game, table.view, story, table);
    this.latest = signal(table);
    this.learn(table);
    this.connection = new Connection(table.id, table.seq, {
      step: (next) => {
        this.learn(next);
        if (!next.step) return;
        const entry = { ...next.step, events: next.events };
        this.director.show({ entry, view: next.view, settled: next, own: next.my_seats.includes(entry.seat) });
      },
      reset: (snapshot) => {
        this.learn(snapshot.table);
        this.director.cut(snapshot.table.view, snapshot.story, snapshot.table);
      },
      confirm: (same) => {
        // This device was signed out, or became someone else: what it shows is no longer its own.
        if (same.my_seats.join() !== this.latest.peek().my_seats.join()) onEstranged();
        else this.learn(same);
      },
      company: (news) => (this.company.value = withNews(this.company.peek(), news)),
    });
    this.online = this.connection.online;
  }

  /** Whether the board shows the table as it stands, with nothing on its way. */
  get ready(): boolean {
    return !this.director.busy.value && this.sentAt.value !== this.director.settled.value.seq;
  }

  play(move: string): void {
    const { id, seq, seat } = this.director.settled.value;
    this.send(seq, () => answer(api.POST("/api/v1/tables/{id}/moves", { params: atTable(id), body: { seq, seat, move } })));
  }

  async preview(move: string): Promise<Table | undefined> {
    const { id, seq, seat } = this.director.settled.value;
    try {
      return await answer(api.POST("/api/v1/tables/{id}/preview", { params: atTable(id), body: { seq, seat, move } }));
    } catch (error) {
      reportMove(error);
      return undefined;
    }
  }

  /** Whether this page made the step that led to a table. */
  madeHere({ seq }: Table): boolean {
    return this.sentAt.peek() === seq - 1;
  }

  undo(reach: "undo" | "restart"): void {
    const { id, seq } = this.director.settled.value;
    this.send(seq, () => answer(api.POST(`/api/v1/tables/{id}/${reach}`, { params: atTable(id), body: { seq } })));
  }

  propose(topic: Topic): void {
    const { id, seq, seat, my_seats } = this.latest.peek();
    // On a shared device, a take-back is for whoever moved last.
    const body = { seq, topic, seat: my_seats.length === 1 ? seat : undefined };
    this.act(answer(api.POST("/api/v1/tables/{id}/propose", { params: atTable(id), body })));
  }

  conduct(deed: "resume" | "resign" | "return"): void {
    const { id, seat } = this.latest.peek();
    this.act(
      answer(api.POST(`/api/v1/tables/{id}/${deed}`, { params: { ...atTable(id), query: deed === "resign" ? { seat } : {} } })),
    );
  }

  /** Follows a request that is no move. It is not sent again: the player is told, and decides. */
  act(request: Promise<Table>): void {
    request.then((table) => this.connection.take(table), report);
  }

  async say(text: string): Promise<void> {
    if (this.latest.peek().my_seats.length === 0) await introduce();
    const message = await answer(
      api.POST("/api/v1/tables/{id}/chat", { params: atTable(this.latest.peek().id), body: { text } }),
    );
    this.company.value = withNews(this.company.peek(), { ...this.company.peek(), messages: [message] });
  }

  close(): void {
    this.connection.close();
    this.director.skip();
  }

  private learn(table: Table): void {
    this.latest.value = table;
    if (table.clocks) this.clocks.value = { dials: table.clocks, at: Date.now() };
  }

  private send(seq: number, request: () => Promise<Table>): void {
    if (!this.ready) return;
    this.sentAt.value = seq;
    this.connection.send(request).catch((error: unknown) => {
      this.sentAt.value = undefined;
      reportMove(error);
    });
  }
}
