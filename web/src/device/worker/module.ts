// Fetches and runs cmd/tablee-wasm.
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

const inflatedUrl = (path: string) => new URL(`${path}.wasm`, root);

/** Adds the inflated module to the offline copy, if there is one, and so it is deleted with its version. */
async function keepInflated(path: string, inflated: Response): Promise<void> {
  for (const cacheName of await caches.keys()) {
    if (await caches.match(new URL(path, root), { cacheName }))
      return (await caches.open(cacheName)).put(inflatedUrl(path), inflated);
  }
}

/** The module comes compressed, since a plain file host may not compress it. Inflating it is slow, and so is done once. */
async function fetchModule(path: string): Promise<Response> {
  const kept = await self.caches?.match(inflatedUrl(path)).catch(() => undefined); // plain HTTP has no caches
  if (kept) return kept;
  const body = (await download(path)).body?.pipeThrough(new DecompressionStream("gzip"));
  const inflated = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  keepInflated(path, inflated.clone()).catch(() => {}); // the next start then inflates it again
  return inflated;
}

export async function runModule(manifest: ModuleManifest, browser: Omit<Browser, "pages">, onExit: () => void): Promise<Module> {
  const compiling = WebAssembly.compileStreaming(fetchModule(manifest.module));
  importScripts(new URL(manifest.loader, root));
  const go = new Go();
  // By Go's default, the small heap would be collected three times while the app starts.
  go.env = { GOGC: "400", GOMEMLIMIT: "64MiB" };
  const instance = await WebAssembly.instantiate(await compiling, go.importObject);
  const pages = manifest.site ? `${root}#` : root.origin;
  return new Promise((ready) => {
    Object.assign(self, { tablee: { ...browser, pages, settings: JSON.stringify(manifest.settings), ready } });
    go.run(instance).then(onExit, onExit);
  });
}
