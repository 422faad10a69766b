import { execFileSync } from "node:child_process";
import { expect, hasten, sizes, test } from "../../../../e2e/fixtures";
import { expectToFitPhone } from "../../../../e2e/phones/in-view";
import {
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
import { binary } from "../../../../e2e/server";
import { four, positions, searchOnOneDevice, solo } from "./positions";

const placed = async (page) => (await fetchTable(page)).view.chambers.flatMap((chamber) => chamber.slots).length;

/** All that the board says of itself to a screen reader. */
const screen = (page) => page.locator(".table-layout").ariaSnapshot();

test("a newcomer plays a whole solo game, reloads on the way, and keeps its record", async ({ visitor }) => {
  const page = await visitor({ speed: "fast" });
  await hasten(page);
  await page.goto("/");
  await page.getByRole("button", { name: "Play Conspiracy: Solo" }).click();
  await expect(prompt(page)).toHaveText("Draw 1, 2 or 3 lords, to keep one");

  await clickUntil(
    [page],
    async () => (await placed(page)) >= 6 && (await page.locator("[data-move^=keep], [data-move^=draw]").count()) > 0,
  );
  await expect(lit(page).first()).toBeVisible();
  const before = await screen(page);
  await page.reload();
  await expect.poll(() => screen(page)).toBe(before);

  await clickUntil([page], () => finalScore(page).isVisible());
  await expectScores(page);
  await expect(page.locator(".result-text")).toHaveText(/You win!|The \w+ wins/);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the game" }).click();
  const file = await (await download).path();
  expect(String(execFileSync(binary, ["replay", file, "--verify"]))).toContain("verified");

  await page.goto("/replay");
  await page.getByLabel("Choose a record").setInputFiles(file);
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(prompt(page)).toHaveText(/^Move 1 of/);
  await page.getByRole("slider").press("End");
  await expect(prompt(page)).toHaveText(/wins/);
});

test("two browsers play a whole game by link, with a reload and a spectator", async ({ visitor }) => {
  const [host, friend, spectator] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" }), await visitor()];
  await host.goto("/");
  await host.getByRole("button", { name: /Invite a friend to Conspiracy/ }).click();
  await host.getByLabel("Your name").fill("<b>Ana</b>");
  await host.getByRole("button", { name: "Get the invitation link" }).click();
  await expect(host.locator(".warning")).toContainText(/Only this computer.*Open to my Wi-Fi/);
  const link = await host.getByLabel("Link to this table").inputValue();

  await friend.goto(link);
  await expect(friend.locator(".seats")).toContainText("<b>Ana</b>");
  await friend.getByLabel("Votre nom").fill("Benoît");
  await friend.getByRole("button", { name: "Prendre place" }).click();
  await expect(host.getByRole("region", { name: "Chamber of Benoît" })).toBeVisible();
  await spectator.goto(link);
  await expect(prompt(spectator)).toHaveText(/^Waiting for .* to recruit/);
  await expect(lit(spectator)).toHaveCount(0);

  await clickUntil([host, friend], async () => (await placed(host)) >= 10);
  await friend.reload();
  await clickUntil([host, friend], async () => (await finalScore(host).isVisible()) && finalScore(friend).isVisible());
  for (const page of [host, friend, spectator]) await expectScores(page);
  await expect(host.getByRole("log")).toContainText("<b>Ana</b> places");
});

test("a game is started by keyboard, and the focus then goes to each choice by itself", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/new/conspiracy");
  await page.getByRole("button", { name: "Start the game" }).press("Enter");
  await lit(page).first().waitFor();
  while ((await placed(page)) < 8) {
    if ((await page.locator("[data-lit]:focus").count()) === 0) await page.waitForTimeout(50);
    else await page.keyboard.press((await page.locator('[aria-pressed="true"]:focus').count()) > 0 ? "Tab" : "Enter");
  }
  await expect(page.locator("[data-lit]:focus")).toBeVisible();
});

test("a move can be undone until something is revealed", async ({ visitor }) => {
  const page = await visitor();
  const table = await reach(page, four, ({ view, moves }) => view.decision === "keep-lord" && !moves[0].final);
  const undo = page.getByRole("button", { name: /^Undo/ });
  await expect(undo).toBeDisabled();
  await move(page, table.moves[0].move).click();
  await undo.click();
  await page.locator("[data-confirm]").click(); // the turn has passed to another player of this device
  await expect(move(page, table.moves[0].move)).toBeVisible();
  await expect(undo).toBeDisabled();
  expect((await fetchTable(page)).view).toEqual(table.view);
  await expect(page.getByRole("log")).toContainText("takes a move back");
});

test("three drawn lords are three cards, even if two are alike", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  const twins = ({ view }) => view.drawn_lords.length === 3 && new Set(view.drawn_lords).size === 2;
  const { seq, view } = await reach(page, four, twins, [/^draw.*3/]);
  const cards = page.locator(".recruits .hand [data-lit]");
  await expect(cards).toHaveCount(view.drawn_lords.length);
  await expectToFitPhone(page, "two lords alike");
  await cards.and(page.locator(":not([data-move])")).tap();
  await expect.poll(async () => (await fetchTable(page)).seq).toBeGreaterThan(seq);
});

