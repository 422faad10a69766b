// Chromium's own CPU throttling slows a page's main thread alone, and not its workers. So the benchmark pauses the browser's
// processes instead, for twelve milliseconds in every sixteen. It needs Linux.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

/** It runs on a thread of its own, where it can sleep for exact times. The first shared number says when to end. */
function pauseAndResume() {
  const { workerData: shared } = require("node:worker_threads");
  try {
    require("node:os").setPriority(-20); // or else a busy browser delays its own resumption, and is slowed too much
  } catch {} // only root may
  const signal = (ids, name) => {
    for (const id of ids) {
      try {
        process.kill(id, name);
      } catch {} // it has just exited
    }
  };
  while (shared[0] === 0) {
    const ids = [...shared].slice(1).filter((id) => id > 0);
    const started = performance.now();
    signal(ids, "SIGCONT");
    Atomics.wait(shared, 0, 0, 4);
    signal(ids, "SIGSTOP");
    const ran = Math.min(performance.now() - started, 10);
    Atomics.wait(shared, 0, 0, 3 * ran);
    if (shared[0] !== 0) signal(ids, "SIGCONT");
    else
      signal(
        ids.filter((id) => !shared.includes(id)),
        "SIGCONT",
      );
  }
}

async function processesOf(session) {
  return (await session.send("SystemInfo.getProcessInfo")).processInfo;
}

/** Slows a browser fourfold until the function that it returns is called. The process that stands in for a GPU is left alone. */
export async function slowDown(browser) {
  const session = await browser.newBrowserCDPSession();
  const shared = new Int32Array(new SharedArrayBuffer(4 * 32));
  const list = async () => {
    const ids = (await processesOf(session)).filter(({ type }) => type !== "GPU").map(({ id }) => id);
    for (let i = 1; i < shared.length; i++) shared[i] = ids[i - 1] ?? 0;
  };
  await list();
  const thread = new Worker(`(${pauseAndResume})()`, { eval: true, workerData: shared });
  let listing = Promise.resolve();
  const timer = setInterval(() => (listing = list()), 250); // a new page may start another process
  return async () => {
    clearInterval(timer);
    await listing;
    shared[0] = 1;
    await once(thread, "exit");
  };
}

/**
 * Samples the memory of the pages' processes, which hold their workers too, until the function that it returns is called.
 * That gives the peaks in MB: all that is resident, and that without the browser's own program and fonts, which every tab shares.
 */
export async function watchMemory(browser) {
  const pages = (await processesOf(await browser.newBrowserCDPSession())).filter(({ type }) => type === "renderer");
  const peaks = { own: 0, resident: 0 };
  const timer = setInterval(() => {
    for (const { id } of pages) {
      const status = readFileSync(`/proc/${id}/status`, "utf8");
      const megabytes = (name) => Math.round((status.match(`${name}:\\s*(\\d+)`)[1] * 1024) / 1e6);
      peaks.own = Math.max(peaks.own, megabytes("VmRSS") - megabytes("RssFile"));
      peaks.resident = Math.max(peaks.resident, megabytes("VmHWM"));
    }
  }, 50);
  return () => {
    clearInterval(timer);
    return peaks;
  };
}
