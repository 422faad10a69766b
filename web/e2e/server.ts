import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** `make test` builds it. */
export const binary = fileURLToPath(new URL("../../.tools/tablee", import.meta.url));

/** The real binary, on a free port of this machine and a data folder of its own. Its deals are the same in every run. */
export class Server {
  url = "";
  private process;
  private readonly data = mkdtempSync(join(tmpdir(), "tablee-e2e-"));

  async start(...flags) {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.process = spawn(
      binary,
      ["serve", "--addr", addr, "--data", this.data, "--no-rate-limit", "--bot-delay", "0", "--seed", "1", ...flags],
      {
        stdio: ["ignore", "pipe", "pipe"],
      },
    );
    // Every server warns that its deals are seeded, which would bury the warnings that matter.
    createInterface({ input: this.process.stderr }).on("line", (line) => line.includes("--seed") || console.error(line));
    const [banner] = await once(this.process.stdout, "data");
    this.url = String(banner).match(/http:\S+/)[0];
    return this;
  }

  /** Until it is killed, it takes connections and answers nothing. */
  freeze() {
    this.process.kill("SIGSTOP");
  }

  async kill() {
    if (this.process.signalCode) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
