import { expect, sizes, test } from "../../../../e2e/fixtures";
import { expectToFitPhone } from "../../../../e2e/phones/in-view";
import {
  api,
  clickUntil,
  expectInViewAndAccessible,
  expectScores,
  fetchTable,
  finalScore,
  lit,
  move,
  prompt,
  reach,
} from "../../../../e2e/play";
import { everything, positions, two } from "./positions";

const cell = (page, name) => page.locator(".own").getByRole("button", { name: new RegExp(`^${name},`) });
const confirm = (page) => page.getByRole("button", { name: /^Confirm/ });

test("a whole game with all three modules is played by clicking, with a reload on the way", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await page.getByRole("button", { name: "Play Drako: With its extension" }).click();
  await expect(confirm(page)).toBeVisible();
  expect((await fetchTable(page)).options).toEqual(everything);
  await clickUntil([page], async () => (await fetchTable(page)).turn.number >= 6);
  await page.reload();
  await clickUntil([page], () => finalScore(page).isVisible());
  await expectScores(page);
});

test("three people play a whole game on one tablet", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  await page.goto("/new/drako");
  await page.getByLabel("3", { exact: true }).check();
  await page.getByLabel("Your name").fill("Ana");
  for (const [seat, name] of [
    [2, "Ben"],
    [3, "Zoé"],
  ]) {
    await page.getByLabel(`Who plays seat ${seat}`).selectOption("On this device");
    await page.getByLabel(`Name for seat ${seat}`).fill(name);
  }
  await page.getByLabel("Spiders").check();
  await page.getByRole("button", { name: "Start the game" }).tap();
  for (const name of ["Ana", "Ben", "Zoé"]) {
    await expect(page.locator(".prompt .player-name")).toContainText(name);
    await confirm(page).tap();
  }
  await clickUntil([page], () => finalScore(page).isVisible());
  await expectScores(page);
  await expect(finalScore(page).locator("thead")).toContainText(/Ana.*Ben.*Zoé/);
});

test("two players arrange at the same time, and neither loses the draft", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor()];
  const { id } = await gather([ana, ben]);
  for (const page of [ana, ben]) await page.goto(`/t/${id}`);
  const dealt = (await fetchTable(ana)).view.kingdoms[0].to_arrange;
  await cell(ana, "B2").click();
  await expect(prompt(ana)).toContainText(/to swap( it with)?$/);
  await confirm(ben).click();
  await expect(ana.getByRole("log")).toContainText("Ben arranges");
  await cell(ana, "C3").click();
  await confirm(ana).click();
  await expect(move(ana, "draw")).toBeVisible();
  const { cells } = (await fetchTable(ana)).view.kingdoms[0];
  expect([cells[5].card, cells[10].card]).toEqual([dealt[3], dealt[0]]);
});

/** Seats a guest from each browser at a new table. */
async function gather(pages) {
  for (const [i, page] of pages.entries()) {
    if (!(await api(page, "/me")).known) await api(page, "/guests", { name: ["Ana", "Ben", "Zoé"][i] });
  }
  let table = await api(pages[0], "/tables", {
    game: "drako",
    options: everything,
    seats: pages.map((_, i) => (i ? "open" : "me")),
  });
  for (const page of pages.slice(1)) table = await api(page, `/tables/${table.id}/join`, {});
  return table;
}

/** Plays through the API, game after game, until a player draws a spider while both others have one. */
async function reachTwoOffers(pages) {
  const spiders = ({ view }) => view.kingdoms.filter(({ cells }) => cells.some(({ covered }) => covered)).length;
  for (;;) {
    for (let table = await gather(pages); table.status === "playing"; ) {
      if (table.view.decision === "offer" && spiders(table) === 2) return table;
      const page = pages[table.to_act[0]];
      const { moves, seq } = await api(page, `/tables/${table.id}`);
      const chosen = [/^draw/, /^explore/].map((name) => moves.find((offer) => name.test(offer.move))).find(Boolean) ?? moves[0];
      table = await api(page, `/tables/${table.id}/moves`, { seq, move: chosen.move });
    }
  }
}

