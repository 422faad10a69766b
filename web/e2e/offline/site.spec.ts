// Tablée as static files in a folder of a plain file host, which each test stops.
import { execFileSync } from "node:child_process";
import { button } from "../friends";
import { tapIn, totals } from "../pads";
import { clickUntil, expectAccessible, finalScore, move, prompt } from "../play";
import { binary } from "../server";
import { expect, getReady, link, logOf, ready, test } from "./fixtures";

const isModule = (name) => name.includes("tablee-wasm");
const entryScript = (page) => page.locator("script[type=module]").getAttribute("src");

async function startSolo(page) {
  await page.goto("./#/");
  await button(page, /^Play Conspiracy/).tap();
  await expect(move(page, "draw 3")).toBeVisible();
}

/** In the page: its worker is told nothing until `releaseWorker` is called. */
function holdWorker() {
  const released = new Promise((resume) => (window.releaseWorker = resume));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    released.then(() => post.apply(this, message));
  };
}

async function download(page, name) {
  const started = page.waitForEvent("download");
  await button(page, name).tap();
  return (await started).path();
}

test("after one visit a site plays with no host, in two tabs, and moves to another device", async ({ siteVisitor, site }) => {
  const page = await siteVisitor();
  let sendModule = () => {};
  const moduleSent = new Promise((resume) => (sendModule = resume));
  site.intercept = async (name, content) => (isModule(name) ? moduleSent.then(() => content) : content);
  await page.goto("./");
  await expect(button(page, /^Play Drako/)).toBeVisible();
  await expect(button(page, /^Invite/)).toHaveCount(0);
  await expect(page.getByRole("progressbar", { name: /^Getting ready for offline play: [\d.]+ of \d\.\d MB$/ })).toBeInViewport();
  const asked = (ending) => site.requests.findIndex((path) => path.endsWith(ending));
  expect(asked("offline.json")).toBeGreaterThan(asked(".woff2"));
  sendModule();
  await expect(ready(page)).toBeInViewport();
  await site.kill();
  // A response that the page made has no address, and Chromium would compile its script again at each start.
  const script = new URL(await entryScript(page), site.url).href;
  expect(await page.evaluate(async (url) => (await caches.match(url)).url, script)).toBe(script);

  await page.goto("./#/beside/abyss/pad");
  await page.reload();
  await tapIn(page, ".pad-entry", ["Crab 4", "Jellyfish 3"]);
  await expect(totals(page).first()).toHaveText("7");
  await page.goto("./#/learn/drako");
  await page.locator("main a[href^='#/learn/drako/']").first().tap();
  await expect(page).toHaveURL(/#\/learn\/drako\/[\w-]+\?step=1$/);

  // Each of two tabs shows the other's moves, and a tab that is killed loses none.
  await startSolo(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await move(other, "draw 3").tap();
  await expect(prompt(page)).toHaveText(/^Keep/);
  const log = await logOf(other);
  await other.close();
  await page.reload();
  await expect.poll(() => logOf(page)).toBe(log);

  // A page that is opened again shows its board, and takes a move, before the worker has started.
  const reopened = await page.context().newPage();
  await reopened.addInitScript(holdWorker);
  await reopened.goto(page.url());
  await reopened.locator('[data-move^="keep"]').first().tap();
  expect(await logOf(reopened)).toBe(log);
  await reopened.evaluate(() => releaseWorker());
  await expect.poll(() => logOf(reopened)).not.toBe(log);
  await reopened.close();
  await button(page, "Hint").tap();
  await expect(page.locator(".hints .advised").first()).toBeVisible();
  await button(page, "Hint").tap();

  await clickUntil([page], () => finalScore(page).isVisible());
  const record = await download(page, "Download the game");
  expect(String(execFileSync(binary, ["replay", record, "--verify"]))).toContain("verified");
  await link(page, "Watch it again").tap();
  await button(page, "Next move").tap();
  await expect(page).toHaveURL(/#\/t\/device-\w+\/replay\?step=2&/);
  await page.reload();
  await expect(prompt(page)).toHaveText(/^Move 1 of/);

  await page.goto("./#/offline");
  await expect(page.getByText("This browser may erase them")).toBeVisible();
  await expectAccessible(page);
  const everything = await download(page, "Export everything");
  await page.close();
  await site.start();
  const second = await siteVisitor();
  await second.goto("./#/beside/abyss/pad");
  await tapIn(second, ".pad-entry", ["Crab 2"]);
  await second.goto("./#/offline");
  await second.getByLabel("Import a file").setInputFiles(record);
  await expect(second.getByText("This file is not an export")).toBeVisible();
  await second.getByLabel("Import a file").setInputFiles(everything);
  await expect(second.getByText("Abyss: this device keeps its own score pad")).toBeVisible();
  await button(second, /^Replace them/).tap();
  await expect(second.getByText(/has been imported, with (one game|\d games)/)).toBeInViewport();
  await second.goto("./#/history");
  await expect(second.locator(".table-row")).toHaveText([/Conspiracy(Won|Lost)/]);
  await second.goto("./#/beside/abyss/pad");
  await expect(totals(second).first()).toHaveText("7");
});

test("a new game is listed before the worker starts, which is made early only for a page that needs it", async ({
  siteVisitor,
}) => {
  const page = await siteVisitor();
  await getReady(page, "./#/offline");
  await startSolo(page);
  const table = page.url();
  await expect.poll(() => page.evaluate(() => Object.entries(localStorage).join())).toMatch(/device-tables,\[\{/);
  const held = await page.context().newPage();
  await held.addInitScript(holdWorker);
  await held.goto("./#/");
  await expect(held.locator("main a[href*='/t/device-']")).toBeVisible();
  await held.close();
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.madeEarly ??= !document.querySelector("#app *");
      }
    };
  });
  for (const [address, early] of [
    ["./#/about", undefined],
    ["./#/", true],
    [table, true],
  ]) {
    await page.goto(address);
    await page.reload();
    await expect(page.locator("main")).toBeVisible();
    expect(await page.evaluate(() => window.madeEarly), address).toBe(early);
  }
  await move(page, "draw 3").tap();
  await expect(move(page, "draw 3")).toBeHidden();
});

test("a download that hangs is given up, and can be started again", async ({ siteVisitor, site }) => {
  const page = await siteVisitor();
  await page.clock.install();
  site.intercept = async (name, content) => (isModule(name) ? new Promise(() => {}) : content);
  await page.goto("./#/offline");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(21_000);
    await expect(page.getByText("The download stopped")).toBeVisible({ timeout: 200 });
  }).toPass();
  site.intercept = async (_, content) => content;
  await button(page, /^Get ready for offline play/).tap();
  await expect(ready(page)).toBeVisible();
});

