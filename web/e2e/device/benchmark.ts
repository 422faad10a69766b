// Measures play on a device, for docs/performance.md. `make bench-device` runs it; nothing here passes or fails on a figure.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { getReady, test } from "../offline/fixtures";
import { aim } from "../play";
import { openBare } from "./bare-browser";
import { go, loadGoTests } from "./go-tests";
import { addHosts, deviceOf } from "./hosts";
import { slowDown } from "./slow-browser";

const GAMES = { conspiracy: {}, drako: {}, abyss: {}, twister: { setup: "quick" } };

const percentile = (values, share) => Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);
const spread = (times) => `median ${percentile(times, 0.5)} ms, most ${percentile(times, 1)}, of ${times.length}`;

/** Installs the app in a profile on disk, and stops its host. It gives measure a function that starts the browser afresh. */
async function installed(site, launchOptions, measure) {
  const profile = mkdtempSync(join(tmpdir(), "tablee-profile-"));
  const inBrowser = async (use, slowed = true) => {
    const phone = { viewport: { width: 390, height: 664 }, locale: "en-GB" };
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...phone });
    await context.pages()[0].waitForTimeout(1000); // the start of the browser itself is not measured
    const restore = slowed && (await slowDown(context.browser()));
    try {
      return await use(context.pages()[0]);
    } finally {
      if (restore) await restore();
      await context.close();
    }
  };
  try {
    await inBrowser((page) => getReady(page, `${site.url}#/offline`), false);
    await site.kill();
    await measure(inBrowser, profile);
  } finally {
    rmSync(profile, { recursive: true });
  }
}

/** Makes a table from the home page. */
async function makeTable(page, site, game, seats) {
  await page.goto(site.url);
  await addHosts(page);
  await deviceOf(page)("POST", "/guests", {});
  return (await deviceOf(page)("POST", "/tables", { game, seats, options: GAMES[game] })).id;
}

async function openBoard(page, site, id) {
  await page.goto(`${site.url}#/t/${id}`);
  await page.locator(".table-layout").waitFor();
}

/** Runs in the page. It plays a move every so often, and times the answers and the bots' decisions. */
async function playFor({ id, seconds }) {
  const { ask, watch } = hosts.device;
  const updates = await watch(`/tables/${id}/live`);
  await until(() => updates.length > 0);
  const times = { moves: [], bots: [] };
  for (let i = 0, end = performance.now() + seconds * 1000; performance.now() < end && updates.at(-1).status !== "over"; i++) {
    const { seq, moves } = updates.at(-1);
    const safe = moves.filter(({ fatal }) => !fatal);
    if (safe.length > 0) await new Promise((resume) => setTimeout(resume, 300));
    const started = performance.now();
    if (safe.length > 0) await ask("POST", `/tables/${id}/moves`, { seq, move: safe[(i * 7) % safe.length].move });
    else await until(() => updates.at(-1).seq > seq);
    times[safe.length > 0 ? "moves" : "bots"].push(performance.now() - started);
    await until(() => updates.at(-1).seq > seq);
  }
  return times;
}

/** Leaves a game a few moves in, which waits for the player, and a home page that lists it. */
async function playFirstSession(page, site, game) {
  const id = await makeTable(page, site, game, ["me", "bot:easy"]);
  await openBoard(page, site, id);
  await page.evaluate(playFor, { id, seconds: 2 });
  await page.waitForTimeout(4000); // for the bot to finish its turn
  await page.locator("main [data-lit]").first().waitFor({ timeout: 60_000 }); // the board shows each step at its own pace
  await page.goto(`${site.url}#/`);
  await page.locator(`a[href$="${id}"]`).waitFor();
  return id;
}

/** Runs in the page. It opens the home page's table as soon as that is listed, and notes when a move is offered. */
function tapThrough(keepsBoard) {
  for (const key of keepsBoard ? [] : Object.keys(localStorage)) if (key.includes("last-board")) localStorage.removeItem(key);
  window.playable = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector("main [data-lit]")) resolve(performance.now());
      else if (!location.hash) document.querySelector("main a[href*='/t/device-']")?.click();
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

test("download", async ({ site, request }) => {
  const { files, module } = await (await request.get(`${site.url}offline.json`)).json();
  const megabytes = (some) => (some.reduce((sum, { size }) => sum + size, 0) / 1e6).toFixed(2);
  console.log(`download: ${megabytes(files)} MB, of which the module ${megabytes(files.filter(({ url }) => url === module))}`);
});

