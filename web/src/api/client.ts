// Decides where each request goes: to the server, or to the device, which runs the same Go code in a worker. The other files of
// this folder name each request, and send it through here.
import createClient from "openapi-fetch";
import { keptManifest } from "../offline/copy";
import { API_PREFIX, isSite, ROOT } from "./address";
import { standingIn, writesInFlight } from "./network";
import { isUnreachable, Unreachable } from "./refusal";
import type { paths } from "./schema";
import { dataOf, openSocket, type StreamListener, sendToServer, serverApi } from "./server";
import type { DevicePaths, Host } from "./types";

export { dataOf, type StreamListener };

/** The routes that store nothing, and so have the same answers on both hosts. */
const STATELESS = /^\/(games|decode|replays|analysis)\b/;

/** In milliseconds: how long a request waits before the network is tested, and how long that test may take. */
const TEST_AFTER = 1000;
const TEST_TIME = 2500;

/** The host of a table or of a study. */
export const hostOf = (id: string): Host => (isSite || id.startsWith("device-") ? "device" : "server");
const hostOfPath = (path: string): Host => hostOf(path.match(/^\/(?:tables|studies)\/([^/]+)/)?.[1] ?? "");

/** Whether this page's files come from the offline copy, which holds the device's module too. */
export const hasOfflineCopy = async (): Promise<boolean> =>
  Boolean(navigator.serviceWorker?.controller && (await keptManifest(ROOT)));

const loadDevice = async () => (await import("../offline/load-device")).loadDevice();
const sendToDevice = async (request: Request): Promise<Response> => (await loadDevice()).deviceFetch(request);

const wait = (time: number) => new Promise<false>((resume) => setTimeout(resume, time, false));
let networkTest: Promise<boolean> | undefined;

/** Tells whether the server answers at all. */
function testNetwork(): Promise<boolean> {
  networkTest ??= serverApi
    .GET("/api/v1/me")
    .then(Boolean, () => false)
    .finally(() => (networkTest = undefined));
  return networkTest;
}

/** With one bar of signal a request does not fail, it hangs. A second request tells that from a server that has much to do. */
function unlessNetworkIsDead<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const test = async () =>
      (await Promise.race([testNetwork(), wait(TEST_TIME)])) || reject(new Unreachable("the network is dead"));
    const timer = setTimeout(test, TEST_AFTER);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Does something on the server or, if there is none or it cannot be reached, on the device. A slow server may still do it too. */
export async function onEitherHost<T>(action: (host: Host) => Promise<T>): Promise<T> {
  if (isSite) return action("device");
  if (!(await hasOfflineCopy())) return action("server");
  if (standingIn.peek()) {
    testNetwork(); // nothing waits for it; an answer sends the next action to the server again
    return action("device");
  }
  try {
    return await unlessNetworkIsDead(action("server"));
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    standingIn.value = true;
    return action("device");
  }
}

/** Like onEitherHost, for something that must not be done on both. If the server then fails it, it fails. */
export async function onOneHost<T>(action: (host: Host) => Promise<T>): Promise<T> {
  const reach = async (host: Host) => {
    if (host === "server") await dataOf(serverApi.GET("/api/v1/me"));
    return host;
  };
  return action((await hasOfflineCopy()) || isSite ? await onEitherHost(reach) : "server");
}

const sendTo = (host: Host, request: Request) => (host === "device" ? sendToDevice(request) : sendToServer(request));

async function send(request: Request, host?: Host): Promise<Response> {
  const path = new URL(request.url).pathname.slice(API_PREFIX.length);
  const writes = request.method === "GET" ? 0 : 1;
  writesInFlight.value = writesInFlight.peek() + writes;
  try {
    if (!host && STATELESS.test(path)) return await onEitherHost((either) => sendTo(either, request.clone()));
    return await sendTo(host ?? hostOfPath(path), request);
  } finally {
    writesInFlight.value -= writes;
  }
}

/** Sends a table's requests to its host, a stateless one to either, and any other to the server if there is one. */
export const api = createClient<paths & DevicePaths>({ fetch: (request) => send(request) });

/** The option that sends a request to one host. It is for what both hosts store, such as a guest's tables. */
export const to = (host?: Host) => ({ fetch: (request: Request) => send(request, host) });

/** The options that send a file’s bytes in place of JSON, whatever their encoding. */
export const asBytes = (file: Blob) => ({
  body: {} as never, // the generated types cannot describe a Blob
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});

/** The address of a server's file that the browser fetches by itself, for a link or an image. */
export const fileUrl = (path: string): string => API_PREFIX + path;

/** Listens to a stream of JSON messages. Once the signal is aborted, the listener hears nothing more. */
export function openStream<Message>(path: string, listener: StreamListener<Message>, signal: AbortSignal): void {
  if (hostOfPath(path) === "server") openSocket(path, listener, signal);
  else {
    loadDevice().then(
      (device) => signal.aborted || device.deviceStream(path, listener, signal),
      () => signal.aborted || listener.onClose(),
    );
  }
}
