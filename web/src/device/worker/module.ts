// Fetches and runs cmd/tablee-wasm.
import { keptManifest } from "../../offline/copy";
import type { ModuleManifest, Routes } from "../protocol";
import type { DeviceStorage } from "./storage";

/** What the module is given. */
export interface Browser {
  storage: DeviceStorage;
  /** Tells the other tabs that a table has changed. */
  announce(table: string): void;
  /** The address of a page is this, followed by its path. */
  pages: string;
}

/** What the module gives back. */
export interface Module extends Routes {
  /** Says that another tab has changed a table. */
  refresh(table: string): void;
}

/** The loader, Go's own wasm_exec.js, defines this. */
declare const Go: new () => {
  env: object;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

/** The folder of index.html. This script lies one below it. */
const root = new URL("..", self.location.href);

async function download(path: string): Promise<Response> {
  const response = await fetch(new URL(path, root));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

const WASM = "application/wasm";

/** The module comes compressed, since a plain file host may not compress it. */
async function inflate(path: string): Promise<Response> {
  const body = (await download(path)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": WASM } });
}

/** Adds the inflated module to the version of the offline copy that has the compressed one, and so it is deleted with it. */
async function keepInflated(path: string, address: URL): Promise<boolean> {
  if (await caches.match(address)) return true;
  for (const cacheName of await caches.keys()) {
    if (!(await caches.match(new URL(path, root), { cacheName }))) continue;
    await (await caches.open(cacheName)).put(address, await inflate(path));
    return true;
  }
  return false;
}

/**
 * Inflating is slow, and so is done once. The result is fetched through the service worker, and not read from its cache, because
 * only then does Chromium keep the code that it has optimised, once there is a megabyte of it. With no offline copy, or no room,
 * the module is inflated at each start.
 */
async function fetchModule(path: string): Promise<Response> {
  const address = new URL(`${path}.wasm`, root);
  if (!(await keepInflated(path, address).catch(() => false))) return inflate(path);
  const served = await fetch(address).catch(() => undefined);
  if (served?.headers.get("Content-Type") === WASM) return served;
  return (await caches.match(address)) ?? inflate(path); // after a forced reload, no service worker answers
}

let started = false;
let ahead: { path: string; compiling: Promise<WebAssembly.Module | undefined> } | undefined;

/** Compiles the module that the page will most likely ask for. If that fails, runModule tries again. */
export async function compileAhead(): Promise<void> {
  const path = (await keptManifest(root.pathname))?.module;
  if (path && !started) ahead = { path, compiling: WebAssembly.compileStreaming(fetchModule(path)).catch(() => undefined) };
}

async function compile(path: string): Promise<WebAssembly.Module> {
  const early = ahead?.path === path ? ahead.compiling : undefined;
  [started, ahead] = [true, undefined];
  return (await early) ?? WebAssembly.compileStreaming(fetchModule(path));
}

export async function runModule(manifest: ModuleManifest, browser: Omit<Browser, "pages">, onExit: () => void): Promise<Module> {
  const compiling = compile(manifest.module);
  importScripts(new URL(manifest.loader, root));
  const go = new Go();
  // By Go's default, the small heap would be collected three times while the app starts. A module never gives memory back.
  go.env = { GOGC: "400", GOMEMLIMIT: "24MiB" };
  const instance = await WebAssembly.instantiate(await compiling, go.importObject);
  const pages = manifest.site ? `${root}#` : root.origin;
  return new Promise((ready) => {
    Object.assign(self, { tablee: { ...browser, pages, settings: JSON.stringify(manifest.settings), ready } });
    go.run(instance).then(onExit, onExit);
  });
}