test("a download that is given up while a script is being stored does not blame the storage", async ({ siteVisitor }) => {
  const page = await siteVisitor();
  await page.clock.install();
  await page.addInitScript(() => {
    const { put } = Cache.prototype;
    window.waiting = 0;
    Cache.prototype.put = async function (url, response) {
      if (url.endsWith(".js")) await new Promise((resume) => setTimeout(resume, 30_000, window.waiting++));
      return put.call(this, url, response);
    };
  });
  await page.goto("./#/offline");
  await expect.poll(() => page.evaluate(() => window.waiting)).toBe(4); // as many files as come at once
  await page.clock.runFor(31_000);
  await expect(page.getByText("The download stopped")).toBeVisible();
});

test("a new version is taken whole, and only once no game is open", async ({ siteVisitor, site }) => {
  const page = await siteVisitor();
  await getReady(page, "./#/offline");
  await startSolo(page);
  const [table, oldScript] = [page.url(), await entryScript(page)];

  site.upgrade();
  site.intercept = async (name, content) => (name.includes("next-about") ? "half a file" : content);
  const other = await page.context().newPage();
  await other.goto("./#/offline");
  await expect(other.getByText("The download stopped")).toBeVisible();
  site.intercept = async (_, content) => content;
  site.requests = [];
  await button(other, /^Download the new version/).tap();
  await expect(other.getByText("A new version is ready")).toBeVisible();
  expect(site.requests.filter(isModule)).toEqual([]);
  await site.kill();

  await page.reload();
  await move(page, "draw 3").tap();
  await expect(prompt(page)).toHaveText(/^Keep/);
  expect([await entryScript(page), await entryScript(other)]).toEqual([oldScript, oldScript]);
  const log = await logOf(page);
  await page.goto("./#/about");
  for (const tab of [page, other]) await expect(tab.locator("script[type=module]")).toHaveAttribute("src", /next-app/);
  await page.goto(table);
  await expect.poll(() => logOf(page)).toBe(log);
  await site.start();
  await getReady(other, "./#/offline");
  await other.reload();
  await expect.poll(() => other.evaluate(() => caches.keys())).toEqual(["tablee /club/tablee/", "tablee /club/tablee/ next"]);
});

