import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { formatPoints } from "../src/kit/board/cards";
import { expect } from "./fixtures";
import { asGuestOf } from "./http";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const tableId = (page) => page.url().match(/\/t\/([a-z0-9]+)/)[1];

export async function api(page, path, data) {
  const response = await (data ? page.request.post(`/api/v1${path}`, { data }) : page.request.get(`/api/v1${path}`));
  if (!response.ok()) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

export const fetchTable = async (page) => (await asGuestOf(page))(`/tables/${tableId(page)}`);

export const lit = (page) => page.locator("main [data-lit]");
export const finalScore = (page) => page.locator("dialog.ending");
export const prompt = (page) => page.locator(".prompt-sentence");
export const move = (page, name) => page.locator(`[data-move="${name}"]`);

export async function expectScores(page) {
  const { result } = await fetchTable(page);
  await expect(finalScore(page).locator("tfoot td")).toHaveText(result.scores.map(formatPoints));
}

/** Every choice is on screen, nothing scrolls sideways (nor down, unless it may), and axe finds nothing wrong. */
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

/** Axe finds nothing wrong, and the page does not scroll sideways. */
export async function expectAccessible(page, name = undefined) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  // Describing what passes would take axe longer than checking it.
  const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  expect(violations, name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(page.viewportSize().width);
}

/**
 * In the page: the middle of something to click, unless nothing is lit or something else lies over it. Wishes are
 * selectors, of which the first that matches anything narrows the choice.
 */
export function aim({ turn, wishes = [] }) {
  const open = [...document.querySelectorAll("main [data-lit]")];
  const wish = wishes.find((selector) => open.some((spot) => spot.matches(selector)));
  const all = open.filter((spot) => !wish || spot.matches(wish));
  // Favouring final moves keeps a game moving towards its end.
  const final = all.filter((spot) => spot.querySelector(".spot-final"));
  const choices = turn % 4 !== 0 && final.length > 0 ? final : all;
  const confirm = document.querySelector("[data-confirm]");
  const target = confirm?.checkVisibility() ? confirm : choices[(Math.imul(turn, turn * 0x9e3779b1) >>> 16) % choices.length];
  if (!target) return undefined;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(...point)) ? point : undefined;
}

/**
 * Clicks one of the things that are lit, if any is. Turn picks which, and scatters well, so that a game meets every kind of
 * decision. A locator's click would wait for frames to be drawn, which costs several times what the move does.
 */
export async function clickSomething(page, turn, wishes) {
  const point = await page.evaluate(aim, { turn, wishes });
  if (point) await page.mouse.click(...point);
  return Boolean(point);
}

/** Plays by clicking on these pages until the condition holds. */
export async function clickUntil(pages, done, wishes = []) {
  for (let turn = 0; !(await done()); turn++) {
    let clicked = false;
    for (const page of pages) clicked = (await clickSomething(page, turn, wishes)) || clicked;
    if (!clicked) await pages[0].waitForTimeout(30);
  }
}

/** With no pointer, which would have to wait a second for the button. */
export async function liftCurtain(page) {
  if (await page.locator(".curtain").isVisible()) await page.locator(".curtain button").dispatchEvent("click");
}

/** Goes from one table to another as the Back button would, which spares loading the client again. */
async function visit(page, path) {
  if (!page.url().includes("/t/")) return page.goto(path);
  await page.evaluate(async (to) => {
    const left = document.querySelector(".table-layout, .curtain");
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
    while (left?.isConnected) await new Promise((resume) => setTimeout(resume));
  }, path);
}

const MAX_DEALS = 200;

/** A number that looks random, and is the same in every run. */
const scatter = (n) => createHash("sha256").update(String(n)).digest().readUInt32BE();

/**
 * Deals games, from a request or a function that makes one, and plays them through the API until one reaches a wanted
 * position, then opens it. Moves that match an earlier pattern of `prefer` are played first. `then` makes a half move on
 * the board, behind any curtain.
 */
export async function reach(page, request, wanted, prefer = [], then = undefined) {
  if (!(await api(page, "/me")).known) await api(page, "/guests", { name: "Ana" });
  const call = await asGuestOf(page);
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    let table = await call("/tables", typeof request === "function" ? await request() : request);
    while (!wanted(table) && table.status === "playing") {
      const favoured = prefer
        .map((pattern) => table.moves.filter(({ move }) => pattern.test(move)))
        .find((moves) => moves.length);
      const choices = favoured ?? table.moves;
      const { move } = choices[scatter(deal * 10_000 + table.seq) % choices.length];
      table = await call(`/tables/${table.id}/moves`, { seq: table.seq, move });
    }
    if (wanted(table)) {
      await visit(page, `/t/${table.id}`);
      await expect(page.locator(".prompt, .curtain")).toBeVisible();
      if (then) await liftCurtain(page).then(() => then(page));
      return table;
    }
  }
  throw new Error(`no game of ${MAX_DEALS} reached the position`);
}
