// Chromium's own CPU throttling slows a page's main thread alone, and not its workers. So the benchmark pauses the browser's
// processes instead, for 30 milliseconds in every 40. Shorter turns lose too much in each waking. It needs Linux.
import { once } from "node:events";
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
    Atomics.wait(shared, 0, 0, 10);
    signal(ids, "SIGSTOP");
    const ran = Math.min(performance.now() - started, 20);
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
