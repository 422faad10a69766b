// The same client in Firefox and in WebKit, with real clicks. The project's name says which browser.
import { By, until } from "selenium-webdriver";
import { formatPoints } from "../../src/kit/board/cards";
import { addStyles, shortcuts } from "../fixtures";
import { test as base, expect } from "../offline/fixtures";
import { aim } from "../play";
import { browsers } from "./drivers";
import { shortGames } from "./short-games";

const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to know a fixture's needs
    async ({}, use, { project }) => {
      const { driver, stop } = await browsers[project.name]();
      // A phone held sideways, under the toolbar. Painting a larger window would take most of the time.
      await driver.manage().window().setRect({ width: 844, height: 440 });
      await driver.manage().setTimeouts({ implicit: 15_000 });
      await use(driver);
      await stop();
    },
    { scope: "worker" },
  ],

  /** The browser, as a new guest of this test's server. A script error, or a request that the page's policy blocks, fails the test. */
  tab: async ({ driver, server }, use, testInfo) => {
    const api = (path, body = undefined) =>
      driver.executeScript(
        async (url, text) => {
          const sent = text ? { method: "POST", headers: { "content-type": "application/json" }, body: text } : {};
          return (await fetch(url, sent)).json();
        },
        `/api/v1${path}`,
        JSON.stringify(body) ?? "",
      );
    const errors = [];
    const collect = async () => errors.push(...(await driver.executeScript(() => window.errors?.splice(0) ?? [])));
    const open = async (path) => {
      await collect();
      await driver.get(server.url + path);
      await driver.executeScript(() => {
        window.errors = [];
        for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
          addEventListener(type, (event) => window.errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`));
      });
    };
    const texts = (selector) =>
      driver.executeScript((wanted) => [...document.querySelectorAll(wanted)].map((found) => found.textContent), selector);

    await open("/healthz");
    await driver.executeScript(() =>
      Object.assign(localStorage, { "tablee.pace": '"instant"', "tablee.language": '"en"', "tablee.offline": "false" }),
    );
    await api("/guests", { name: "Ana" });
    await use({ driver, api, open, texts });
    if (testInfo.status !== "passed")
      await testInfo.attach("page", { body: await driver.getPageSource(), contentType: "text/html" });
    await collect();
    expect(errors).toEqual([]);
  },
});

// One browser serves them all, since starting it takes longer than a test.
test.describe.configure({ mode: "default" });

async function clickSomething(driver, turn, wishes) {
  const point = await driver.executeScript(aim, { turn, wishes });
  if (!point) return false;
  const [x, y] = point.map(Math.round);
  await driver.actions().move({ x, y, duration: 0 }).press().release().perform();
  return true;
}

async function playToTheEnd(driver, texts, wishes = []) {
  for (let turn = 0; (await texts("dialog.ending")).length === 0; ) {
    if (await clickSomething(driver, turn, wishes)) turn++;
    else await driver.sleep(30);
  }
}

for (const [game, { request, wishes }] of Object.entries(shortGames)) {
  test(`a whole game of ${game} is played to its final score`, async ({ tab: { driver, api, open, texts } }) => {
    const { id } = await api("/tables", request);
    await open(`/t/${id}`);
    await driver.findElement(By.css("main [data-lit]"));
    await driver.executeScript(addStyles, shortcuts.noTapShield + shortcuts.noShadows);
    expect(await driver.executeScript(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    await playToTheEnd(driver, texts, wishes);
    const { result } = await api(`/tables/${id}`);
    await expect.poll(() => texts("dialog.ending tfoot td")).toEqual(result.scores.map(formatPoints));
  });
}

test("a lost connection shows, heals by itself, and loses no move", async ({ tab: { driver, api, open, texts }, server }) => {
  await open("/");
  await driver.findElement(By.css('[aria-label^="Play Conspiracy"]')).click();
  const draw = await driver.findElement(By.css('[data-move="draw 3"]'));
  const at = new URL(await driver.getCurrentUrl()).pathname.replace("/t/", "/tables/");
  const { seq } = await api(at);
  const page = async () => (await texts("body"))[0];

  await server.kill();
  await expect.poll(page).toContain("Connection lost");
  await draw.click();
  await server.start();
  await expect.poll(page).not.toContain("Connection lost");
  await expect.poll(async () => (await texts("[role=log]"))[0]).toContain("draws");
  expect((await api(at)).seq).toBe(seq + 1);
});

test("a pad scores what is tapped in, and keeps it over a reload", async ({ tab: { driver, open, texts } }) => {
  await open("/beside/abyss/pad");
  for (const ally of ["Crab 4", "Jellyfish 3"]) await driver.findElement(By.css(`.pad-entry [aria-label^="${ally}"]`)).click();
  const total = async () => (await texts(".pad-scores tfoot td"))[0];
  await expect.poll(total).toBe("7");
  await open("/beside/abyss/pad");
  await expect.poll(total).toBe("7");
});

/** Firefox's driver would make a forced reload, which passes the service worker by. */
async function reload(driver) {
  const body = await driver.findElement(By.css("body"));
  await driver.executeScript(() => location.reload());
  await driver.wait(until.stalenessOf(body));
}

/** Takes the offline copy, stops its host, and plays a whole solo game with a reload on the way. */
async function playOffline({ driver, texts }, host, home) {
  await driver.get(`${home}offline`);
  await driver.executeScript(() => Object.assign(localStorage, { "tablee.pace": '"instant"', "tablee.offline": "true" }));
  await reload(driver);
  await driver.findElement(By.xpath("//b[starts-with(., 'Ready for offline play')]"));
  await host.kill();
  await driver.get(home);
  await driver.findElement(By.css('a.home-note[href$="/offline"]')); // the page has settled
  await driver.findElement(By.css('[aria-label^="Play Conspiracy"]')).click();
  await driver.findElement(By.css('[data-move="draw 3"]')).click();
  await driver.findElement(By.css('[data-move^="keep"]'));
  await reload(driver);
  await driver.findElement(By.css('[data-move^="keep"]'));
  await playToTheEnd(driver, texts);
  await expect.poll(async () => (await texts(".result-text"))[0]).toMatch(/wins?/);
}

test("a whole game is played with the server stopped @long", ({ tab, server }) => playOffline(tab, server, `${server.url}/`));
test("a whole game is played from a site whose host is stopped @long", ({ tab, site }) =>
  playOffline(tab, site, `${site.url}#/`));
