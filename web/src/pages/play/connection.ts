import { signal } from "@preact/signals";
import { FIRST_DELAY, retry } from "../../api/retry";
import type { TableListener } from "../../api/tables";
import { fetchLog, fetchPresence, fetchTable, watchTable } from "../../api/tables";
import type { LogEntry, Presence, Table } from "../../api/types";

export interface TableAndLog {
  table: Table;
  log: LogEntry[];
}

/** Fetches a table and the latest page of its log. */
export async function fetchTableAndLog(id: string): Promise<TableAndLog> {
  const table = await fetchTable(id);
  const log = await fetchLog(id, table.seat, table.seq);
  return { table, log: log.filter((entry) => entry.seq <= table.seq) };
}

interface Listener {
  /** The next step. Each comes once, in order. */
  step(table: Table): void;
  /** Steps were missed that no socket could bring; this is where the table stands. */
  reset(loaded: TableAndLog): void;
  /** The table was asked directly, and has not moved. Its clocks may have, as after a restart. */
  confirm(table: Table): void;
  presence(news: Presence): void;
}

/** A browser cannot tell that a socket has died quietly, so the table is also fetched this often, in milliseconds. */
const CHECK_INTERVAL = 20_000;

/** Delivers a table's steps in order, and gets its moves to the server, however often the network drops. */
export class Connection {
  readonly online = signal(true);
  private readonly closed = new AbortController();
  /** Ends the current socket, with any retry of it. */
  private stream = new AbortController();
  private streamOpen = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly id: string,
    private seq: number,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closed;
    addEventListener("online", () => this.connect(), { signal });
    addEventListener("offline", () => this.reconnectSoon(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.connect();
  }

  close(): void {
    this.closed.abort();
    this.disconnect();
  }

  /** Sends a move or an undo until the server answers. Sending one twice is safe: it names its seq. */
  async send(request: () => Promise<Table>): Promise<void> {
    try {
      this.receiveAnswer(await retry(request, this.closed.signal, () => this.reconnectSoon()));
    } catch (error) {
      if (this.closed.signal.aborted) return;
      this.check();
      throw error;
    }
  }

  /** Takes in the table that a request was answered with, which may arrive before the socket brings the same step. */
  receiveAnswer(table: Table): void {
    // A move is answered with the view of the seat that made it. A shared device must show the next seat's, as the socket does.
    const shown = table.my_seats.find((seat) => table.to_act.includes(seat)) ?? table.my_seats[0] ?? table.seat;
    if (table.seat === shown) this.receiveStep(table);
    if (table.seq > this.seq) this.connect();
  }

  private receiveStep(table: Table): void {
    if (table.seq !== this.seq + 1 || this.closed.signal.aborted) return;
    this.seq = table.seq;
    this.listener.step(table);
  }

  private connect(): void {
    this.disconnect();
    if (this.closed.signal.aborted) return;
    const { signal } = this.stream;
    const onRetry = () => {
      // Behind some proxies HTTP works and sockets do not. The game then goes on by polling.
      if (!this.online.peek()) this.poll();
      this.online.value = false;
    };
    retry(() => this.openSocket(signal), signal, onRetry).catch(() => {}); // it ends only when it is aborted
  }

  /** Resolves once the socket is open, and rejects if it closes first. */
  private openSocket(signal: AbortSignal): Promise<void> {
    this.schedule(CHECK_INTERVAL, () => this.check());
    return new Promise((resolve, reject) => {
      const listener: TableListener = {
        onOpen: () => {
          if (!this.online.peek()) this.check();
          this.online.value = this.streamOpen = true;
          resolve();
        },
        onMessage: (message) => ("company" in message ? this.listener.presence(message.company) : this.receiveStep(message)),
        onClose: () => (this.streamOpen ? this.reconnectSoon() : reject(new Error("the socket did not open"))),
      };
      watchTable(this.id, this.seq, listener, signal);
    });
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.stream.abort();
    this.stream = new AbortController();
    this.streamOpen = false;
  }

  private reconnectSoon(): void {
    this.disconnect();
    this.online.value = false;
    this.schedule(FIRST_DELAY, () => this.connect());
  }

  private schedule(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed.signal.aborted) this.timer = setTimeout(action, milliseconds);
  }

  private async fetchSeq(): Promise<number> {
    const table = await fetchTable(this.id);
    if (table.seq === this.seq && !this.closed.signal.aborted) this.listener.confirm(table);
    return table.seq;
  }

  private check(): void {
    this.fetchSeq().then(
      (seq) => (seq > this.seq || !this.streamOpen ? this.connect() : this.schedule(CHECK_INTERVAL, () => this.check())),
      () => this.reconnectSoon(),
    );
  }

  private async poll(): Promise<void> {
    try {
      this.listener.presence(await fetchPresence(this.id));
      if ((await this.fetchSeq()) === this.seq) return;
      const loaded = await fetchTableAndLog(this.id);
      if (this.online.peek() || this.closed.signal.aborted) return;
      this.seq = loaded.table.seq;
      this.listener.reset(loaded);
    } catch {
      // HTTP is down too. The socket's next failure polls again.
    }
  }
}
