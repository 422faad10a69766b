import { expect, test } from "./fixtures";
import { button } from "./friends";
import { api, expectAccessible, fetchTable, lit } from "./play";

const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 844, height: 340 };

async function expectOnFirstScreen(page, things, count) {
  await expect(things).toHaveCount(count);
  for (const size of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(size);
    for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.99 });
  }
}

test("a newcomer sees every game on the first screen, and sets up two players on one device", async ({ visitor }) => {
  const page = await visitor({ locale: "fr-FR" });
  await page.goto("/");
  await expectOnFirstScreen(page, page.locator(".home-game .button").or(button(page, "À deux sur cet appareil")), 13);
  await button(page, "À deux sur cet appareil").click();
  await page.getByRole("dialog").getByRole("link", { name: "Dungeon Twister" }).click();
  await page.getByLabel("Nom pour la place 2").fill("Zoé");
  await expect(page.getByLabel("L’aide de jeu")).toBeChecked();
  await expect(page.getByLabel("Finir le dernier tour")).toBeHidden();
  await page.getByLabel("Le livret", { exact: true }).check();
  await button(page, "Commencer la partie").click();
  await page.waitForURL("/t/*");
  expect(await fetchTable(page)).toMatchObject({
    my_seats: [0, 1],
    options: { ramp: "on", "wounded-card": "on", "finish-turn": "on" },
  });
});

test("a regular sees their usual game, their turns and the clock that ran out on the first screen", async ({ visitor }) => {
  const page = await visitor();
  await api(page, "/guests", { name: "Ana" });
  const usual = { game: "conspiracy", seats: ["me"], options: { opponent: "mage" } };
  for (const request of [usual, usual, { game: "drako", seats: ["me", "bot:easy"], clock: { seconds: 1 } }])
    await api(page, "/tables", request);
  await expect.poll(async () => (await api(page, "/tables")).some(({ reclaimable }) => reclaimable)).toBe(true);
  await page.goto("/");
  await expect(page.locator(".my-turn", { hasText: "Drako" })).toContainText(/Out of time.*You can take your seat back/);
  await expectOnFirstScreen(page, page.locator(".table-row"), 4);
  await expectAccessible(page);
  await page.getByRole("region", { name: "Your usual game" }).getByRole("button").click();
  await expect(lit(page).first()).toBeVisible();
  expect(await fetchTable(page)).toMatchObject({ game: "conspiracy", players: 1, options: usual.options });
});
