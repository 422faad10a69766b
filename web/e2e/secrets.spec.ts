// Secrets on a shared device: each page that can show a view, for each game.
import { prepare } from "../src/games/abyss/e2e/prepare";
import { searchOnOneDevice } from "../src/games/conspiracy/e2e/positions";
import { piece, square } from "../src/games/twister/e2e/positions";
import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { button, choose } from "./friends";
import { api, expectAccessible, move, prompt, reach } from "./play";

const two = ["me", "me:Benoît"];
const hands = [{ hand: "crab-4" }, { hand: "squid-1", pearls: 2 }];
const TWISTER_SECRET = ".tw-hidden .tw-token:not(.tw-back), .tw-tray .tw-token, .tw-played-up";

/** For each game with secrets: how to reach a private decision, and what shows a secret there. */
const cases = {
  conspiracy: { position: () => searchOnOneDevice, secret: "[data-decision=search-locations] .places-lists > .location-grid" },
  twister: {
    position: () => [{ game: "twister", seats: two }, ({ view }) => view.players.every(({ in_reserve }) => in_reserve <= 7)],
    secret: TWISTER_SECRET,
  },
  abyss: { position: () => [prepare({ seats: two, players: hands }), () => true], secret: ".ab-hand .ab-ally" },
};

/** Notes every secret that enters the page, even for one frame and across reloads. Gives a check that none has since the last. */
async function watchFor(page, secret) {
  await page.addInitScript((selector) => {
    const look = () => document.querySelector(selector) && sessionStorage.setItem("seen", location.href);
    new MutationObserver(look).observe(document, { childList: true, subtree: true, attributes: true });
  }, secret);
  return {
    expectNone: async () => expect(await page.evaluate(() => sessionStorage.getItem("seen"))).toBeNull(),
    expectShown: () => expect(page.locator(secret).first()).toBeVisible(),
    forget: async () => {
      await expect(page.locator(secret)).toHaveCount(0);
      await page.evaluate(() => sessionStorage.removeItem("seen"));
    },
  };
}

for (const [game, { position, secret }] of Object.entries(cases)) {
  test(`${game}: no page, Back or reload shows a seat’s secrets until its player lifts the curtain`, async ({ visitor }) => {
    const page = await visitor();
    const secrets = await watchFor(page, secret);
    const table = await reach(page, ...position());
    const { name } = table.seats[table.seat];
    const lift = async () => {
      await expect(button(page, `I am ${name}`)).toBeVisible();
      await secrets.expectNone();
      await button(page, `I am ${name}`).press("Enter");
      await secrets.expectShown();
    };
    const liftAfter = async (action) => {
      await action();
      await secrets.forget();
      await lift();
    };

    await lift();
    await liftAfter(() => page.reload());
    await liftAfter(() => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));

    await button(page, "This table").click();
    await page.getByRole("link", { name: "Replay the game so far" }).click();
    await secrets.forget();
    const view = page.getByLabel("Point of view");
    await expect(view).toHaveValue("-1");
    await view.selectOption(String(table.seat));
    await expect(page.locator(".curtain")).toBeVisible();
    await expectAccessible(page);
    await lift();
    await liftAfter(() => page.reload());

    await page.getByRole("link", { name: "Back to the table" }).click();
    await liftAfter(() => expect(page).toHaveURL(new RegExp(`${table.id}$`)));
    await liftAfter(() => page.goBack());
    await expect(view).toHaveValue(String(table.seat));
    await page.goto("/about");
    await liftAfter(() => page.goBack());

    // Neither the coach’s review nor the replay with everything shown opens before the end.
    await page.goto("/about");
    await secrets.forget();
    for (const path of ["review", "replay?seat=all", `replay?seat=${table.seat}&coach`]) {
      await page.goto(`/t/${table.id}/${path}`, { waitUntil: "networkidle" });
      await expect(page.locator(".board")).toHaveCount(0);
    }
    await secrets.expectNone();
  });
}