test("a swap takes two taps, shows its points, and can be cancelled half way", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  const table = await reach(page, ...positions.swap);
  const first = page.locator(".own .place[data-lit]").first();
  await first.tap();
  await page.getByRole("button", { name: "Choose another" }).tap();
  await expect(page.locator(".gain")).toHaveCount(0);
  await first.tap();
  const second = page.locator(".own .place[data-move]").first();
  const name = await second.getAttribute("data-move");
  const { points } = table.moves.find((offer) => offer.move === name);
  await expect(second.locator(".gain")).toHaveText(points < 0 ? `−${-points}` : `+${points}`);
  await second.tap();
  await expect.poll(async () => (await fetchTable(page)).events[0]?.type).toBe("lords-swapped");
});

test("one tap places all the opponent's lords, even past a reveal", async ({ visitor }) => {
  const page = await visitor({ speed: "fast" });
  // The first step stops at a location, and leaves a choice among the rest.
  const takesTwoSteps = ({ view, moves, plans }) => {
    const first = plans[0] ?? moves.find(({ detail }) => detail.suggested);
    if (view.turn !== 1 || view.decision !== "next-lord" || view.ender !== undefined || first.detail.fills) return false;
    return new Set(first.detail.lords.slice(first.move.split(";").length)).size > 1;
  };
  const { view } = await reach(page, solo("merchant"), takesTwoSteps, [/^draw 3/]);
  await expect(page.locator(".condition-fired")).toHaveCount(1);
  await page.getByRole("button", { name: "Place them all" }).click();
  await expect(prompt(page)).toHaveText(/^Draw|take a pile/);
  expect((await fetchTable(page)).view.chambers[1].slots).toHaveLength(view.chambers[1].slots.length + view.waiting.length);
});

test("the Replay token is a thing to tap, and a question at the end of each turn", async ({ visitor }) => {
  const page = await visitor();
  const plainLord = ({ move: name }) => /^keep \w+-[34]$/.test(name);
  const holding = ({ view, moves }) =>
    view.solo.has_replay &&
    view.turn === 0 &&
    view.ender === undefined &&
    view.chambers[0].slots.length < 12 &&
    moves.some(plainLord);
  const prefer = [/^end-turn/, /^(take|draw 3|keep|place|no-swap)/, /^draw/];

  let table = await reach(page, solo(), holding, prefer);
  await move(page, table.moves.find(plainLord).move).click();
  await page.getByRole("button", { name: "Keep it for later" }).click();
  await expect.poll(async () => (await fetchTable(page)).turn.number).toBeGreaterThan(table.turn.number);
  await expect(page.getByRole("log")).not.toContainText("extra turn");

  table = await reach(page, solo(), holding, prefer);
  await page.getByRole("button", { name: /^Replay token/ }).click();
  await expect(page.getByText("Extra turn to come")).toBeVisible();
  await move(page, table.moves.find(plainLord).move).click();
  await expect(page.getByRole("log")).toContainText("Ana plays an extra turn.");
});

test("on one device, a curtain falls before a search of the deck", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  const table = await reach(page, ...searchOnOneDevice);
  await expect(page.locator(".location")).toHaveCount(0);
  await page.getByRole("button", { name: `I am ${table.seats[table.seat].name}` }).tap();
  await expect(lit(page)).toHaveCount(table.view.location_deck);
});

test("a card explains itself on hover, and on a long press without being played", async ({ visitor }) => {
  const page = await visitor(sizes.tablet);
  const table = await reach(page, ...positions.opening);
  await page.getByRole("button", { name: /^Condition 1/ }).hover();
  await expect(page.getByRole("tooltip")).toContainText("The red pile");

  await move(page, "draw 3").dispatchEvent("pointerdown", { pointerType: "touch" });
  await expect(page.getByRole("tooltip")).toContainText("Cannot be undone");
  await move(page, "draw 3").dispatchEvent("click");
  expect((await fetchTable(page)).seq).toBe(table.seq);
});

for (const size of ["desktop", "tablet", "phone"]) {
  test(`on a ${size}, each decision is in view and passes axe`, async ({ visitor }) => {
    const page = await visitor({ ...sizes[size], locale: size === "desktop" ? "en-GB" : "fr-FR", reducedMotion: "reduce" });
    for (const name of ["crowded", "swap", "keep-location", "opponent-pile", "end"]) {
      await reach(page, ...positions[name]);
      await expectInViewAndAccessible(page, name, { scrolls: false });
      if (size === "phone") await expectToFitPhone(page, name);
      if (size === "tablet")
        for (const held of await page.locator(".places .holdings .spot").all())
          await expect(held, name).toBeInViewport({ ratio: 0.95 });
    }
  });
}
