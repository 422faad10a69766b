import { readdirSync } from "node:fs";

export const lessons = readdirSync(new URL("../../../internal/games/", import.meta.url), { recursive: true }).flatMap((path) => {
  const [, game, lesson] = path.match(/^(\w+)\/lessons\/(.+)\.json$/) ?? [];
  return game ? { game, lesson } : [];
});

export const guide = (page) => page.locator(".guide");
export const summary = (page) => page.locator("dialog.lesson-summary");

/** Runs in the page. It gives the next thing to tap once that is in sight, holding still and under nothing else. */
async function nextTap() {
  if (document.querySelector("dialog.lesson-summary")) return { done: true };
  const lit = () =>
    [...document.querySelectorAll("main .ranks")].find((ranks) => ranks.offsetWidth > 0)?.parentElement ??
    document.querySelector("[data-next]");
  const where = () => JSON.stringify(lit()?.getBoundingClientRect());
  const before = where();
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const target = lit();
  if (!target || where() !== before) return undefined;
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const reachable = [-0.3, 0, 0.3].every((shift) => target.contains(document.elementFromPoint(x, y + shift * height)));
  return reachable ? { x, y, step: document.querySelector(".guide").dataset.step } : undefined;
}

const PATIENCE = 15_000;
/** More taps than any step takes. */
const MOST_TAPS = 5;

async function awaitTap(page, after) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const tap = await page.evaluate(nextTap);
    if (tap) return tap;
  }
  throw new Error(`nothing is lit and in sight, at or after the step ${after}`);
}

/**
 * Takes a lesson to its end as a newcomer would: it taps what is lit, where it is on the screen, and never scrolls.
 * `look` is called before each tap, with the step's id.
 */
export async function follow(page, look = undefined) {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (let [last, taps] = [undefined, 0]; ; taps++) {
    const found = await awaitTap(page, last);
    if (found.done) return;
    if (found.step !== last) [last, taps] = [found.step, 0];
    if (taps >= MOST_TAPS) throw new Error(`tapping what is lit does not end the step ${last}`);
    const { x, y } = look ? await look(last).then(() => awaitTap(page, last)) : found;
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}
