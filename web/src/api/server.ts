// How a request reaches the server, and how an answer is read. The service worker uses this too, so it knows nothing of a page.
import createClient from "openapi-fetch";
import { serverClient, slowRequests, standingIn } from "./network";
import { Refusal, refusalOf, Unreachable } from "./refusal";
import type { paths } from "./schema";
import type { Problem } from "./types";

/** A request that hangs on a dead connection must fail, so that it can be sent again. */
const TIMEOUT = 15_000;

/** A page of a replay or a study takes longer on a slow network, and the largest record takes minutes to send and to check. */
const LONGER_TIMEOUTS: Record<string, number> = {
  replay: 90_000,
  study: 90_000,
  studies: 90_000,
  encode: 90_000,
  replays: 900_000,
  imports: 900_000,
};

/** After this long without an answer, the player is told. */
const SLOW_TIME = 3000;

/** These make the server think or read a whole game, and their pages say so. */
const SLOW_ROUTES = ["hint", "lines", "guess", "script", ...Object.keys(LONGER_TIMEOUTS)];

/** A proxy may have a lower limit than the server's. */
const TOO_LARGE = 413;

/** Throws Unreachable if nothing answers, or if something on the way answers in the server's place. */
export async function sendToServer(request: Request): Promise<Response> {
  const route =
    new URL(request.url).pathname
      .replace(/\/studies\/.*/, "/studies")
      .split("/")
      .at(-1) ?? "";
  let slow = 0;
  const timer = SLOW_ROUTES.includes(route) ? undefined : setTimeout(() => (slowRequests.value += ++slow), SLOW_TIME);
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(LONGER_TIMEOUTS[route] ?? TIMEOUT) });
    const { ok, status, headers } = response;
    if (!ok && status !== TOO_LARGE && !headers.get("Content-Type")?.includes("json")) throw new Error(`HTTP ${status}`);
    serverClient.value = headers.get("Tablee-Client") ?? serverClient.peek();
    standingIn.value = false;
    return response;
  } catch (cause) {
    throw new Unreachable("no answer", { cause });
  } finally {
    clearTimeout(timer);
    slowRequests.value -= slow;
  }
}

/** Tells whether a site's file host can be reached. The service worker leaves such a request to the network. */
export const hostAnswers = (root: string): Promise<boolean> =>
  fetch(root, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);

export const serverApi = createClient<paths>({ fetch: sendToServer });

/** Gives a request's data. It throws a Refusal if the request was refused, and Unreachable if no answer came. */
export async function dataOf<T>(request: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await request.catch((cause: unknown) => {
    throw cause instanceof Refusal ? cause : new Unreachable("no answer", { cause });
  });
  if (data !== undefined) return data;
  if (error?.code) throw new Refusal(error, 1000 * Number(response.headers.get("Retry-After")) || 0);
  if (response.status === TOO_LARGE) throw refusalOf("too-large", TOO_LARGE);
  throw new Unreachable(`HTTP ${response.status}`);
}

/** Posts nothing to another of the server's ports. With no header of ours, the browser sends it with no question first. */
export async function postToServerAt<T>(url: string): Promise<T> {
  const send = async () => {
    const response = await fetch(url, { method: "POST", signal: AbortSignal.timeout(TIMEOUT) });
    return { response, [response.ok ? "data" : "error"]: await response.json() };
  };
  return dataOf<T>(send());
}

export interface StreamListener<Message> {
  onOpen(): void;
  onMessage(message: Message): void;
  onClose(): void;
}

/** Listens to a WebSocket of JSON messages. Once the signal is aborted, the socket is closed and the listener hears nothing more. */
export function openSocket<Message>(path: string, listener: StreamListener<Message>, signal: AbortSignal): void {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1${path}`);
  const stop = () => socket.close();
  signal.addEventListener("abort", stop);
  socket.addEventListener("open", listener.onOpen, { signal });
  socket.addEventListener("message", ({ data }) => listener.onMessage(JSON.parse(data)), { signal });
  socket.addEventListener("close", listener.onClose, { signal });
  // One signal outlives many attempts to connect, and must not keep their sockets alive.
  socket.addEventListener("close", () => signal.removeEventListener("abort", stop));
}
