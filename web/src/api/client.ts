// The one module that reaches the server. The other files of this folder name each request, and send it through here.
import createClient from "openapi-fetch";
import { Refusal } from "./refusal";
import type { paths } from "./schema";
import type { Problem } from "./types";

/** A request that hangs on a dead connection must fail, so that it can be sent again. */
const TIMEOUT = 15_000;

/** A page of a replay takes longer on a slow line, and the largest record takes minutes to send and to check. */
const LONGER_TIMEOUTS: Record<string, number> = { replay: 90_000, replays: 900_000, imports: 900_000 };

export const api = createClient<paths>({
  fetch: (request) => {
    const route = new URL(request.url).pathname.split("/").at(-1) ?? "";
    return fetch(request, { signal: AbortSignal.timeout(LONGER_TIMEOUTS[route] ?? TIMEOUT) });
  },
});

/** Gives a request's data. It throws a Refusal if the server refused, and another error if it was not reached. */
export async function dataOf<T>(request: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (data !== undefined) return data;
  throw error?.code
    ? new Refusal(error, 1000 * Number(response.headers.get("Retry-After")) || 0)
    : new Error(`HTTP ${response.status}`);
}

/** The options that send a file’s bytes in place of JSON, whatever their encoding. */
export const asBytes = (file: Blob) => ({
  body: {} as never, // the generated types cannot describe a Blob
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});

/** The address of a file that the browser fetches by itself, for a link or an image. */
export const fileUrl = (path: string): string => `/api/v1${path}`;

export interface StreamListener<Message> {
  onOpen(): void;
  onMessage(message: Message): void;
  onClose(): void;
}

/** Listens to a WebSocket of JSON messages. Once the signal is aborted, the socket is closed and the listener hears nothing more. */
export function openStream<Message>(path: string, listener: StreamListener<Message>, signal: AbortSignal): void {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1${path}`);
  const stop = () => socket.close();
  signal.addEventListener("abort", stop);
  socket.addEventListener("open", listener.onOpen, { signal });
  socket.addEventListener("message", ({ data }) => listener.onMessage(JSON.parse(data)), { signal });
  socket.addEventListener("close", listener.onClose, { signal });
  // One signal outlives many attempts to connect, and must not keep their sockets alive.
  socket.addEventListener("close", () => signal.removeEventListener("abort", stop));
}