test("a spider is offered for out of turn, among three browsers", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(), await visitor(sizes.phone)];
  const { id, view } = await reachTwoOffers(pages);
  for (const page of pages) await page.goto(`/t/${id}`);
  const [active, first, second] = [0, 1, 2].map((n) => (view.turn + n) % 3);

  await expect(prompt(pages[active])).toHaveText(/^Waiting for \S+ to offer/);
  await expect(lit(pages[second])).toHaveCount(0);
  await move(pages[first], "offer").click();
  await move(pages[second], "offer").click();
  await expect(prompt(pages[active])).toHaveText(/^Accept an offer|^Claim the legend first/);
  await expect(move(pages[active], `accept ${first}`)).toBeVisible();
  await move(pages[active], `accept ${second}`).click();

  await expect(move(pages[first], "draw")).toBeVisible();
  await expect(pages[first].locator(".own .dk-web")).toHaveCount(1);
  await expect(pages[second].locator(".own .dk-web")).toHaveCount(0);
  await expect(pages[active].locator(".own .dk-web")).toHaveCount(0);
});

test("each cell shows its change in points, for the way that a mixed terrain is turned", async ({ visitor }) => {
  const page = await visitor();
  const { moves } = await reach(page, ...positions.mixed);
  for (const corner of ["nw", "ne"]) {
    const offers = moves.filter(({ detail }) => detail.corner === corner);
    await expect(page.locator('[data-move^="place"]')).toHaveCount(offers.length);
    for (const { move: name, points } of offers) {
      await expect(move(page, name).locator(".gain")).toHaveText(points < 0 ? `−${-points}` : `+${points}`);
    }
    await page.locator(".dk-piles [data-lit]").click();
  }
  await page.locator(".dk-piles [data-lit]").hover();
  await expect(page.getByRole("tooltip")).toContainText("Our house ruling");
});

test("lines run through portals, and a card taken from the discard can be put back", async ({ visitor }) => {
  const page = await visitor();
  const throughPortal = ({ view, seat, moves }) =>
    view.kingdoms[seat].links.some(({ path }) => path.length > 2) && moves.some(({ detail }) => detail.verb === "take");
  const { view, seat } = await reach(page, two, throughPortal, [/^draw/]);
  const lengths = await page.locator(".own .dk-line").evaluateAll((lines) => lines.map((line) => line.points.length));
  expect(lengths).toEqual(view.kingdoms[seat].links.map(({ path }) => path.length));

  await page.getByRole("button", { name: /^Discard:/ }).click();
  await expect(page.locator('[data-move^="take"]').first()).toBeVisible();
  await page.getByRole("button", { name: "Back" }).press("Enter");
  await expect(page.locator('[data-move^="take"]')).toHaveCount(0);
  await expect(page.locator("[data-lit]:focus")).toBeVisible();
});

test("ending the game from behind is asked about first", async ({ visitor }) => {
  const page = await visitor();
  const fatal = ({ fatal, detail }) => fatal && detail.verb === "place" && !detail.corner;
  const { moves, seq } = await reach(page, two, (table) => table.moves.some(fatal), [/^draw/, /^explore/]);
  await move(page, moves.find(fatal).move).click();
  await expect(page.getByRole("dialog")).toContainText("ends the game");
  expect((await fetchTable(page)).seq).toBe(seq);
  await page.getByRole("button", { name: "Play it anyway" }).click();
  await expect(page.getByRole("log")).toContainText("has no face-down card left");
});

for (const size of ["desktop", "tablet", "phone"]) {
  test(`on a ${size}, each decision of Drako is in view and passes axe`, async ({ visitor }) => {
    const page = await visitor({ ...sizes[size], locale: size === "desktop" ? "en-GB" : "fr-FR", reducedMotion: "reduce" });
    for (const name of ["arrange", "crowded", "claim", "spider"]) {
      await reach(page, ...positions[name]);
      await expectInViewAndAccessible(page, name, { scrolls: false });
      if (size === "phone") await expectToFitPhone(page, name);
    }
  });
}
