// The page's way to the games on this device. They run in a worker, which answers the same requests as a server does.
import { proxy, type Remote, wrap } from "comlink";
import type { DeviceWorker, ModuleManifest, Notice, StorageFailure, StreamEvent } from "./protocol";
import { takeWorker } from "./spawn";

const PREFIX = "/api/v1";

/** A worker that has been started. */
interface Running {
  ready: Promise<Remote<DeviceWorker>>;
  /** Aborted if the worker fails to start, or stops. */
  ended: AbortSignal;
}

let manifest: ModuleManifest;
let running: Running | undefined;
let streams = 0;
const storageListeners = new Set<(failure: StorageFailure) => void>();

/** Names the module to run. It comes before any request, so that no worker of this page runs another version's. */
export function chooseModule(chosen: ModuleManifest): void {
  manifest = chosen;
}

/** Starts a worker. Once it has ended, the next request starts another, which finds every game in storage. */
function start(): Running {
  const worker = takeWorker();
  const life = new AbortController();
  const end = (cause: unknown) => {
    if (life.signal.aborted) return;
    running = undefined;
    worker.terminate();
    life.abort(new Error("the device's worker has stopped", { cause }));
  };
  const notify = (notice: Notice) => {
    if (notice === "exited") end(notice);
    else for (const listener of storageListeners) listener(notice);
  };
  worker.addEventListener("error", end);
  const remote = wrap<DeviceWorker>(worker);
  const started = remote.start(manifest, proxy(notify)).catch(end);
  return { ready: started.then(() => remote), ended: life.signal };
}

/** Makes a call to the worker, which fails as soon as one of the signals is aborted. */
function unlessAborted<T>(call: Promise<T>, signals: AbortSignal[]): Promise<T> {
  const settled = new AbortController();
  return new Promise<T>((resolve, reject) => {
    call.then(resolve, reject);
    for (const signal of signals) {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
    }
  }).finally(() => settled.abort());
}

/** Resolves once the worker can answer, and rejects if it fails to start. */
export async function startDevice(): Promise<void> {
  running ??= start();
  await unlessAborted(running.ready, [running.ended]);
}

/** Answers a request as a server would. Like fetch, it rejects only if no answer comes. */
export async function deviceFetch(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(pathname.indexOf(`${PREFIX}/`)) + search;
  const sent = new Uint8Array(await request.arrayBuffer());
  running ??= start();
  const answer = running.ready.then((remote) => remote.request(request.method, path, sent));
  const { status, headers, body } = await unlessAborted(answer, [running.ended, request.signal]);
  return new Response(body.length > 0 ? body : null, { status, headers });
}

interface StreamListener<Message> {
  onOpen(): void;
  onMessage(message: Message): void;
  onClose(): void;
}

/** Listens to a table as a WebSocket would. Once the signal is aborted, the listener hears nothing more. */
export function deviceStream<Message>(path: string, listener: StreamListener<Message>, signal: AbortSignal): void {
  if (signal.aborted) return;
  running ??= start();
  const { ready, ended } = running;
  const id = ++streams;
  const open = new AbortController();
  const stop = () => {
    open.abort();
    void ready.then((remote) => remote.unwatch(id));
  };
  const tell = (event: StreamEvent) => {
    if (open.signal.aborted) return;
    if (event.type === "open") return listener.onOpen();
    if (event.type === "message") return listener.onMessage(JSON.parse(event.text));
    stop();
    listener.onClose();
  };
  signal.addEventListener("abort", stop, { signal: open.signal });
  ended.addEventListener("abort", () => tell({ type: "close" }), { signal: open.signal });
  void ready.then((remote) => remote.watch(id, PREFIX + path, proxy(tell)));
}

/** Tells a listener of each write that fails, even one that no request waits for, such as a bot's move. */
export function onStorageFailure(listener: (failure: StorageFailure) => void): void {
  storageListeners.add(listener);
}
