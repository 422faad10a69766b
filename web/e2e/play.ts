import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures";

export const tableId = (page) => page.url().match(/\/t\/([a-z0-9]+)/)[1];

export async function api(page, path, data) {
  const response = await (data ? page.request.post(`/api/v1${path}`, { data }) : page.request.get(`/api/v1${path}`));
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export const fetchTable = (page) => api(page, `/tables/${tableId(page)}`);

export const lit = (page) => page.locator("main [data-lit]");
export const finalScore = (page) => page.locator("dialog.ending");
export const prompt = (page) => page.locator(".prompt-sentence");
export const move = (page, name) => page.locator(`[data-move="${name}"]`);

export async function expectScores(page) {
  const { result } = await fetchTable(page);
  await expect(finalScore(page).locator("tfoot td")).toHaveText(result.scores.map(String));
}

/** Every choice is on screen, nothing scrolls sideways (nor down, unless it may), and axe finds no fault. */
export async function expectInViewAndAccessible(page, name, { scrolls }) {
  const clipped = (choices) =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(
          entries
            .filter(({ intersectionRatio }) => intersectionRatio < 0.95)
            .map(({ target }) => target.ariaLabel ?? target.textContent),
        );
      });
      for (const choice of choices) observer.observe(choice);
      if (choices.length === 0) resolve([]);
    });
  await expect.poll(() => lit(page).evaluateAll(clipped), name).toEqual([]);
  const overflow = () =>
    page
      .locator("main")
      .evaluate((main, free) => [main.scrollWidth - main.clientWidth, free ? 0 : main.scrollHeight - main.clientHeight], scrolls);
  await expect.poll(overflow, name).toEqual([0, 0]);
  await expectAccessible(page, name);
}

/** Axe finds no fault, and the page does not scroll sideways. */
export async function expectAccessible(page, name = undefined) {
  // With no frames to join, axe needs no page of its own; and describing what passes would take it longer than checking.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  expect((await axe.analyze()).violations, name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(page.viewportSize().width);
}

/** Clicks one of the things that are lit, if any is. Turn picks which, and scatters well, so that a game meets every kind of decision. */
export async function clickSomething(page, turn) {
  if (await page.locator("[data-confirm]").isVisible()) {
    await page.locator("[data-confirm]").click();
    return true;
  }
  // Favouring final moves keeps a game moving towards its end.
  const final = lit(page).filter({ has: page.locator(".spot-final") });
  const choices = turn % 4 !== 0 && (await final.count()) > 0 ? final : lit(page);
  const count = await choices.count();
  if (count === 0) return false;
  // What was lit may be gone by now, when the board plays on by itself.
  return choices
    .nth((Math.imul(turn, turn * 0x9e3779b1) >>> 16) % count)
    .click({ timeout: 1000 })
    .then(
      () => true,
      () => false,
    );
}

/** Plays by clicking on these pages until the condition holds. */
export async function clickUntil(pages, done) {
  for (let turn = 0; !(await done()); turn++) {
    let clicked = false;
    for (const page of pages) clicked = (await clickSomething(page, turn)) || clicked;
    if (!clicked) await pages[0].waitForTimeout(30);
  }
}

export async function liftCurtain(page) {
  if (await page.locator(".curtain").isVisible()) await page.locator(".curtain button").click();
}

const MAX_DEALS = 200;

/**
 * Deals games, from a request or a function that makes one, and plays them through the API until one reaches a wanted
 * position, then opens it. Moves that match an earlier pattern of `prefer` are played first. `then` makes a half move on
 * the board, behind any curtain.
 */
export async function reach(page, request, wanted, prefer = [], then = undefined) {
  if (!(await api(page, "/me")).known) await api(page, "/guests", { name: "Ana" });
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    let table = await api(page, "/tables", typeof request === "function" ? await request() : request);
    while (!wanted(table) && table.status === "playing") {
      const favoured = prefer
        .map((pattern) => table.moves.filter(({ move }) => pattern.test(move)))
        .find((moves) => moves.length);
      const choices = favoured ?? table.moves;
      const { move } = choices[Math.floor(Math.random() * choices.length)];
      table = await api(page, `/tables/${table.id}/moves`, { seq: table.seq, move });
    }
    if (wanted(table)) {
      await page.goto(`/t/${table.id}`);
      await expect(page.locator(".prompt, .curtain")).toBeVisible();
      if (then) await liftCurtain(page).then(() => then(page));
      return table;
    }
  }
  throw new Error(`no game of ${MAX_DEALS} reached the position`);
}
