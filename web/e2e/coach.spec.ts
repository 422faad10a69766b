import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { api, expectAccessible, fetchTable, lit, prompt, reach } from "./play";

test("a hint is shown on the board of every game, and one tap plays it", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  for (const { id: game } of await api(page, "/games")) {
    const { seq } = await reach(
      page,
      { game, seats: ["me", "me:Zoé"], hints: true },
      () => true,
      [],
      () => {},
    );
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    const best = page.locator("button.advised").first();
    await expect(best).toContainText(/\d% to win · margin [+−]?\d/);
    await expect(page.locator('main [data-rank="1"]:visible').first()).toBeInViewport();
    await best.click();
    await expect.poll(async () => (await fetchTable(page)).seq).toBe(seq + 1);
  }
  // A cell never wears the rank of a move that a tap on it would not play.
  const drawn = ({ view, moves }) => view.decision === "drawn" && moves.some(({ detail }) => detail.verb === "place");
  const { moves } = await reach(page, { game: "drako", seats: ["me", "me:Zoé"], hints: true }, drawn, [/^draw/], () => {});
  const explore = moves.find(({ detail }) => detail.verb === "explore");
  await page.route("**/hint*", (route) =>
    route.fulfill({ json: { suggestions: [{ move: explore.move, parts: [explore], chance: 0.5, margin: 0 }] } }),
  );
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.locator('button.primary:has([data-rank="1"])').click();
  await expect(page.locator('.spot:has(> [data-rank="1"])')).toHaveAttribute("data-move", explore.move);

  await reach(page, { game: "drako", seats: ["me", "me:Zoé"] }, () => true);
  await expect(lit(page).first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint", exact: true })).toHaveCount(0);
});

test("a review draws the game, and opens the replay at a point or on a better move", async ({ visitor }) => {
  const page = await visitor();
  await api(page, "/guests", { name: "Ana" });
  const start = await api(page, "/tables", tableAt(prepared(["blue-goblin 19,3"], { points: [4, 3] })));
  const at = `/tables/${start.id}`;
  const getaway = start.plans.find(({ detail }) => detail.escapes);
  await api(page, `${at}/moves`, { seq: 1, move: getaway.move });
  for (let table = await api(page, at); table.status !== "over"; )
    table = await api(page, `${at}/moves`, { seq: table.seq, move: "end" });

  await page.goto(`/t/${start.id}`);
  await page.getByRole("button", { name: "Review with the coach" }).click();
  const curve = page.getByRole("slider", { name: "Chance of winning" });
  await expect(curve).toHaveAttribute("aria-valuetext", /Ana \d+%, Benoît \d+%/);
  await expect(page.getByText(/^No clear mistake/)).toBeVisible();
  await curve.click({ position: { x: 2, y: 50 } });
  await expect(prompt(page)).toHaveText(/^Move 0 of/);

  // What the coach calls a mistake is its own affair, so this one is planted.
  const advice = (offer) => ({ move: offer.move, parts: [offer] });
  const played = advice(start.moves.find(({ move }) => move === "end"));
  const mistakes = [{ seq: 2, seat: 0, turn: 9, view: start.view, played, better: advice(getaway), cost: 0.31 }];
  const review = await api(page, `${at}/review`);
  await page.route("**/api/v1/tables/*/review", (route) => route.fulfill({ json: { ...review, mistakes } }));
  await page.goBack();
  await expect(page.getByText("No clear mistake by Benoît.")).toBeVisible();
  await expectAccessible(page);
  mistakes.push({ ...mistakes[0], seat: 1, cost: 0.12 });
  const card = page.getByRole("listitem").filter({ hasText: /Ana · turn 9.*31%.*End the turn/ });
  await expect(card).not.toContainText("Goblin");
  await card.getByRole("button", { name: "Show the answer" }).click();
  await expect(card).toContainText("Goblin: Move");
  await card.getByRole("link", { name: "See it on the board" }).click();
  await expect(prompt(page)).toHaveText("Ana had a better move here");
  await expect(page.locator('.tw-advised [data-rank="better"]')).toBeInViewport();
  await expect(page.locator('[data-move="end"] [data-rank="played"]')).toBeVisible();
  await expect(page.locator("main :is(.final-mark, .spot-final)")).toHaveCount(0);
  await page.getByRole("link", { name: "Next mistake" }).click();
  await expect(page.getByRole("heading", { name: /Cost: 12%/ })).toBeVisible();
  await expect(page.getByRole("link", { name: "Next mistake" })).toHaveCount(0);
});
