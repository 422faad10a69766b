import { expect, sizes, test } from "../../../../e2e/fixtures";
import {
  api,
  clickUntil,
  expectInViewAndAccessible,
  expectScores,
  fetchTable,
  finalScore,
  move,
  prompt,
  reach,
} from "../../../../e2e/play";
import { everything, positions, profundis } from "./positions";
import { prepare } from "./prepare";

const start = (page, table) => reach(page, prepare({ seats: ["me", "bot:easy"], ...table }), () => true);
const seen = async (page) => (await fetchTable(page)).view;
const recruit = async (page, card) => {
  await move(page, `recruit ${card}`).click();
  await page.getByRole("button", { name: /^Recruit/ }).click();
};
const pair = { hand: "crab-4 crab-3", free: "isopod-recluse" };

test("a whole game with the outcasts is played against bots by clicking", async ({ visitor }) => {
  const page = await visitor();
  await reach(page, { game: "abyss", seats: ["me", "bot:easy", "bot:easy"], options: profundis }, () => true);
  const wishes = [
    '[data-move$="done"]',
    '[data-move^="recruit"]',
    '[data-move="buy"]',
    '[data-move="end-turn"]',
    '[data-move^="council"]',
    '[data-move="explore"]',
    ".button",
  ];
  await clickUntil([page], () => finalScore(page).isVisible(), wishes);
  await expectScores(page);
});

