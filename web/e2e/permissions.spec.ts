// What the server says that a player may do, as the page shows it.
import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { button, choose, gather, open, playUntil } from "./friends";
import { api, expectAccessible, finalScore, prompt } from "./play";

test("a player who ran out of time is named as having to agree, can answer, and is ranked last", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(sizes.phone)];
  const [ana, ben] = pages;
  // Ana gains ten minutes with her first move, and he makes none.
  const position = prepared(["blue-goblin 19,3"], { points: [4, 3] });
  const at = await gather(pages, { ...tableAt(position, ["me", "open"]), hints: true, clock: { seconds: 3, increment: 600 } });
  await api(ana, `${at}/moves`, { seq: 1, move: "end" });
  await open(pages, at);
  await expect(button(ben, "Take my seat back")).toBeVisible();

  await button(ana, "This table").click();
  const menu = ana.getByRole("dialog");
  await expect(menu).toContainText("Benoît has to accept it.");
  await expect(menu).toContainText("Benoît has to agree to abandon.");
  await expect(button(menu, "Pause")).toBeVisible();
  await expectAccessible(ana);
  await button(menu, "Propose to abandon").click();
  await ana.locator("[data-confirm]").click();
  await expect(button(ben, "Accept")).toBeVisible();
  await button(ben, "Decline").tap();
  await expect(ana.getByRole("log")).toContainText("Benoît calls the request off.");

  await playUntil([ana], at, ({ moves }) => moves.length > 0);
  await button(ana, "Hint").click();
  await expect(ana.locator("button.advised").first()).toBeVisible();
  const getaway = ({ plans, moves }) =>
    plans.find(({ detail }) => detail.escapes) ?? moves.find(({ move }) => /^(card|end)/.test(move));
  await playUntil([ana], at, ({ status }) => status === "over", getaway);
  await expect(finalScore(ben).locator(".score-places td")).toHaveText(["1st", "2nd"]);
  await expect(finalScore(ben)).toContainText("Benoît is therefore ranked last");
  await expect(finalScore(ben)).toContainText("Ana played with hints.");
  await expectAccessible(ben);
  for (const page of pages) {
    await page.goto("/history");
    await expect(page.locator(".my-tables li")).toContainText(/1st\sAna, 2nd\sBenoît \(bot\).*With hints/);
  }
});

test("a guest whose seat is freed is told so, and sits down again once the host allows it", async ({ visitor }) => {
  const pages = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" })];
  const [host, guest] = pages;
  await open(pages, await gather(pages, { seats: ["me", "open", "open"] }));
  await button(host, "Free seat 2").click();
  await expect(guest.getByRole("alert").first()).toContainText("L’hôte a libéré votre place");
  await expect(button(guest, "Prendre place")).toHaveCount(0);
  await expectAccessible(guest);
  await button(host, "Let them back").click();
  await button(guest, "Prendre place").tap();
  await expect(host.locator(".seats li").nth(1)).toContainText("Benoît");
  await expect(button(host, "Let them back")).toHaveCount(0);
});

test("with both players out of time, a phone says that the game waits, and its log closes", async ({ visitor }) => {
  const pages = [await visitor(), await visitor({ ...sizes.sideways, locale: "fr-FR" })];
  const [ana, ben] = pages;
  await playUntil(pages, await gather(pages), ({ to_act }) => to_act.includes(1));
  const at = await gather(pages, { clock: { seconds: 2 } });
  await open([ben], at);
  await expect.poll(async () => (await api(ana, at)).marks?.replaced?.length).toBe(2);
  await expect(prompt(ben)).toContainText("Temps écoulé");
  await expect(ben.locator(".banner")).toHaveText([/La partie attend/]);
  await expect(button(ben, "Reprendre ma place")).toBeInViewport({ ratio: 1 });

  await button(ben, "Journal").tap();
  await button(ben, "Fermer").tap();
  await expect(ben.locator(".log")).toHaveCSS("pointer-events", "none");
  await expect(ben.locator(".next-table"), "another table waits, but this one has a live clock").toHaveCount(0);
});

test("a host abandons a table of bots", async ({ visitor }) => {
  const host = await visitor();
  await open([host], await gather([host], { game: "twister", seats: ["bot:expert", "bot:expert"] }));
  await choose(host, "Abandon the game");
  await host.locator("[data-confirm]").click();
  await expect(prompt(host)).toHaveText("The game was abandoned");
});
