// What the page and its worker say to each other.

export type StorageFailure = "storage-full" | "storage-refused";

/** An HTTP answer, in a form that can be posted between threads. */
export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

/** What a stream tells its listener. Nothing follows "close". */
export type StreamEvent = { type: "open" } | { type: "message"; text: string } | { type: "close" };

/** What the worker tells the page unasked. */
export type Notice = StorageFailure | "exited";

/** The routes, as cmd/tablee-wasm answers them. A path starts at /api/v1, and includes its query. */
export interface Routes {
  request(method: string, path: string, body: Uint8Array): Promise<Answer>;
  /** Follows a table until it is unwatched. The caller chooses the id. */
  watch(id: number, path: string, tell: (event: StreamEvent) => void): void;
  unwatch(id: number): void;
}

/** The part of offline.json that the worker reads. The settings are for the module. */
export interface ModuleManifest {
  module: string;
  loader: string;
  site: boolean;
  settings: unknown;
}

export interface DeviceWorker extends Routes {
  /** Fetches and starts the module. It comes before any other call. */
  start(manifest: ModuleManifest, notify: (notice: Notice) => void): Promise<void>;
}
