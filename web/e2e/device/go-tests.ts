// Runs a Go package's tests or benchmarks in a browser.
import { execFile } from "node:child_process";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const pathOf = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export async function go(args, env = {}) {
  return (await promisify(execFile)("go", args, { cwd: pathOf(""), env: { ...process.env, ...env } })).stdout;
}

/** Builds the tests, and opens an empty page. It gives a function that runs them there, and returns the lines that they print. */
export async function loadGoTests(page, folder) {
  const program = pathOf(`.tools/${basename(folder)}-test.wasm`);
  await go(["test", "-c", "-ldflags=-s -w", "-o", `${program}.linked`, folder], { GOOS: "js", GOARCH: "wasm" });
  await go(["run", "./internal/dev/wasm", `${program}.linked`, program]);
  await page.route("**/*", (route) =>
    route.fulfill(route.request().url().endsWith(".wasm") ? { path: program } : { contentType: "text/html", body: "" }),
  );
  await page.goto("http://localhost/");
  await page.addScriptTag({ path: pathOf("web/module/wasm_exec.js") });
  await page.evaluate(async () => {
    window.compiled = await WebAssembly.compileStreaming(fetch("/test.wasm"));
  });
  return (...flags) =>
    page.evaluate(async (args) => {
      const lines = [];
      console.log = (text) => lines.push(...text.split("\n"));
      const runtime = Object.assign(new Go(), { argv: ["test", ...args] });
      await runtime.run(await WebAssembly.instantiate(compiled, runtime.importObject));
      return lines;
    }, flags);
}
