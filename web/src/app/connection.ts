import { signal } from "@preact/signals";
import type { Company, LogEntry, Schemas, Table } from "../api/types";
import { answer, api, atTable, isPassing } from "./api";

export interface Snapshot {
  table: Table;
  story: LogEntry[];
}

/** Fetches a table and its story up to the same step. */
export async function fetchSnapshot(id: string): Promise<Snapshot> {
  const table = await answer(api.GET("/api/v1/tables/{id}", { params: atTable(id) }));
  const story = await answer(api.GET("/api/v1/tables/{id}/log", { params: { ...atTable(id), query: { seat: table.seat } } }));
  return { table, story: story.filter((entry) => entry.seq <= table.seq) };
}

interface Listener {
  /** The next step. Each comes once, in order. */
  step(table: Table): void;
  /** Steps were missed that no socket could bring; this is where the table stands. */
  reset(snapshot: Snapshot): void;
  /** The table was asked directly, and has not moved. Its clocks may have, as after a restart. */
  confirm(table: Table): void;
  company(news: Company): void;
}

const FIRST_RETRY = 300;
const SLOWEST_RETRY = 4000;
/** A browser cannot tell that a socket has died quietly, so now and then the table is asked directly. */
const CHECK_TIME = 20_000;

/** Keeps a table's updates coming, and its moves going, through any drop. */
export class Connection {
  readonly online = signal(true);
  private socket?: WebSocket;
  private retry = FIRST_RETRY;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly closed = new AbortController();

  constructor(
    private readonly id: string,
    private seq: number,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closed;
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.dropped(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.open();
  }

  close(): void {
    this.closed.abort();
    this.hangUp();
  }

  /** Sends a move or an undo until the server answers. Sending one twice is safe: it names its seq. */
  async send(request: () => Promise<Table>): Promise<void> {
    for (let wait = FIRST_RETRY; !this.closed.signal.aborted; wait = Math.min(2 * wait, SLOWEST_RETRY)) {
      try {
        this.take(await request());
        return;
      } catch (error) {
        if (!isPassing(error)) {
          this.check();
          throw error;
        }
        this.dropped();
        await new Promise((resume) => setTimeout(resume, wait));
      }
    }
  }

  /** Takes in the table that a request was answered with. */
  take(table: Table): void {
    // A move is answered for the seat that made it. On a shared device the step must be shown for the next, as the socket does.
    const shown = table.my_seats.find((seat) => table.to_act.includes(seat)) ?? table.my_seats[0] ?? table.seat;
    if (table.seat === shown) this.accept(table);
    if (table.seq > this.seq) this.open();
  }

  private accept(table: Table): void {
    if (table.seq !== this.seq + 1 || this.closed.signal.aborted) return;
    this.seq = table.seq;
    this.listener.step(table);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private later(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed.signal.aborted) this.timer = setTimeout(action, milliseconds);
  }

  private open(): void {
    this.hangUp();
    if (this.closed.signal.aborted) return;
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/v1/tables/${this.id}/live?since=${this.seq}&company=true`,
    );
    this.socket = socket;
    this.later(CHECK_TIME, () => this.check());
    socket.onopen = () => {
      if (!this.online.peek()) this.check();
      this.online.value = true;
      this.retry = FIRST_RETRY;
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: Table | Schemas["Aside"] = JSON.parse(data);
      if ("company" in message) this.listener.company(message.company);
      else this.accept(message);
    };
    socket.onclose = () => {
      // Where HTTP works and sockets do not, as behind some proxies, the game goes on by asking.
      if (!this.online.peek()) this.catchUp();
      this.dropped();
    };
  }

  private dropped(): void {
    this.hangUp();
    this.online.value = false;
    this.later(this.retry, () => this.open());
    this.retry = Math.min(2 * this.retry, SLOWEST_RETRY);
  }

  private async latestSeq(): Promise<number> {
    const table = await answer(api.GET("/api/v1/tables/{id}", { params: atTable(this.id) }));
    if (table.seq === this.seq && !this.closed.signal.aborted) this.listener.confirm(table);
    return table.seq;
  }

  private check(): void {
    this.latestSeq().then(
      (seq) =>
        seq > this.seq || this.socket?.readyState !== WebSocket.OPEN ? this.open() : this.later(CHECK_TIME, () => this.check()),
      () => this.dropped(),
    );
  }

  private async catchUp(): Promise<void> {
    try {
      this.listener.company(await answer(api.GET("/api/v1/tables/{id}/company", { params: atTable(this.id) })));
      if ((await this.latestSeq()) === this.seq) return;
      const snapshot = await fetchSnapshot(this.id);
      if (this.online.peek() || this.closed.signal.aborted) return;
      this.seq = snapshot.table.seq;
      this.listener.reset(snapshot);
    } catch {
      // The server is out of reach too; the next try is already set.
    }
  }
}
