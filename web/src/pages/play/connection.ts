import { signal } from "@preact/signals";
import { hostOf } from "../../api/hosts";
import { isRefusal, Unreachable } from "../../api/refusal";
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

const ignore = () => {};

/** A browser cannot tell that a socket has died quietly, so the table is also fetched this often, in milliseconds. */
const CHECK_INTERVAL = { visible: 5000, hidden: 20_000 };
/** Behind some proxies HTTP works and sockets fail or hang. While the socket is not open, the game goes on by polling. */
const POLL_INTERVAL = 1500;
const OPEN_TIMEOUT = 10_000;

/** Delivers a table's steps in order, however often the network drops. */
export class Connection {
  /** Why the table cannot be followed, and since when. It is unset while either the socket or polling works. */
  readonly failure = signal<{ error: unknown; since: number }>();
  private readonly closed = new AbortController();
  /** Ends the current socket, with any retry of it. */
  private stream = new AbortController();
  private streamOpen = false;
  /** The socket is open, but has failed to bring a step. */
  private streamStalled = false;
  private timer?: ReturnType<typeof setTimeout>;
  private checks = 0;

  constructor(
    private readonly id: string,
    private seq: number,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closed;
    if (hostOf(id) === "server") {
      addEventListener("online", () => this.connect(), { signal });
      addEventListener("offline", () => this.fail(new Unreachable("the device is offline")), { signal });
    }
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.connect();
  }

  close(): void {
    this.closed.abort();
    this.stream.abort();
    clearTimeout(this.timer);
  }

  /** Takes in the table that a request was answered with, which may arrive before the socket brings the same step. */
  receiveAnswer(table: Table): void {
    // A move is answered with the view of the seat that made it. A shared device must show the next seat's, as the socket does.
    if (table.default_seat === undefined) this.receiveStep(table);
    if (table.seq <= this.seq) return;
    if (this.isStreaming) this.connect();
    else this.check();
  }

  /** Takes note that a request of this table failed. The socket is not trusted any more either. */
  fail(error: unknown): void {
    this.failure.value = { error, since: this.failure.peek()?.since ?? Date.now() };
    if (isRefusal(error, "no-table")) this.close();
    else if (this.streamOpen) this.connect(FIRST_DELAY);
  }

  /** Asks where the table stands, now and from then on. Only the latest check counts, so one that hangs holds nothing up. */
  check(): void {
    if (this.closed.signal.aborted) return;
    const check = ++this.checks;
    const isLatest = () => check === this.checks && !this.closed.signal.aborted;
    clearTimeout(this.timer);
    this.catchUp(isLatest)
      .catch((error: unknown) => isLatest() && this.fail(error))
      .then(() => isLatest() && this.checkLater());
  }

  private get isStreaming(): boolean {
    return this.streamOpen && !this.streamStalled;
  }

  private checkLater(): void {
    clearTimeout(this.timer);
    const interval = this.isStreaming ? CHECK_INTERVAL[document.hidden ? "hidden" : "visible"] : POLL_INTERVAL;
    this.timer = setTimeout(() => this.check(), interval);
  }

  private async catchUp(isLatest: () => boolean): Promise<void> {
    const known = this.seq;
    const [table, presence] = await Promise.all([fetchTable(this.id), this.isStreaming ? undefined : fetchPresence(this.id)]);
    if (!isLatest()) return;
    this.failure.value = undefined;
    if (presence) this.listener.presence(presence);
    if (table.seq === this.seq) return this.listener.confirm(table);
    if (this.seq !== known) return; // steps came meanwhile
    if (this.isStreaming && table.seq > known) {
      this.streamStalled = true;
      return this.connect();
    }
    // The table may also be behind this page, if the server was restored from a backup.
    const loaded = await fetchTableAndLog(this.id);
    if (!isLatest() || this.seq !== known) return;
    this.seq = loaded.table.seq;
    this.listener.reset(loaded);
  }

  private receiveStep(table: Table): void {
    if (table.seq !== this.seq + 1 || this.closed.signal.aborted) return;
    this.seq = table.seq;
    this.listener.step(table);
  }

  private connect(delay = 0): void {
    if (this.closed.signal.aborted) return;
    this.stream.abort();
    this.stream = new AbortController();
    this.streamOpen = false;
    this.checkLater();
    const { signal } = this.stream;
    // Retrying ends only when it is aborted. The checks tell the player what is wrong.
    const open = () => retry(() => this.openSocket(signal), signal, ignore).catch(ignore);
    setTimeout(open, delay);
  }

  /** Resolves once the socket is open, and rejects if it closes or hangs first. */
  private openSocket(stream: AbortSignal): Promise<void> {
    const attempt = new AbortController();
    stream.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        attempt.abort();
        reject(new Unreachable("the socket did not open"));
      };
      const timeout = setTimeout(giveUp, OPEN_TIMEOUT);
      const listener: TableListener = {
        onOpen: () => {
          clearTimeout(timeout);
          this.streamOpen = true;
          if (this.failure.peek()) this.check();
          else this.checkLater();
          resolve();
        },
        onMessage: (message) => {
          if ("company" in message) return this.listener.presence(message.company);
          this.streamStalled = false;
          this.receiveStep(message);
        },
        onClose: () => {
          if (!this.streamOpen) return giveUp();
          this.connect(FIRST_DELAY);
          this.check();
        },
      };
      watchTable(this.id, this.seq, listener, attempt.signal);
    });
  }
}
