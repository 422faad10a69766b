import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { asIfOpenToWiFi, button, choose, gather, open, playUntil, say, turnOf } from "./friends";
import { api, expectAccessible, fetchTable, finalScore, lit, move, prompt, tableId } from "./play";

const MARKUP = '<img src=x onerror="alert(1)">';
const chat = (page) => page.locator(".chat ol");
const seat = (page, n) => page.locator(".seats li").nth(n);

test("friends gather from the public list, and talk apart from spectators until the end", async ({ visitor }) => {
  const [host, friend, stranger] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" }), await visitor()];
  await asIfOpenToWiFi(host);
  await host.goto("/new/drako");
  await host.getByLabel("3", { exact: true }).check();
  await host.getByLabel("Your name").fill(MARKUP);
  await host.getByLabel("Who plays seat 2").selectOption("A friend, by link");
  await host.getByLabel("Days per turn").check();
  await host.getByText("Advanced").click();
  await host.getByLabel("List this table publicly").check();
  await button(host, "Get the invitation link").click();
  await expect(host.locator(".table-settings")).toContainText("2 days per turn");
  await expect(host.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);
  await button(host, "Free seat 3").click();

  await friend.goto("/");
  await friend.getByRole("region", { name: "Tables ouvertes" }).getByRole("link").click();
  await expect(seat(friend, 0)).toHaveText(`${MARKUP} en ligne`);
  await friend.getByLabel("Votre nom").fill("Benoît");
  await button(friend, "Prendre place").click();
  await expect(seat(host, 1)).toContainText("Benoît here");
  await say(friend, "salut");
  await expect(chat(host)).toHaveText("Benoît salut");
  await expectAccessible(friend);
  await host.getByLabel("Add a bot in seat 3").selectOption("Easy bot");
  await expect(friend.getByRole("timer")).toHaveText([/^[12] j/, /^[12] j/]);

  // The same link now gives a view, and no seat.
  await stranger.goto("/");
  await stranger.getByRole("region", { name: "Games to watch" }).getByRole("link").click();
  await expect(stranger.getByText("You are watching")).toBeVisible();
  await expect(lit(stranger)).toHaveCount(0);
  await say(stranger, "take the dragon");
  await say(host, MARKUP);
  await button(friend, "Discussion, 1 non lu").or(button(friend, "Discussion, 2 non lus")).click();
  await expect(chat(friend).locator("li")).toHaveText(["Benoît salut", `${MARKUP} ${MARKUP}`]);
  await expect(chat(stranger).locator("li")).toHaveText(["Benoît salut", "Spectator take the dragon"]);
  await button(friend, /^Discussion/).click();

  await choose(host, "Propose to abandon");
  await host.locator("[data-confirm]").click();
  await button(friend, "Accepter").click();
  await expect(prompt(stranger)).toHaveText("The game was abandoned");
  for (const page of [host, stranger]) await expect(chat(page).locator("li")).toHaveCount(3);
});

test("clocks pause, outlive a restart, and give a bot the seat of whoever runs out or resigns", async ({ visitor, server }) => {
  const pages = [await visitor(), await visitor(sizes.phone)];
  const [ana, ben] = pages;
  const at = await gather(pages, { clock: { seconds: 600, increment: 30 } });
  await playUntil(pages, at, turnOf(1));
  await playUntil(pages, at, turnOf(0));
  await open(pages, at);
  await expect(ana.getByRole("timer").last()).toHaveText(/^10:(0[1-9]|[12]\d|30)$/);
  await expect(ana.locator(".clocks [data-running]")).toContainText("Ana");

  await choose(ana, "Propose a pause");
  await button(ben, "Accept").click();
  await expect(prompt(ana)).toHaveText("The game is paused");
  await expect(ana.locator(".clocks [data-running], main [data-lit]")).toHaveCount(0);
  const { clocks } = await fetchTable(ana);
  await server.kill();
  await server.start();
  expect((await fetchTable(ana)).clocks).toEqual(clocks);
  await button(ben, "Resume").click();
  await expect(lit(ana).first()).toBeVisible();
  const left = async () => (await fetchTable(ana)).clocks[0].left_ms;
  await server.kill();
  await server.start();
  const afterRestart = await left();
  await expect.poll(left).toBeLessThan(afterRestart);

  // Ana gains ten minutes with her first move, and Benoît makes none.
  const position = prepared(["blue-goblin 19,3"], { points: [4, 3] });
  const short = await gather(pages, { ...tableAt(position, ["me", "open"]), clock: { seconds: 3, increment: 600 } });
  await api(ana, `${short}/moves`, { seq: 1, move: "end" });
  await open(pages, short);
  await expect(ana.getByText("A bot is playing for Benoît.")).toBeVisible();
  await expectAccessible(ben);
  await button(ben, "Take my seat back").click();
  await expect(ana.getByRole("log")).toContainText(/Benoît runs out of time.*Benoît is back/);

  await choose(ben, "Resign");
  await ben.locator("[data-confirm]").click();
  await expect(ben.getByText("You resigned")).toBeVisible();
  const getaway = ({ plans, moves }) =>
    plans.find(({ detail }) => detail.escapes) ?? moves.find(({ move }) => /^(card|end)/.test(move));
  await playUntil([ana], short, ({ status }) => status === "over", getaway);
  await expect(finalScore(ben)).toContainText("Benoît resigned, and a bot finished the game.");
});

