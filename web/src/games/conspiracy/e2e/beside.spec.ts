import { expect, test } from "../../../../e2e/fixtures";
import { button } from "../../../../e2e/friends";
import { onPhone, tapIn, totals } from "../../../../e2e/pads";
import { expectAccessible } from "../../../../e2e/play";

test("the companion plays the opponent on cardboard, is corrected, and hands its chamber to the pad", async ({ visitor }) => {
  const page = await visitor(onPhone);
  const [asked, told] = [page.locator(".companion-ask"), page.locator(".companion-told")];
  await page.goto("/");
  await page.getByRole("link", { name: /^Beside the box/ }).tap();
  await page.getByRole("link", { name: /^Solo companion/ }).tap();
  await button(page, /^The Mage/).tap();
  await tapIn(page, ".palette", ["Add to its pile: Military 1", "Add to its pile: Military 2", "Add to its pile: Farmer 3"]);
  await expect(page.locator(".companion-piles .lord")).toHaveCount(3);
  await button(page, "The Mage plays").tap();
  await expect(told).toContainText("Key. A pile with a key");
  await tapIn(page, ".companion-choices", ["Military 2"]);
  await expect(told).toContainText("Its keys earn a location");
  await expectAccessible(page);

  await page.getByLabel("My chamber is full").tap();
  await expect(page.getByLabel("My chamber is full")).toBeChecked();
  await button(page, "The Mage plays").tap();
  await expect(asked).toContainText("No pile suits it");
  await tapIn(page, ".palette", ["Mage 1"]);
  await expect(asked).toContainText("The game is over");
  await button(page, "Undo").tap();
  await page.reload();
  await tapIn(page, ".palette", ["Farmer 4"]);
  await expect(told).toContainText("Several (nothing meets Key or Coalition)");
  await tapIn(page, ".companion-choices", ["Farmer 3"]);
  await expect(asked).toHaveText("The game is over: it scores 23");
  await tapIn(page, ".companion-chamber", ["Farmer 4"]);
  await tapIn(page, "dialog", ["Farmer 6"]);
  await expect(asked).toHaveText("The game is over: it scores 25");

  await button(page, "Score my chamber").tap();
  await expect(totals(page)).toHaveText(["0", "25"]);
  await tapIn(page, ".palette", ["Merchant 3", "Merchant 6"]);
  await button(page, "Choose: Locations").tap();
  await page.getByRole("searchbox").fill("7 points");
  await page.locator("dialog .spot").first().tap();
  await button(page, "Done").tap();
  await expect(totals(page)).toHaveText(["19", "25"]);
  await page.getByLabel("Holds the Pearl Master token").tap();
  await expect(totals(page)).toHaveText(["24", "20"]);
  await expectAccessible(page);

  await button(page, "Save this game").tap();
  await page.getByLabel(/name/i).first().fill("Ana");
  await expect(page.locator(".cardboard-players input").nth(1)).toHaveValue("24");
  await expect(page.locator(".cardboard-players input").nth(3)).toHaveValue("20");
  await button(page, "Save this game").tap();
  await expect(page.getByText("The game is saved.")).toBeVisible();
});
