// The key-value storage that internal/device declares, over IndexedDB. It knows nothing of what the keys and values mean.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StorageFailure } from "../protocol";

/** The keys from the first to the last, both included. */
export type Span = [first: string, last: string];
export type Entry = [key: string, value: Uint8Array];

export interface Batch {
  /** What some keys must hold, or null where a key must be absent. */
  expect: [key: string, value: Uint8Array | null][];
  delete: Span[];
  put: Entry[];
  /** It holds nothing of the player's. Its failure is not told, and later reads do not wait for it to reach the disk. */
  routine: boolean;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Uint8Array };
}

/** The error with which a read or a write fails. Its message is the browser's. */
export class StorageError extends Error {
  readonly code: StorageFailure;

  constructor(cause: unknown) {
    super(String(cause), { cause });
    this.code = cause instanceof DOMException && cause.name === "QuotaExceededError" ? "storage-full" : "storage-refused";
  }
}

const same = (a: Uint8Array | null, b: Uint8Array | null): boolean =>
  a === null || b === null ? a === b : a.length === b.length && a.every((byte, i) => byte === b[i]);

export class DeviceStorage {
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly onFailedWrite: (failure: StorageFailure) => void,
  ) {}

  /** Connects ahead of the first read. If that fails, the read tries again and says why. */
  connect(): void {
    this.using(async () => {}).catch(() => {});
  }

  range(span: Span): Promise<Entry[]> {
    return this.using(async (db) => {
      const { store, done } = db.transaction("entries");
      const range = IDBKeyRange.bound(...span);
      done.catch(() => {}); // a failed request says so itself, and waiting for the end would cost another round trip
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, i): Entry => [key, values[i] as Uint8Array]);
    });
  }

  /** Makes all of a batch or none of it, and answers once it is on disk, unless it is routine. False means an unmet expectation. */
  write(batch: Batch): Promise<boolean> {
    return this.using(async (db) => {
      const transaction = db.transaction("entries", "readwrite", { durability: batch.routine ? "relaxed" : "strict" });
      const { store } = transaction;
      const change = async () => {
        const met = await Promise.all(batch.expect.map(async ([key, value]) => same((await store.get(key)) ?? null, value)));
        if (met.includes(false)) return false;
        const requests: Promise<unknown>[] = [];
        const add = (request: Promise<unknown>) => {
          request.catch(() => {}); // if a later request throws, nothing waits for this one
          requests.push(request);
        };
        for (const span of batch.delete) add(store.delete(IDBKeyRange.bound(...span)));
        for (const [key, value] of batch.put) add(store.put(value, key));
        transaction.commit(); // by itself, it would first wait for each answer
        await Promise.all(requests);
        return true;
      };
      // A request that throws, rather than fails, would leave the earlier ones to be committed.
      const changing = change().catch((error: unknown) => {
        try {
          transaction.abort();
        } catch {} // it is aborted already
        throw transaction.error ?? error;
      });
      return (await Promise.all([changing, transaction.done]))[0];
    }).catch((error: StorageError) => {
      if (!batch.routine) this.onFailedWrite(error.code);
      throw error;
    });
  }

  /** Connects afresh after any failure, since Safari drops the connections of a page that was in the background. */
  private async using<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      this.connection ??= openDB<Schema>(this.name, 1, {
        upgrade: (db) => db.createObjectStore("entries"),
        blocking: () => this.disconnect(),
        terminated: () => this.disconnect(),
      });
      return await use(await this.connection);
    } catch (cause) {
      this.disconnect();
      throw new StorageError(cause);
    }
  }

  private disconnect(): void {
    this.connection?.then((db) => db.close()).catch(() => {}); // one that never opened needs no closing
    this.connection = undefined;
  }
}
