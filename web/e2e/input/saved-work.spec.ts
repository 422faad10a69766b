import { readFileSync } from "node:fs";
import { expect, test } from "../fixtures";
import { button } from "../friends";
import { onPhone, tapIn, totals } from "../pads";
import { api, expectAccessible } from "../play";

/** What a browser kept after each tool and form of the first release was used. */
const released = JSON.parse(readFileSync(new URL("first-release.json", import.meta.url), "utf8"));

async function withStorage(visitor, items) {
  const page = await visitor(onPhone);
  await page.context().addInitScript((all) => {
    for (const [key, value] of Object.entries(all)) localStorage[key] ??= JSON.stringify(value);
  }, items);
  return page;
}

const sidesOf = (game) => structuredClone(released[`tablee.pad.${game}`]);
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage[`tablee.${name}`]), key);

test("all that the first release kept in a browser opens whole", async ({ visitor }) => {
  const page = await withStorage(visitor, released);
  for (const [game, total] of Object.entries({ conspiracy: "24", drako: "2", abyss: "12" })) {
    await page.goto(`/beside/${game}/pad`);
    await expect(totals(page)).toHaveText([total, "0"]);
  }
  await page.goto("/beside/conspiracy/solo");
  await expect(page.locator(".companion-chamber [aria-label^='Militaire 1']")).toBeVisible();
  await page.goto("/box/abyss?edit=1");
  await expect(page.getByLabel("Nom", { exact: true })).toHaveValue("Exile");
  await page.goto("/new/conspiracy");
  await expect(page.getByLabel("Lieux bonus")).toBeChecked();
  await page.goto("/me");
  await expect(page.getByRole("checkbox", { name: /\bson\b/ }).first()).not.toBeChecked();
});

test("two tabs share one pad, and a full grid takes no more cards", async ({ visitor }) => {
  const [drako, conspiracy] = [sidesOf("drako"), sidesOf("conspiracy")];
  drako[0].hand.cells = [...Array(14).fill({ card: "swamp" }), {}, {}];
  conspiracy[0].hand.lords = ["red", "blue", "yellow"].flatMap((guild) => [1, 2, 3, 4, 6].map((n) => `${guild}-${n}`));
  const page = await withStorage(visitor, { "tablee.pad.drako": drako, "tablee.pad.conspiracy": conspiracy });
  const other = await page.context().newPage();
  for (const tab of [page, other]) await tab.goto("/beside/drako/pad");
  await tapIn(page, ".palette", ["Mountain."]);
  await expect(other.getByRole("button", { name: /^C4.*Mountain/ })).toBeVisible();
  await tapIn(other, ".palette", ["Dwarf"]);
  await expect(page.getByRole("button", { name: /^D4.*Dwarf/ })).toBeVisible();
  await expect(button(page, "Undo"), "it would erase the other tab’s card").toBeDisabled();
  await expect(page.locator(".palette [data-lit]")).toHaveCount(0);

  await page.goto("/beside/conspiracy/pad");
  await expect(page.getByText("The chamber is full.")).toBeVisible();
  await expect(page.locator(".palette [data-lit]")).toHaveCount(0);
});

test("the companion shows a forced draw’s first lord, and adds to the chamber already entered", async ({ visitor }) => {
  const journal = ["opponent mage", "pearls 5", "force 2", "full yes", "play"];
  const page = await withStorage(visitor, {
    "tablee.companion.conspiracy": journal,
    "tablee.pad.conspiracy": sidesOf("conspiracy"),
  });
  await page.goto("/beside/conspiracy/solo");
  await tapIn(page, ".palette", ["Mage 1"]);
  await expect(page.locator(".companion-drawn .lord-chip")).toHaveCount(1);
  await tapIn(page, ".palette", ["Farmer 4"]);
  await button(page, "Score my chamber").tap();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Zoé");
  await tapIn(page, ".palette", ["Military 1"]);
  const [{ hand }] = await stored(page, "pad.conspiracy");
  expect(hand).toMatchObject({ lords: ["green-3", "green-6", "red-1"], locations: ["seven"], master: true });
});

test("the Abyss pad warns of too many allies, and names the outcasts that are still in the box", async ({ visitor }) => {
  const sides = sidesOf("abyss");
  Object.assign(sides[0].hand, { named: ["exile", "gone"], allies: ["crab-5", "crab-5", "crab-5"] });
  const page = await withStorage(visitor, { "tablee.pad.abyss": sides });
  const text =
    "id,nom,cost,races,required_race,points,key_tokens,timing,price,power,n,arg\nexile,Exilé,8,2,-,6,0,none,-,none,-,-";
  await api(page, "/guests", { name: "Ana" });
  await page.request.put("/api/v1/box", { data: { files: [{ game: "abyss", name: "mine.csv", text }] } });
  await page.goto("/beside/abyss/pad");
  await expect(page.getByText("Crab 5: 3 are entered at this table, and the box holds 1.")).toBeVisible();
  await expect(button(page, /^Remove Exilé/)).toBeVisible();
  await button(page, "Remove No longer in your box").tap();
  await button(page, "Add an outcast worth 1").tap();
  await expect(totals(page)).toHaveText(["20", "0"]);
});

test("forms refuse what they cannot keep, and ask before voiding a recovery key", async ({ visitor }) => {
  const page = await visitor(onPhone);
  await page.goto("/box/abyss?edit=1");
  const [cost, save] = [page.getByLabel("Cost", { exact: true }), button(page, "Save")];
  await cost.selectText();
  await cost.pressSequentially("25");
  await save.tap();
  await expect(cost).toBeFocused();
  await expect(page.getByText("Enter a whole number from 0 to 20.")).toBeVisible();
  await expectAccessible(page);
  await cost.fill("12");
  await save.tap();
  await button(page, /The Conspirator/).tap();
  await page.getByLabel("Name", { exact: true }).fill("Exile");
  await expect(page.getByLabel("Name in French")).toHaveValue("Exile");

  await api(page, "/me/recovery-key", {});
  await page.goto("/me");
  await page.getByLabel("Your name").fill(" ");
  await save.tap();
  await expect(page.locator(".notice")).toHaveText("Type a name first.");
  await button(page, "Make a recovery key").tap();
  await expect(page.getByRole("dialog")).toContainText("will stop working at once");
});
