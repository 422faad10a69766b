import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { binary } from "../server";

const FOLDER = "/club/tablee/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** What `tablee site` writes, in a folder of a file host that knows nothing of it: no compression, no fallback page, no header. */
export class Site {
  url = "";
  /** The path of each request so far. */
  requests = [];
  /** A test may delay the answer for a path, or give other bytes. */
  intercept = async (_name, content) => content;
  private host;
  private readonly files = mkdtempSync(join(tmpdir(), "tablee-site-"));

  constructor() {
    execFileSync(binary, ["site", this.files, "--bot-delay", "0", "--seed", "1"], { stdio: "ignore" });
  }

  async start() {
    this.host = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, "http://host");
      this.requests.push(pathname);
      const name = pathname.slice(FOLDER.length) || "index.html";
      const content = pathname.startsWith(FOLDER) && (await readFile(join(this.files, name)).catch(() => false));
      if (!content) return response.writeHead(404).end();
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(await this.intercept(name, content));
    });
    await once(this.host.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.host.address().port}${FOLDER}`;
    return this;
  }

  async kill() {
    this.host.closeAllConnections();
    await new Promise((closed) => this.host.close(closed));
  }

  async remove() {
    await this.kill();
    rmSync(this.files, { recursive: true });
  }

  /** Publishes a version in which every script of the page has another name, and the old ones are gone. */
  upgrade() {
    const path = (name) => join(this.files, name);
    const scripts = readdirSync(path("assets")).filter((name) => name.endsWith(".js") && !name.includes("wasm"));
    const names = new RegExp(scripts.join("|").replaceAll(".", "\\."), "g");
    const renamed = (text) => text.replace(names, (name) => `next-${name}`);
    for (const name of scripts) renameSync(path(`assets/${name}`), path(`assets/next-${name}`));
    const manifest = JSON.parse(renamed(readFileSync(path("offline.json"), "utf8")));
    for (const file of manifest.files.filter(({ url }) => url === "index.html" || url.includes("next-"))) {
      const content = renamed(readFileSync(path(file.url), "utf8"));
      writeFileSync(path(file.url), content);
      file.sha256 = createHash("sha256").update(content).digest("hex");
    }
    writeFileSync(path("offline.json"), JSON.stringify({ ...manifest, version: "next" }));
  }
}