test("slowing", async ({ page, browser }) => {
  const count = () => {
    const counts = [0, 0, 0, 0, 0].map((loops) => {
      for (const end = performance.now() + 400; performance.now() < end; ) loops++;
      return loops;
    });
    return counts.sort((a, b) => a - b)[2];
  };
  const countInWorker = (source) =>
    new Promise((resolve) => {
      new Worker(URL.createObjectURL(new Blob([`postMessage((${source})())`]))).onmessage = ({ data }) => resolve(data);
    });
  const speeds = async () => [await page.evaluate(count), await page.evaluate(countInWorker, String(count))];
  const full = await speeds();
  const report = async (how) => {
    const [main, worker] = (await speeds()).map((speed, i) => (full[i] / speed).toFixed(1));
    console.log(`${how} slows the page ${main} times, and a worker ${worker} times`);
  };
  const restore = await slowDown(browser);
  await report("pausing");
  await restore();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await report("Chromium's throttling");
});

for (const game of Object.keys(GAMES)) {
  test(`start ${game}`, ({ site, launchOptions }) =>
    installed(site, launchOptions, async (inBrowser) => {
      const id = await inBrowser((page) => playFirstSession(page, site, game), false);
      const start = (keepsBoard) => async (page) => {
        await page.addInitScript(tapThrough, keepsBoard);
        await page.goto(site.url, { waitUntil: "commit" });
        const drawn = await page.evaluate(() => playable);
        await addHosts(page);
        await deviceOf(page)("GET", `/tables/${id}`);
        return { drawn, answered: await page.evaluate(() => performance.now()) };
      };
      for (const slowed of [false, true]) {
        const [first, again] = [[], []];
        while (again.length < 5) {
          first.push(await inBrowser(start(false), slowed));
          again.push(await inBrowser(start(true), slowed));
        }
        const report = (what, times) => console.log(`${game}, ${slowed ? "slowed" : "at full speed"}, ${what}: ${spread(times)}`);
        const [drawn, answered] = [({ drawn }) => drawn, ({ answered }) => answered];
        report("from cold to a playable board", first.map(drawn));
        report("to the board that was last open", again.map(drawn));
        report("then to the device's first answer", again.map(answered));
      }
    }));

  test(`play ${game}`, ({ site, launchOptions }) =>
    installed(site, launchOptions, async (inBrowser) => {
      await inBrowser((page) => playFirstSession(page, site, game), false);
      await inBrowser(async (page) => {
        const id = await makeTable(page, site, game, ["me", "bot:expert"]);
        const { moves, bots } = await page.evaluate(playFor, { id, seconds: 22 });
        console.log(`${game}, a person's move: ${spread(moves)}; the expert's: ${spread(bots)}`);
        // An open board draws the step before the answer is read.
        const { id: next } = await deviceOf(page)("POST", "/tables", { game, seats: ["me", "bot:expert"], options: GAMES[game] });
        await openBoard(page, site, next);
        const drawn = await page.evaluate(playFor, { id: next, seconds: 12 });
        console.log(`${game}, a person's move, drawn: ${spread(drawn.moves)}`);
      });
    }));
}

/** Taps at random, at a quick player's pace, and gives the length of the game. */
async function tapToTheEnd(page) {
  for (let turn = 0; turn < 2000; turn++) {
    const steps = await page.evaluate(
      () => document.querySelector("dialog.ending") && document.querySelectorAll(".log-step").length,
    );
    if (steps) return steps;
    const point = await page.evaluate(aim, { turn });
    if (point) await page.click(point);
    await sleep(400);
  }
  throw new Error("the game did not end");
}

// It is not slowed, so that the bots fill more memory.
test("memory", ({ site, launchOptions }) =>
  installed(site, launchOptions, async (inBrowser, profile) => {
    const seats = ["me", "bot:expert", "bot:expert", "bot:expert"];
    const id = await inBrowser((page) => makeTable(page, site, "twister", seats), false);
    const page = await openBare(launchOptions, profile, `${site.url}#/t/${id}`);
    const peaks = await page.watchMemory();
    try {
      const steps = await tapToTheEnd(page);
      const { own, resident } = peaks();
      console.log(
        `four-player twister, over ${steps} steps: ${own} MB of its own at most, and ${resident} with Chromium's files`,
      );
    } finally {
      peaks();
      await page.close();
    }
  }));

test("search", async ({ page, browser }) => {
  const flags = ["-test.run=^$", "-test.bench=Expert", "-test.benchtime=3x", "-test.cpu=1"];
  const report = (where, lines) => {
    const found = [...lines.join("\n").matchAll(/Expert\/(\w+).*?(\d+) ns\/op\s+([\d.]+) iterations/g)];
    const speeds = found.map(([, game, nanoseconds, iterations]) => `${game} ${Math.round((1e9 * iterations) / nanoseconds)}`);
    console.log(`the expert's iterations a second, ${where}: ${speeds.join(", ")}`);
  };
  report("native", [await go(["test", "./internal/ai/bot", ...flags])]);
  const run = await loadGoTests(page, "./internal/ai/bot");
  report("in Chromium", await run(...flags));
  const restore = await slowDown(browser);
  report("in Chromium, slowed", await run(...flags));
  await restore();
});
