import { positions as abyss } from "../../src/games/abyss/e2e/positions";
import { piece, positions as twister } from "../../src/games/twister/e2e/positions";
import { prepared, tableAt } from "../../src/games/twister/e2e/prepare";
import { expect, test } from "../fixtures";
import { fetchTable, liftCurtain, move, prompt, reach } from "../play";

async function reload(page) {
  await page.reload();
  await expect(page.locator(".prompt, .curtain")).toBeVisible();
  await liftCurtain(page);
}

test("a reload keeps a half-picked army, walk or payment", async ({ visitor }) => {
  const page = await visitor();
  await reach(page, ...twister.army);
  await reload(page);
  await expect(page.locator('.tw-recruit[aria-pressed="true"]')).toHaveCount(14);

  const { seq } = await reach(page, tableAt(prepared(["blue-paladin 3,3"])), () => true);
  await liftCurtain(page);
  await piece(page, "blue-paladin").click();
  await page.getByRole("button", { name: /^Step by step/ }).click();
  await expect(prompt(page)).toContainText("4 steps left");
  await move(page, "step e").click();
  await expect(prompt(page)).toContainText("3 steps left");
  await reload(page);
  await expect(prompt(page)).toContainText("3 steps left");
  expect((await fetchTable(page)).seq).toBe(seq);
  await page.getByRole("button", { name: /^Stop here/ }).click();
  await expect(page.getByRole("log")).toContainText("(4,3)");

  await reach(page, ...abyss.payment);
  await move(page, "pay jellyfish-2").click();
  await expect(page.locator(".ab-paid")).toHaveCount(3);
  await reload(page);
  await expect(page.locator(".ab-paid")).toHaveCount(3);
});
