// Gets the device ready for offline play, keeps its copy up to date, and says how far that has got.
import { signal } from "@preact/signals";
import { ROOT } from "../api/address";
import { isUnreachable } from "../api/refusal";
import { keptManifest, type ListedFile, type Manifest } from "./copy";
import { changedFiles, deleteCopy, deleteVersionsBut, fetchLatestManifest, sizeOf, storeVersion, switchTo } from "./download";
import { registerWorker } from "./register";
import { copyWanted } from "./wanted";

/** Where the host's latest version stands. Sizes are in bytes. */
export type Latest =
  | { state: "insecure" | "unsupported" | "not-built" | "unreachable" | "kept" }
  | { state: "offered" | "interrupted" | "storage-full" | "storage-refused"; size: number }
  | { state: "downloading"; size: number; done: number }
  | { state: "waiting"; version: string };

export const latest = signal<Latest>();

/** The version that opens with no network. It may be older than the latest. */
export const kept = signal<Manifest>();

/** Whether this page is part of a version. The entry script's name changes with any file of the client. */
export function includesThisPage({ files }: Manifest): boolean {
  const entry = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
  return import.meta.env.DEV || files.some(({ url }) => entry?.endsWith(`/${url}`));
}

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/** Only Chromium tells. In another browser a phone's network is taken for metered, unless the player has installed the app. */
function mayBeMetered(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string } };
  if (connection) return connection.saveData === true || connection.type === "cellular";
  return matchMedia("(pointer: coarse)").matches && !isInstalled();
}

/** Resolves once the service worker answers this page's requests. After a forced reload it never will, hence the time limit. */
async function installWorker(): Promise<void> {
  await registerWorker();
  if (navigator.serviceWorker.controller) return;
  await new Promise((resume) => {
    navigator.serviceWorker.addEventListener("controllerchange", resume, { once: true });
    setTimeout(resume, 2000);
  });
}

function failureOf(error: unknown): "interrupted" | "storage-full" | "storage-refused" {
  if (isUnreachable(error) || error instanceof TypeError) return "interrupted";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "storage-full" : "storage-refused";
}

async function download(manifest: Manifest, changed: ListedFile[]): Promise<Latest> {
  const size = sizeOf(changed);
  const received = new Map<ListedFile, number>();
  let running = true;
  const report = (file: ListedFile, bytes: number) => {
    received.set(file, Math.min(bytes, file.size)); // a body is counted as it is inflated
    const done = changed.reduce((sum, each) => sum + (received.get(each) ?? 0), 0);
    if (running) latest.value = { state: "downloading", size, done };
  };
  try {
    latest.value = { state: "downloading", size, done: 0 };
    await installWorker();
    // A second tab waits its turn, and then finds every file stored.
    await navigator.locks.request(`tablee download ${ROOT}`, () => storeVersion(manifest, report));
    if (kept.peek() || !includesThisPage(manifest)) return { state: "waiting", version: manifest.version };
    await switchTo(manifest.version);
    kept.value = await keptManifest(ROOT);
    return { state: "kept" };
  } catch (error) {
    return { state: failureOf(error), size };
  } finally {
    running = false;
  }
}

async function update(asked: boolean): Promise<Latest> {
  if (!isSecureContext) return { state: "insecure" };
  if (!["caches", "WebAssembly"].every((name) => name in window) || !navigator.serviceWorker) return { state: "unsupported" };
  kept.value = await keptManifest(ROOT);
  // The browser may have dropped the worker and kept its caches. With no network this fails, and the next check tries again.
  if (kept.peek() && !navigator.serviceWorker.controller) await installWorker().catch(() => {});
  const manifest = await fetchLatestManifest().catch(() => null);
  if (!manifest) return { state: manifest === null ? "unreachable" : "not-built" };
  if (manifest.version === kept.peek()?.version) {
    await deleteVersionsBut(manifest.version).catch(() => {}); // they only take room, until the next check
    return { state: "kept" };
  }
  const before = latest.peek();
  if (before?.state === "waiting" && before.version === manifest.version) return before;
  const changed = changedFiles(manifest, kept.peek());
  if (asked || (copyWanted.peek() && !mayBeMetered())) return download(manifest, changed);
  return { state: "offered", size: sizeOf(changed) };
}

let lastCheck: Promise<unknown> = Promise.resolve();

/** Compares the copy with the host's files and downloads what differs: on a metered network, only if the player has asked. */
export function checkCopy(asked = false): Promise<unknown> {
  lastCheck = lastCheck.then(async () => (latest.value = await update(asked)));
  return lastCheck;
}

export async function removeCopy(): Promise<void> {
  await lastCheck;
  await deleteCopy();
  latest.value = undefined;
  kept.value = undefined;
}
