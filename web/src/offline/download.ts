// Writes the offline copy. A version is used only once all its files have come and match their hashes.
import { ROOT } from "../api/address";
import { Unreachable } from "../api/refusal";
import { type ListedFile, MANIFEST, type Manifest, pointerCache, versionCache } from "./copy";

const FILES_AT_ONCE = 4;

/** In milliseconds: how long the host may send nothing. When the signal goes, a request often hangs rather than fails. */
const PATIENCE = 20_000;

function unreachable(cause: unknown): never {
  throw new Unreachable("a file did not come", { cause });
}

/** The service worker leaves an address with a query to the network. */
const fetchAfresh = (url: string, signal?: AbortSignal) => fetch(`${ROOT}${url}?afresh`, { cache: "no-cache", signal });

/** What the host serves now. It is undefined if the host was built without the device's module. */
export async function fetchLatestManifest(): Promise<Manifest | undefined> {
  const response = await fetchAfresh(MANIFEST, AbortSignal.timeout(PATIENCE)).catch(unreachable);
  if (response.status === 404) return undefined;
  return response.ok ? response.json().catch(unreachable) : unreachable(response.status);
}

export const sizeOf = (files: ListedFile[]): number => files.reduce((sum, { size }) => sum + size, 0);

/** The files that a kept version does not already hold. */
export const changedFiles = (latest: Manifest, kept?: Manifest): ListedFile[] =>
  latest.files.filter(({ url, sha256 }) => !kept?.files.some((file) => file.url === url && file.sha256 === sha256));

async function sha256Of(body: Blob): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function readBody(response: Response, onProgress: (bytes: number) => void): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>) => {
    chunks.push(chunk);
    bytes += chunk.length;
    onProgress(bytes);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  return new Blob(chunks);
}

/**
 * Chromium keeps a script's compiled code only if the copy holds the host's own response. That must be for the script's own address,
 * since its imports start from there. A cache refuses "Vary: *"; any other is harmless, as the copy is searched by address alone.
 */
const isScriptAsServed = ({ url }: ListedFile, response: Response): boolean =>
  url.endsWith(".js") && response.url.endsWith(url) && !response.redirected && !response.headers.get("Vary")?.includes("*");

/** Takes a file from the cheapest place that has it whole: another version, the browser's own cache, or the host. */
async function obtain(file: ListedFile, onProgress: (bytes: number) => void, signal: AbortSignal): Promise<Response> {
  const sources = [
    () => caches.match(ROOT + file.url),
    () => fetch(ROOT + file.url, { priority: "low", signal }),
    () => fetchAfresh(file.url, signal),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const original = isScriptAsServed(file, response) ? response.clone() : undefined;
    const body = await readBody(response, onProgress);
    if ((await sha256Of(body)) !== file.sha256) continue;
    if (original) return original;
    // Of any other response, the security headers are kept. These three described the transfer.
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    return new Response(body, { headers });
  }
  throw new Error(`the host does not have ${file.url} as its manifest lists it`);
}

/** Stores a version beside the one in use, going on from where an earlier attempt stopped. It tells how much of each file has come. */
export async function storeVersion(manifest: Manifest, onProgress: (file: ListedFile, bytes: number) => void): Promise<void> {
  const cache = await caches.open(versionCache(ROOT, manifest.version));
  const queue = [...manifest.files];
  const ended = new AbortController();
  const watch = () => setTimeout(() => ended.abort(), PATIENCE);
  let watchdog = watch();
  const work = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const current = file;
      const report = (bytes: number) => {
        clearTimeout(watchdog);
        watchdog = watch();
        onProgress(current, bytes);
      };
      const url = ROOT + file.url;
      if (!(await cache.match(url))) await cache.put(url, await obtain(file, report, ended.signal).catch(unreachable));
      report(file.size);
    }
  };
  try {
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  } catch (error) {
    // Giving up also breaks a host's response that is being stored, and that is no fault of the storage.
    if (ended.signal.aborted) unreachable(error);
    throw error;
  } finally {
    queue.length = 0; // after a failure, the others take no more files
    ended.abort();
  }
  await cache.put(ROOT + MANIFEST, new Response(JSON.stringify(manifest))); // last, since it says that the version is whole
}

export async function deleteVersionsBut(version?: string): Promise<void> {
  const spared = version && versionCache(ROOT, version);
  const names = (await caches.keys()).filter((name) => name.startsWith(versionCache(ROOT, "")) && name !== spared);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Puts a stored version to use, unless another tab has deleted it. The old one stays for now: a page may be loading it. */
export async function switchTo(version: string): Promise<void> {
  const cacheName = versionCache(ROOT, version);
  const manifest = await caches.match(ROOT + MANIFEST, { cacheName });
  if (!manifest) return;
  await (await caches.open(pointerCache(ROOT))).put(ROOT + MANIFEST, manifest);
}

/** Games are stored elsewhere, and stay. */
export async function deleteCopy(): Promise<void> {
  await caches.delete(pointerCache(ROOT));
  await deleteVersionsBut();
}
