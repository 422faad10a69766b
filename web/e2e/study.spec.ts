import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { asIfOpenToWiFi, button } from "./friends";
import { api, expectAccessible, liftCurtain, move, prompt, reach } from "./play";

const heading = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("link", { name });

test("a finished game is analysed, saved with a branch and a note, and shown on a phone by its link", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" })];
  const game = { game: "conspiracy", seats: ["me", "me:Zoé"] };
  await asIfOpenToWiFi(ana);
  await reach(ana, game, ({ status }) => status === "over", [/^draw 1$/]);
  await link(ana, "Analysis board").click();
  await expect(ana.locator(".study-lines .advised").first()).toContainText(/\d% to win · margin/);
  await ana.keyboard.press("ArrowDown");
  await expect(prompt(ana)).toHaveText(/^Recruit|^Draw|^Take/);
  await ana.getByRole("log").getByText(/draws/).first().click();
  await expect(heading(ana)).toContainText("Move 1 ");
  await ana.keyboard.press("ArrowLeft");
  await move(ana, "draw 3").click();
  await expect(prompt(ana)).toHaveText("Keep one of these lords");
  await button(ana, "Note on this move").click();
  await ana.getByRole("textbox").fill("Three <b>see</b> more");
  await ana.keyboard.press("Escape");
  await expect(ana).toHaveURL(/step=\d{7}/);
  await ana.reload();
  await expect(ana.locator(".study-note")).toHaveText("Three <b>see</b> more");
  await expectAccessible(ana);

  await button(ana, "Save and share").click();
  await ana.getByLabel("Title of the study").fill("Openings");
  await ana.keyboard.press("Enter");
  await expect(ana.getByAltText(/QR code/)).not.toHaveJSProperty("naturalWidth", 0);
  await ben.goto(await ana.getByLabel("Link to this position").inputValue());
  await expect(prompt(ben)).toHaveText("Gardez l’un de ces seigneurs");
  await expect(ben.locator(".study-note")).toHaveText("Three <b>see</b> more");
  await expectAccessible(ben);
  await button(ben, "Variantes et notes").tap();
  await expect(ben.getByRole("dialog").locator(".study-branch").first().getByRole("img")).toHaveCount(3);
  await button(ben, "Revenir à la ligne principale").tap();
  await expect(heading(ben)).toContainText("Début");

  await ana.goto("/studies");
  await expect(link(ana, /Openings/)).toBeVisible();
  await ana
    .getByLabel(/^Open a study/)
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await expect(ana.locator(".warning")).toContainText("neither a study nor a position");
  await ana.goto("/shared#H4sI");
  await expect(ana.getByText("This link is cut short or damaged")).toBeVisible();
});

test("during a game the analysis board is offered only with hints, and behind a shared device’s curtain", async ({ visitor }) => {
  const page = await visitor();
  const game = { game: "abyss", seats: ["me", "me:Zoé"] };
  const { id } = await reach(page, game, () => true);
  await page.goto(`/t/${id}/analysis`);
  await expect(page.getByText("This table does not allow hints")).toBeVisible();
  await page.goto("/");
  await reach(page, { ...game, hints: true }, () => true);
  await button(page, "This table").click();
  await link(page, "Analysis board").click();
  await expect(page.locator(".curtain")).toBeVisible();
  await liftCurtain(page);
  await expect(page.getByText(/cannot know is dealt at random/)).toBeVisible();
  await expect(button(page, /^Point of view/)).toHaveCount(0);
});

test("a better move is looked for on the board, and comes back the next day if it is missed", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  await api(page, "/guests", { name: "Ana" });
  const start = await api(page, "/tables", tableAt(prepared(["blue-goblin 19,3"], { points: [4, 3] })));
  const at = `/tables/${start.id}`;
  const { seq } = await api(page, `${at}/moves`, { seq: 1, move: "end" });
  await api(page, `${at}/propose`, { seq, topic: "abandon" });
  // What the coach calls a mistake is its own affair, so this one is planted.
  const [better, played] = [start.plans.find(({ detail }) => detail.escapes), start.moves.find(({ move }) => move === "end")];
  const advice = (offer) => ({ move: offer.move, parts: [offer] });
  const why = { kind: "exit", subject: "blue-goblin", before: 1, count: 2, higher: true, good: true };
  const mistake = { seq, seat: 0, turn: 9, view: start.view, played: advice(played), better: advice(better), cost: 0.3, why };
  await page.route("**/api/v1/tables/*/review", (route) => route.fulfill({ json: { status: "done", mistakes: [mistake] } }));

  await page.goto(`/t/${start.id}/review`);
  await link(page, "Find the better move").tap();
  await button(page, "End turn").tap();
  await button(page, "End anyway").tap();
  await expect(page.getByText("That is the move that was played.")).toBeVisible();
  await expect(page.getByText("Takes the Goblin out")).toHaveCount(0);
  await expectAccessible(page);

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto("/");
  await link(page, "Drill: 1 position").tap();
  await page.locator('[data-lit][aria-label^="Goblin"]').first().dispatchEvent("click");
  // Any way out will do.
  await page.locator('[data-lit][aria-label*="square 21"]').last().dispatchEvent("click");
  await expect(prompt(page)).toHaveText(/^Well found/);
  await expect(page.getByText("Takes the Goblin out of the labyrinth.")).toBeVisible();
  await button(page, "Finish").tap();
  await expect(page.getByText("Found at the first try: 1 of 1.")).toBeVisible();
});
