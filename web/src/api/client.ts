// The one module that reaches the server. The other files of this folder name each request, and send it through here.
import createClient from "openapi-fetch";
import { serverClient, slowRequests, writesInFlight } from "./line";
import { Refusal, Unreachable } from "./refusal";
import type { paths } from "./schema";
import type { Problem } from "./types";

/** A request that hangs on a dead connection must fail, so that it can be sent again. */
const TIMEOUT = 15_000;

/** A page of a replay takes longer on a slow line, and the largest record takes minutes to send and to check. */
const LONGER_TIMEOUTS: Record<string, number> = { replay: 90_000, replays: 900_000, imports: 900_000 };

/** After this long without an answer, the player is told. */
const SLOW_TIME = 3000;

/** These make the server think or read a whole game, and their pages say so. */
const SLOW_ROUTES = ["hint", "script", ...Object.keys(LONGER_TIMEOUTS)];

async function send(request: Request): Promise<Response> {
  const route = new URL(request.url).pathname.split("/").at(-1) ?? "";
  const writes = request.method === "GET" ? 0 : 1;
  let slow = 0;
  const timer = SLOW_ROUTES.includes(route) ? undefined : setTimeout(() => (slowRequests.value += ++slow), SLOW_TIME);
  writesInFlight.value = writesInFlight.peek() + writes;
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(LONGER_TIMEOUTS[route] ?? TIMEOUT) });
    serverClient.value = response.headers.get("Tablee-Client") ?? serverClient.peek();
    return response;
  } finally {
    clearTimeout(timer);
    slowRequests.value -= slow;
    writesInFlight.value -= writes;
  }
}

export const api = createClient<paths>({ fetch: send });

/** Gives a request's data. It throws a Refusal if the server refused, and Unreachable if no answer of the server's came. */
export async function dataOf<T>(request: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await request.catch((cause: unknown) => {
    throw new Unreachable("no answer", { cause });
  });
  if (data !== undefined) return data;
  if (error?.code) throw new Refusal(error, 1000 * Number(response.headers.get("Retry-After")) || 0);
  // A proxy may have a lower limit than the server's.
  if (response.status === 413) throw new Refusal({ code: "too-large", status: 413, title: "", detail: "" });
  throw new Unreachable(`HTTP ${response.status}`);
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