test("an ally is bought between two browsers, then private orders pass by themselves", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" })];
  await api(ana, "/guests", { name: "Ana" });
  const players = [{}, { pearls: 6, free: "hypnotist" }];
  const { id } = await api(
    ana,
    "/tables",
    prepare({ options: { kraken: "on" }, seats: ["me", "open"], players, tops: { deck: "squid-5 crab-1 seahorse-2 squid-2" } }),
  );
  await api(ben, "/guests", { name: "Ben" });
  await api(ben, `/tables/${id}/join`, {});
  for (const page of [ana, ben]) await page.goto(`/t/${id}`);
  await ben.getByRole("button", { name: "Consignes" }).click();
  await ben.getByLabel("Poulpe", { exact: true }).check();
  await ben.getByRole("button", { name: "Fermer" }).click();
  await ben.getByRole("button", { name: "Consignes", exact: true }).click();
  await expect(ben.getByLabel("Poulpe", { exact: true }), "closing the dialog gives no order").not.toBeChecked();
  await ben.getByLabel("Crabe", { exact: true }).check();
  expect(await api(ben, `/tables/${id}/orders`), "nothing is ordered while the dialog is open").toEqual({ orders: {} });
  await ben.getByRole("button", { name: "Donner ces consignes" }).click();

  const track = () => ben.locator(".ab-track").boundingBox();
  const atRest = await track();
  await move(ana, "explore").click();
  await expect(prompt(ana)).toHaveText("Waiting for Ben to buy or pass");
  await expect(move(ben, "buy")).toBeVisible();
  expect(await track(), "the answers do not push a phone's board down").toEqual(atRest);
  await ben.evaluate(() => {
    const note = () => (window.asked ||= /^Acheter Crabe/.test(document.querySelector(".prompt-sentence")?.textContent));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await move(ben, "buy").click();
  await expect(prompt(ana)).toHaveText("Take Crab 1, or go on");
  expect(await ben.evaluate(() => window.asked), "an offer that the orders pass is never put").toBe(false);
  expect((await seen(ben)).players[1]).toMatchObject({ hand: ["squid-5"], pearls: 5 });
  expect((await seen(ana)).players).toMatchObject([{ pearls: 2 }, { hand: [], hand_size: 1 }]);
  expect((await ana.request.get(`/api/v1/tables/${id}/orders?seat=1`)).status()).toBe(403);

  await ben.reload();
  await expect(ben.getByRole("button", { name: "Consignes (1)" })).toBeVisible();
  await move(ana, "continue").click();
  await ben.getByRole("button", { name: "Tout passer" }).click();
  await expect(prompt(ana)).toHaveText("Take Seahorse 2, or go on");
  await move(ana, "continue").click();
  await expect(prompt(ana)).toHaveText("Take Squid 2, or go on");
});

test("on one device an exploration needs no curtain, and hands show only on request", async ({ visitor }) => {
  const page = await visitor();
  await start(page, {
    seats: ["me", "me:Ben"],
    players: [{ hand: "crab-4" }, { hand: "squid-1", pearls: 2 }],
    tops: { deck: "seahorse-2" },
  });
  await page.locator(".curtain button").click();
  await move(page, "explore").click();
  await expect(prompt(page)).toHaveText("Buy Seahorse 2 for 1 pearl?");
  await expect(page.locator(".ab-hand .ab-ally")).toHaveCount(0);
  await page.getByRole("button", { name: /^Show my hand/ }).click();
  await expect(page.locator(".ab-hand").getByRole("button", { name: /^Squid 1/ })).toBeVisible();
  await move(page, "pass").click();
  await expect(prompt(page)).toHaveText("Take Seahorse 2, or go on");
  await expect(page.locator(".ab-hand .ab-ally")).toHaveCount(0);
  await move(page, "take").click();
  await expect(page.locator(".curtain h1")).toContainText("Ben");
});

test("a proposed payment is edited, and the second outcast reconquers", async ({ visitor }) => {
  const page = await visitor();
  const players = [{ ...pair, pearls: 2, hand: "crab-4 crab-3 crab-1 squid-5" }, { locations: { parliament: "keeper slaver" } }];
  await start(page, { options: profundis, court: "yeti-captain", players, tops: { location_deck: "chasm" } });
  await page.getByRole("button", { name: /^Squid stack/ }).press("ArrowDown");
  await expect(page.locator(".ab-court :focus"), "Down passes over the rival's panel, which is beside it").toBeVisible();
  await move(page, "recruit yeti-captain").press("Enter");
  await expect(page.getByRole("button", { name: /^Recruit/ })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(move(page, "recruit yeti-captain")).toBeFocused();
  await move(page, "recruit yeti-captain").click();
  await expect(page.locator(".ab-sum")).toContainText("7 of 7. Federates Crab 3.");
  await page
    .locator(".ab-tray")
    .getByRole("button", { name: /^Crab 3/ })
    .click();
  await move(page, "pay crab-1").click();
  await expect(page.locator(".ab-sum")).toContainText("5 + 2 pearls = 7. Federates Crab 1.");
  await expect(move(page, "pay squid-5")).toHaveCount(0);
  await page.getByRole("button", { name: /^Recruit/ }).click();
  await move(page, "reconquer parliament").click();
  await expect(page.locator(".own").getByRole("button", { name: /^Parliament.*cannot be reconquered/ })).toBeVisible();
  await expect(page.locator(".ab-rival").getByRole("button", { name: /^The Chasm/ })).toBeVisible();
  await expect(page.locator(".own").getByRole("button", { name: /^The Yeti Captain.*our own design/ })).toBeVisible();
});

test("a payment says when it spends a nebulis", async ({ visitor }) => {
  const page = await visitor();
  const players = [{ hand: "crab-4 crab-2", pearls: 0, nebulis: 2 }, {}];
  await start(page, { options: { ...profundis, kraken: "on" }, court: "yeti-captain", players });
  await move(page, "recruit yeti-captain").click();
  await expect(page.locator(".ab-sum")).toContainText("6 + 1 nebulis = 7.");
  await page.getByRole("button", { name: /^Recruit/ }).click();
  await expect(page.getByRole("log")).toContainText("gives up 1 nebulis");
});

test("an owner's spreadsheet replaces the house cards, and a fault names its row", async ({ visitor }) => {
  const page = await visitor();
  const give = (races) =>
    page.locator("input[type=file]").setInputFiles({
      name: "bannis.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(
        "name_fr;id;cost;races;required_race;points;key_tokens;timing;price;power;n;arg\r\n\r\n" +
          `Le Déchu;dechu;8;${races};crab;6;0;once;-;pearls;2;-\r\n`,
        "latin1",
      ),
    });
  await page.goto("/box/abyss?text=");
  const sample = await page.request.get(await page.getByRole("link", { name: "Get a sample" }).getAttribute("href"));
  expect(await sample.text()).toContain("yeti-captain");
  await give(6);
  await expect(page.locator(".error-text")).toContainText(/3.*races must be 1 to 5/);
  await give(2);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator(".box-status")).toContainText("Saved");
  await page.goto("/new/abyss");
  await page.getByLabel("De Profundis").check();
  await page.getByLabel("5", { exact: true }).check();
  for (const seat of [2, 3, 4, 5]) await page.getByLabel(`Who plays seat ${seat}`).selectOption("On this device");
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator(".curtain button").click();
  await expect(page.getByRole("button", { name: /^Le Déchu.*own file/ })).toBeVisible();
  expect((await fetchTable(page)).options.leviathan, "a fifth player brings Leviathan").toBe("on");
});