test("a metered line waits to be asked, and full storage is said and loses nothing", async ({ siteVisitor, site }) => {
  const page = await siteVisitor({ locale: "fr-FR" });
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "type", { value: "cellular" }));
  const devtools = await page.context().newCDPSession(page);
  const limitTo = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await page.goto("./");
  const offer = button(page, /^Préparer le jeu hors ligne \(\d,\d Mo\)$/);
  await expect(offer).toBeInViewport({ ratio: 1 });
  await button(page, "Pas maintenant").tap();
  await expect(button(page, "Pas maintenant")).toHaveCount(0);
  await page.goto("./#/offline");
  await expect(offer).toBeVisible();
  expect(site.requests.filter(isModule)).toEqual([]);
  await limitTo(1_000_000);
  await offer.tap();
  await expect(page.getByText("manque de place pour le téléchargement")).toBeVisible();
  await limitTo(undefined);
  await offer.tap();
  await expect(page.getByText("Prêt pour jouer hors ligne")).toBeVisible();

  await page.goto("./#/");
  await button(page, /^Jouer à Conspiracy/).tap();
  await expect(move(page, "draw 3")).toBeVisible();
  const log = await logOf(page);
  // Chromium's IndexedDB takes half a minute to notice a new limit, so its refusal is imitated.
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await move(page, "draw 3").tap();
  await expect(page.locator(".notice")).toContainText("Le stockage de cet appareil est plein");
  // The notice comes before the move's own refusal, and a move that has had no answer is sent again after a reload.
  await expect.poll(() => page.evaluate(() => localStorage.getItem("tablee.unsent"))).toBe("[]");
  expect(await logOf(page)).toBe(log);
  await page.reload();
  await move(page, "draw 3").tap();
  await expect(page.locator('[data-move^="keep"]').first()).toBeVisible();
});

test("refused storage and plain HTTP are each said", async ({ siteVisitor, site }) => {
  const page = await siteVisitor();
  await page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  const refusal = 'IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); };';
  site.intercept = async (name, content) => (name.includes("device-worker") ? refusal + content : content);
  await page.goto("./#/offline");
  await expect(page.getByText("browsers allow that only over HTTPS")).toBeVisible();
  await link(page, "Tablée").first().tap();
  await button(page, /^Play Conspiracy/).tap();
  await expect(page.locator(".notice")).toContainText("This browser does not let Tablée store anything");
  await page.goto("./#/beside/abyss/pad");
  await tapIn(page, ".pad-entry", ["Crab 4"]);
  await expect(totals(page).first()).toHaveText("4");
});

test("a game on the device is hidden, and deleting the player's data leaves nothing of it", async ({ siteVisitor }) => {
  const page = await siteVisitor();
  await startSolo(page);
  const table = page.url();
  await page.goto("./#/");
  await button(page, "Hide or leave Conspiracy").tap();
  await button(page, "Hide from my home page").tap();
  await expect(button(page, "Hidden tables (1)")).toBeVisible();
  await page.goto("./#/me");
  await button(page, "Delete my data").tap();
  await button(page, "Delete for good").tap();
  await expect(page.getByRole("heading", { name: "Pull up a chair" })).toBeVisible();
  await page.goto(table);
  await expect(page.getByRole("heading", { name: "Sorry" })).toBeVisible();
});
