// Fetches and runs cmd/tablee-wasm.
import type { Routes } from "../protocol";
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

/** The part of offline.json that is read here. The settings are for the module. */
interface Manifest {
  module: string;
  loader: string;
  site: boolean;
  settings: unknown;
}

/** The loader, Go's own wasm_exec.js, defines this. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** The folder of index.html. This script lies one below it. */
const root = new URL("..", self.location.href);

async function download(path: string): Promise<Response> {
  const response = await fetch(new URL(path, root));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** The module is stored compressed, since a plain file host may not compress it. It is compiled as it is inflated. */
async function compile(path: string): Promise<WebAssembly.Module> {
  const inflated = (await download(path)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(inflated, { headers: { "Content-Type": "application/wasm" } }));
}

export async function runModule(browser: Omit<Browser, "pages">, onExit: () => void): Promise<Module> {
  const manifest: Manifest = await (await download("offline.json")).json();
  const compiling = compile(manifest.module);
  importScripts(new URL(manifest.loader, root));
  const go = new Go();
  const instance = await WebAssembly.instantiate(await compiling, go.importObject);
  const pages = manifest.site ? `${root}#` : root.origin;
  return new Promise((ready) => {
    Object.assign(self, { tablee: { ...browser, pages, settings: JSON.stringify(manifest.settings), ready } });
    go.run(instance).then(onExit, onExit);
  });
}
