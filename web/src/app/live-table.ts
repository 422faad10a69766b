import { type ReadonlySignal, signal } from "@preact/signals";
import type { Table } from "../api/types";
import type { GameModule } from "../kit/game";
import { answer, api, atTable } from "./api";
import { Connection, type Snapshot } from "./connection";
import { Director } from "./director";
import { report } from "./notice";

/** A table being played or watched: what comes from the server goes to the director, and the player's moves go back. */
export class LiveTable {
  readonly director: Director<Table>;
  readonly online: ReadonlySignal<boolean>;
  /** The seq at which a move or an undo was sent. Nothing more is offered until the table has moved on. */
  private readonly sentAt = signal<number>();
  private readonly connection: Connection;

  constructor({ table, story }: Snapshot, game: GameModule) {
    this.director = new Director(game, table.view, story, table);
    this.connection = new Connection(table.id, table.seq, {
      step: (next) => {
        if (!next.step) return;
        const entry = { ...next.step, events: next.events };
        this.director.show({ entry, view: next.view, settled: next, own: next.my_seats.includes(entry.seat) });
      },
      reset: (snapshot) => this.director.cut(snapshot.table.view, snapshot.story, snapshot.table),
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
      report(error);
      return undefined;
    }
  }

  undo(): void {
    const { id, seq } = this.director.settled.value;
    this.send(seq, () => answer(api.POST("/api/v1/tables/{id}/undo", { params: atTable(id), body: { seq } })));
  }

  close(): void {
    this.connection.close();
    this.director.skip();
  }

  private send(seq: number, request: () => Promise<Table>): void {
    if (!this.ready) return;
    this.sentAt.value = seq;
    this.connection.send(request).catch((error: unknown) => {
      this.sentAt.value = undefined;
      report(error);
    });
  }
}
