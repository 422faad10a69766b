import { prepared, tableAt } from "../../src/games/twister/e2e/prepare";
import { expect, test } from "../fixtures";
import { button, gather, open } from "../friends";
import { onPhone, tapIn } from "../pads";
import { api, fetchTable, lit, move, reach } from "../play";

/** A phone whose timers the test can stop, so that the gap between two taps does not depend on the machine's load. */
async function phone(visitor) {
  const page = await visitor({ ...onPhone, tapShield: true });
  await page.clock.install();
  return page;
}

/** Taps twice, `gap` ms apart by the page's clock. `between` waits for what the first tap does. Gives what the second one reached. */
async function doubleTap(page, target, between = async () => {}, gap = 175) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(100);
  await between();
  await page.clock.runFor(gap - 100);
  await page.evaluate(() => {
    const note = ({ target }) => (window.reached = target.matches(".tap-shield") ? "nothing" : target.outerHTML);
    window.reached = undefined;
    addEventListener("click", note, { capture: true, once: true });
  });
  await page.touchscreen.tap(x + width / 2 + 5, y + height / 2 - 5);
  const reached = await (await page.waitForFunction(() => window.reached)).jsonValue();
  await page.clock.resume();
  return reached;
}

test("in every game, a double tap on the curtain or on a choice does one thing", async ({ visitor }) => {
  const page = await phone(visitor);
  for (const { id: game } of await api(page, "/games")) {
    const { seq } = await reach(page, { game, seats: ["me", "me:Ben"] }, () => true);
    const curtain = page.locator(".curtain button");
    if (await curtain.isVisible()) expect(await doubleTap(page, curtain), game).toBe("nothing");
    expect((await fetchTable(page)).seq, game).toBe(seq);
    expect(await doubleTap(page, lit(page).first()), game).toBe("nothing");
    expect((await fetchTable(page)).seq, game).toBeLessThanOrEqual(seq + 1);
  }
});

test("a slow double tap neither lifts the next player’s curtain nor plays under one", async ({ visitor }) => {
  const page = await phone(visitor);
  const position = tableAt(prepared(["blue-warrior 7,3", "yellow-troll 8,3"]));
  await reach(page, position, ({ view }) => view.decision === "fight", [/^attack/]);
  expect(await doubleTap(page, button(page, "I am Ana"), undefined, 700)).toBe("nothing");

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await move(page, "fight 6").dispatchEvent("click");
  const next = button(page, "I am Benoît");
  while (!(await next.isVisible())) await page.clock.runFor(10);
  await page.clock.runFor(700);
  const { x, y, width, height } = await next.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(1000);
  await page.clock.resume();
  await next.tap();
  await expect(move(page, "fight 1")).toBeVisible();
});

test("a double tap passes no warning, cancels no question and takes back no answer", async ({ visitor }) => {
  const [ana, ben] = [await phone(visitor), await visitor()];
  const at = await gather([ana, ben], tableAt(prepared(["blue-goblin 3,3"]), ["me", "open"]));
  await open([ana], at);
  await doubleTap(ana, move(ana, "end"));
  expect((await api(ana, at)).turn.seat).toBe(0);

  await button(ana, "This table").tap();
  await doubleTap(ana, button(ana, "Resign"));
  await expect(ana.locator("[data-confirm]")).toBeVisible();
  await ana.keyboard.press("Escape");
  await ana.keyboard.press("Escape");

  await api(ben, `${at}/propose`, { seq: (await api(ben, at)).seq, topic: "pause" });
  await doubleTap(ana, button(ana, "Accept"), () => button(ana, "Resume").waitFor());
  expect((await api(ana, at)).paused).toBe(true);
  // The keyboard needs no pause.
  await button(ana, "Resume").press("Enter");
  await expect(button(ana, "Resume")).toBeHidden();
});

test("on a slow line the companion takes every tap on “+”, and plays one turn for a double tap", async ({ visitor }) => {
  const page = await phone(visitor);
  const journal = () => page.evaluate(() => JSON.parse(localStorage["tablee.companion.conspiracy"]).slice(1));
  await page.goto("/beside/conspiracy/solo");
  await button(page, /^The Mage/).tap();
  await tapIn(page, ".palette", ["Add to its pile: Military 1", "Add to its pile: Farmer 3"]);
  await expect(page.locator(".companion-piles .lord")).toHaveCount(2);

  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/**/companion", (route) => released.then(() => route.continue()));
  await doubleTap(page, button(page, "Your pearls: one more"));
  await expect(page.getByLabel("Your pearls", { exact: true })).toHaveValue("2");
  await doubleTap(page, button(page, "The Mage plays"), async () => {
    release();
    await page.clock.runFor(50);
    await expect(page.locator(".companion-told")).toBeVisible();
  });
  expect(await journal()).toEqual(["add red-1", "add yellow-3", "pearls 2", "play"]);
});