test("drako has no secrets, and so no curtain", async ({ visitor }) => {
  const page = await visitor();
  const { id } = await reach(page, { game: "drako", seats: two }, ({ seq }) => seq > 8);
  await expect(page.locator(".board")).toBeVisible();
  await page.goto(`/t/${id}/replay?seat=1`);
  await expect(page.getByLabel("Point of view")).toHaveValue("1");
});

test("twister: Back to the attacker’s replay does not show the defender the Combat card", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  const secrets = await watchFor(page, ".tw-played-up");
  const position = tableAt(prepared(["blue-warrior 7,3", "yellow-troll 8,3"]));
  const { id } = await reach(page, position, ({ view }) => view.decision === "fight", [/^attack/]);
  await page.goto(`/t/${id}/replay?seat=0`);
  await button(page, "I am Ana").tap();
  await page.getByRole("link", { name: "Back to the table" }).tap();
  await button(page, "I am Ana").tap();
  await move(page, "fight 6").tap();
  await expect(button(page, "I am Benoît")).toBeVisible();
  await page.goBack();
  await expect(button(page, "I am Ana")).toBeVisible();
  await page.getByRole("link", { name: "Back to the table" }).tap();
  await button(page, "I am Benoît").tap();
  await expect(move(page, "fight 1")).toBeVisible();
  await secrets.expectNone();
});

test("twister: a peek does not come back after the opponent’s placing, nor after an undo", async ({ visitor }) => {
  const page = await visitor();
  const secrets = await watchFor(page, ".tw-hidden .tw-token:not(.tw-back)");
  const rooms = { b1: { face_down: true, hidden: ["blue-rope"] }, d1: { face_down: true, hidden: ["blue-troll"] } };
  await reach(page, tableAt(prepared(["blue-warrior 5,2"], { rooms })), () => true);
  const peek = async () => {
    await secrets.expectNone();
    await button(page, /^Show my face-down tokens \(Ana\)/).click();
    await secrets.expectShown();
  };

  await peek();
  await move(page, "end").click();
  await button(page, "End anyway").click();
  await expect(prompt(page)).toHaveText("Play an Action card");
  await secrets.forget();
  await button(page, "Undo Ana’s move").click();
  await expect(page.getByRole("dialog")).toContainText("the last move, which Ana played");
  await page.locator("[data-confirm]").click();
  await expect(move(page, "end")).toBeVisible();

  await peek();
  await piece(page, "blue-warrior").click();
  await page.locator('[data-move^="reveal"]').first().click();
  await expect(square(page, "8,3")).toBeVisible();
  await secrets.forget();
  await square(page, "8,3").click();
  await expect(move(page, "end")).toBeVisible();
  await peek();
});

test("abyss: an undo or a take-back that returns to a seat drops its curtain again", async ({ visitor }) => {
  const page = await visitor();
  const secrets = await watchFor(page, '.ab-hand [aria-label^="Crab 4"]');
  await reach(page, prepare({ seats: two, players: hands, council: "jellyfish-2" }), () => true);
  await button(page, "I am Ana").click();
  await secrets.expectShown();
  await move(page, "council jellyfish").click();
  await button(page, "I am Benoît").click();
  await secrets.forget();
  await choose(page, "Take back Ana’s last move");
  await expect(page.getByRole("dialog")).toContainText("That erases 1 move, played by Ana.");
  await page.locator("[data-confirm]").click();
  await expect(button(page, "I am Ana")).toBeVisible();
  await secrets.expectNone();
});

test("abyss: while a distant player decides, a shared device shows nobody’s hand or orders", async ({ visitor }) => {
  const [page, chloe] = [await visitor(), await visitor()];
  const secrets = await watchFor(page, ".ab-hand .ab-ally, .ab-orders");
  for (const guest of [page, chloe]) await api(guest, "/guests", { name: "Someone" });
  const { id } = await api(page, "/tables", prepare({ seats: ["open", ...two], players: [{}, ...hands] }));
  await api(chloe, `/tables/${id}/join`, {});
  await page.goto(`/t/${id}`, { waitUntil: "networkidle" });
  await expect(page.locator(".ab-hand")).toBeAttached();
  await expect(button(page, /^Show my hand/)).toHaveCount(0);
  await secrets.expectNone();
});
