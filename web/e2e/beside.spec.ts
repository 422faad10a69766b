import { expect, sizes, test } from "./fixtures";
import { button, gather, open } from "./friends";
import { expectAccessible } from "./play";

test("the reference opens from the home page and from a board, and is searched in either language", async ({ visitor }) => {
  const page = await visitor({ ...sizes.phone, reducedMotion: "reduce" });
  await page.goto("/");
  await page.getByRole("link", { name: "Rules and cards of Dungeon Twister" }).tap();
  await expect(page.locator(".chapter .tw-room").first()).toBeVisible();
  await page.getByRole("searchbox").fill("ELEMENTAIRE de feu");
  await expect(page.locator(".entries li").first()).toContainText(/Fire Elemental.*Speed 4, combat 2/);
  await expectAccessible(page);
  await button(page, "House rules").tap();
  await expect(page.locator(".rulebook")).toContainText(/House content.*Arcana.*House rulings.*TWI-82/);

  await open([page], await gather([page]));
  await button(page, "How to play").tap();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".chapter .pyramid").first()).toBeVisible();
  await expectAccessible(page);
  await button(dialog, "Components").tap();
  await button(dialog, "Legendary opponents").tap();
  await expect(dialog.locator(".entries li")).toHaveCount(5);
  await dialog.getByRole("searchbox").fill("zzz");
  await expect(dialog.getByRole("status")).toHaveText("Nothing matches “zzz”.");
});
