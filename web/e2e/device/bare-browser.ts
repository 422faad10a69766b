// Playwright watches a page's network and scripts from inside its process, which holds some 30 MB more for it. So memory is
// measured in a Chromium that is only sent clicks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";

/** Opens an address at a phone's size, and speaks the DevTools protocol over a pipe. */
export async function openBare({ executablePath = chromium.executablePath(), args }, profile, url) {
  const flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--window-size=390,664", `--user-data-dir=${profile}`];
  const browser = spawn(executablePath, [...args, ...flags, url], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const waiting = [];
  let unread = "";
  browser.stdio[4].on("data", (chunk) => {
    const messages = (unread + chunk).split("\0");
    unread = messages.pop();
    for (const answer of messages.map((message) => JSON.parse(message))) waiting[answer.id]?.(answer);
  });
  const send = (method, params = {}, sessionId = undefined) =>
    new Promise((resolve, reject) => {
      const settle = ({ result, error = result.exceptionDetails }) =>
        error ? reject(new Error(JSON.stringify(error))) : resolve(result);
      browser.stdio[3].write(`${JSON.stringify({ id: waiting.push(settle) - 1, method, params, sessionId })}\0`);
    });
  await sleep(1000);
  const { targetId } = (await send("Target.getTargets")).targetInfos.find(({ type }) => type === "page");
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  return {
    async evaluate(work, argument = null) {
      const expression = `(${work})(${JSON.stringify(argument)})`;
      return (await send("Runtime.evaluate", { expression, returnByValue: true }, sessionId)).result.value;
    },
    async click([x, y]) {
      for (const type of ["mousePressed", "mouseReleased"])
        await send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 }, sessionId);
    },
    watchMemory: async () => watchMemory((await send("SystemInfo.getProcessInfo")).processInfo),
    async close() {
      send("Browser.close");
      await once(browser, "exit");
    },
  };
}

/**
 * Samples the memory of the pages' processes, which hold their workers too, until the function that it returns is called.
 * That gives the peaks in MB: all that is resident, and that without the browser's own program and fonts, which every tab shares.
 */
function watchMemory(processes) {
  const peaks = { own: 0, resident: 0 };
  const timer = setInterval(() => {
    for (const { id } of processes.filter(({ type }) => type === "renderer")) {
      if (!existsSync(`/proc/${id}`)) continue;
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