test("a turn calls by title, icon and sound, and a phone that was offline catches up", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(sizes.phone)];
  const [ana, phone] = pages;
  await phone.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => phone.evaluate(() => window.notes);
  const icon = phone.locator('link[rel="icon"]');
  const [at, other] = [await gather(pages), await gather(pages, { game: "abyss" })];
  await playUntil(pages, at, turnOf(0));
  await playUntil(pages, other, ({ to_act }) => to_act.includes(1));
  await open(pages, at);
  await button(phone, "This table").tap();
  await expect(seat(phone, 0)).toHaveText("Ana here");
  await button(phone, "Close").tap();
  await expect(phone).toHaveTitle(/^Conspiracy/);
  await expect(icon).toHaveAttribute("href", "/icon.svg");

  await phone.context().setOffline(true);
  await expect(phone.getByText("Connection lost")).toBeVisible();
  await playUntil([ana], at, turnOf(1));
  await say(ana, "your go");
  const seen = phone.waitForResponse((response) => response.url().endsWith("/seen") && response.ok());
  await phone.context().setOffline(false);
  await expect(phone).toHaveTitle(/^Your turn/);
  await expect(icon).toHaveAttribute("href", "/icon-turn.svg");
  await expect(button(phone, "Chat, 1 unread")).toBeVisible();
  const told = (page) => page.locator('[role="log"] p:not(.log-since)').allTextContents();
  await expect.poll(async () => (await told(phone)).join() === (await told(ana)).join()).toBe(true);
  await expect.poll(notes).toBe(2);
  await seen;

  await button(phone, "Settings").tap();
  await phone.getByLabel("Play a sound").uncheck();
  await button(phone, "Close").tap();
  const next = phone.getByRole("link", { name: "Next table waiting for me" });
  await playUntil(pages, at, turnOf(0));
  await expect(next).toBeVisible();
  await playUntil(pages, at, turnOf(1));
  await expect(icon).toHaveAttribute("href", "/icon-turn.svg");
  expect(await notes()).toBe(2);
  await playUntil(pages, at, turnOf(0));
  await next.tap();
  expect(other).toContain(tableId(phone));
});

test("a turn is restarted, confirmed before it ends, and taken back once the other accepts", async ({ visitor }) => {
  const pages = [await visitor(), await visitor()];
  const [ana, ben] = pages;
  const at = await gather(pages, tableAt(prepared(["blue-goblin 3,3"]), ["me", "open"]));
  const { view } = await api(ana, at);
  const walk = async () => {
    const { seq, plans } = await api(ana, at);
    await api(ana, `${at}/moves`, { seq, move: plans.find(({ final }) => !final).move });
  };
  await walk();
  await walk();
  await open(pages, at);
  await button(ana, "Restart my turn").click();
  await expect(button(ana, "Undo")).toBeDisabled();
  await expect.poll(async () => (await api(ana, at)).view).toEqual(view);

  await button(ana, "Settings").click();
  await ana.getByLabel("Ask before my turn ends").check();
  await button(ana, "Close").click();
  const asked = ana.getByRole("dialog", { name: "End your turn?" });
  await expect(async () => {
    await move(ana, "end").click();
    await expect(asked).toBeVisible({ timeout: 300 });
  }).toPass();
  expect((await api(ana, at)).turn.seat).toBe(0);
  await button(ana, "End my turn").click();
  await lit(ben).first().click();
  await expect.poll(async () => (await api(ana, at)).step.seat).toBe(1);

  await choose(ana, "Take back my last move");
  await expect(ben.locator(".banner")).toContainText("That erases 2 moves, played by Ana and Benoît.");
  await button(ben, "Decline").click();
  await expect(ana.locator(".banner")).toHaveCount(0);
  await choose(ana, "Take back my last turn");
  await expect(ben).toHaveTitle(/^Your/);
  await button(ben, "Accept").click();
  await expect(ben.getByRole("log")).toContainText("By agreement, the game goes back to before a move by Ana.");
  expect((await api(ana, at)).view).toEqual(view);
});