test("a sanctuary is searched, and another is reconquered and searched anew", async ({ visitor }) => {
  const page = await visitor();
  const players = [{ ...pair, keys: 3 }, { locations: { megalodon: "keeper" } }];
  const tops = { loot_deck: "loot-7 loot-4 loot-7 loot-4", location_deck: "chasm" };
  await start(page, {
    options: { ...profundis, kraken: "on" },
    court: "yeti-captain",
    available: "battlefield",
    loot: { megalodon: "loot-5 loot-7" },
    players,
    tops,
  });
  await recruit(page, "yeti-captain");
  await move(page, "reconquer megalodon").click();
  await move(page, "stop").click();
  await move(page, "control battlefield").click();
  await move(page, "search").click();
  await expect(page.locator(".ab-tray")).toContainText("4 + 7");
  await move(page, "search").click();
  await expect(page.getByRole("log")).toContainText("finds a second 4, and loses both");
  expect((await seen(page)).players[0].locations).toMatchObject([
    { location: "megalodon", loot: ["loot-7"] },
    { location: "battlefield", points: 7 },
  ]);
});

test("a sentinel reserves an outcast, and a leviathan is fought", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  const border = ({ border: { spaces }, leviathan_deck: deck }) => {
    const all = [...deck.splice(0), ...spaces.flatMap((lair) => lair.leviathan ?? [])];
    spaces.fill({}).splice(0, 2, { leviathan: "leviathan-12" }, { leviathan: "leviathan-20" });
    deck.push(...all.filter((id) => !spaces.some(({ leviathan }) => leviathan === id)));
  };
  await start(page, {
    options: everything,
    court: "yeti-captain",
    players: [{ sentinels: 1, hand: "crab-5" }, {}],
    tops: { deck: "monster" },
    border,
  });
  await page.getByRole("button", { name: /^1 sentinel in reserve/ }).tap();
  await move(page, "reserve yeti-captain").tap();
  await expect(page.getByRole("button", { name: /^The Yeti Captain.*Reserved by the sentinel of Ana/ })).toBeVisible();
  await move(page, "explore").tap();
  await page.getByRole("button", { name: /^Leviathan 12/ }).tap();
  await move(page, "attack leviathan-12 crab-5").tap();
  await move(page, "leviathan-tokens 0").tap();
  await expect(page.locator(".own").getByRole("button", { name: /^Scourge/ })).toBeVisible();
});

for (const [size, names] of Object.entries({
  desktop: ["five", "drawn", "offer"],
  tablet: ["five", "payment"],
  phone: ["fight", "reconquer", "reward", "search"],
})) {
  test(`a crowded table fits a ${size}, and is accessible`, async ({ visitor }) => {
    const page = await visitor(sizes[size]);
    for (const name of names) {
      await reach(page, ...positions[name]);
      await expectInViewAndAccessible(page, name, { scrolls: size === "phone" });
      await expect(
        page.locator(".ab-tile:visible .ab-tile-text > b:not(:visible)"),
        "a narrow location keeps its name",
      ).toHaveCount(0);
      for (const total of await page.locator(".total").all()) await expect(total).toBeInViewport({ ratio: 0.95 });
    }
  });
}
