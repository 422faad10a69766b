import { expect, test } from "../../../../e2e/fixtures";
import { button } from "../../../../e2e/friends";
import { onPhone, outcome, tapIn, totals } from "../../../../e2e/pads";
import { expectAccessible } from "../../../../e2e/play";

const kingdom = (...first) => Array.from({ length: 16 }, (_, i) => (i < first.length ? first[i] : { card: "swamp" }));

test("a pad scores two kingdoms line by line, refuses a third mixed terrain, and breaks their tie", async ({ visitor }) => {
  const page = await visitor({ ...onPhone, locale: "fr-FR" });
  // An evening's work so far: all but the first cards of the first kingdom.
  const sides = [
    { name: "Zoé", hand: { cells: kingdom({}, {}, {}), legends: [] } },
    { name: "Ben", hand: { cells: kingdom({ card: "mountain" }, { card: "dwarf" }), legends: ["two-elves"] } },
  ];
  await page.addInitScript((saved) => (localStorage["tablee.pad.drako"] ??= saved), JSON.stringify(sides));
  await page.goto("/beside/drako/pad");
  await tapIn(page, ".palette", ["Plaine/Forêt", "Plaine/Marais", "Forêt/Marais"]);
  await expect(page.getByRole("alert")).toHaveText(/Zoé.*deux terrains mixtes au plus/);
  for (let i = 0; i < 3; i++) await button(page, "Défaire").tap();
  await tapIn(page, ".dk-kingdom", ["A1"]);
  await tapIn(page, ".palette", ["Montagne.", "Nain", "Plaine/Montagne"]);
  await expect(totals(page)).toHaveText(["2", "4"]);
  await button(page, "La tourner").tap();
  await expect(outcome(page)).toHaveText(/Zoé l’emporte.*la meilleure ligne.*Zoé 4 · Ben 2/);
  await page.reload();
  await expect(totals(page)).toHaveText(["4", "4"]);
  await expect(page.locator(".pad-why[open]")).toContainText(/Nains 4\s*2 × \+2/);
  await expectAccessible(page);
});
