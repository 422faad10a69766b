import { prepare } from "../../src/games/abyss/e2e/prepare";
import { expect, test } from "../fixtures";
import { button, gather, open, playUntil, turnOf } from "../friends";
import { onPhone } from "../pads";
import { api, lit, move, reach } from "../play";

const status = (page) => page.locator(".offline:visible");

/** Two people at a table, in the turn of the first, who is on a phone. */
async function duel(visitor, request = {}) {
  const pages = [await visitor(onPhone), await visitor()];
  const at = await gather(pages, request);
  const { seq } = await playUntil(pages, at, turnOf(0));
  return { ana: pages[0], ben: pages[1], at, seq };
}

test("a move tapped offline is sent after leaving the page, and clocks stand still meanwhile", async ({ visitor }) => {
  const { ana, at, seq } = await duel(visitor, { clock: { seconds: 600, increment: 0 } });
  await open([ana], at);
  await lit(ana).first().waitFor();
  await ana.context().setOffline(true);
  await move(ana, "draw 1").tap();
  await expect(status(ana)).toHaveText(/Connection lost.*Your move is kept.*Your clock runs unless/);
  await expect(ana.locator(".clocks [data-running] [role=timer]")).toHaveText(/\d \?$/);
  await ana.close();
  await ana.context().setOffline(false);
  const later = await ana.context().newPage();
  await later.goto("/");
  await expect.poll(async () => (await api(later, at)).seq).toBeGreaterThan(seq);
  await expect.poll(() => later.evaluate(() => localStorage["tablee.unsent"])).toBe("[]");
});

test("with a socket that brings nothing the game goes on, and a silent line is told", async ({ visitor }) => {
  const { ana, ben, at, seq } = await duel(visitor);
  await ana.clock.install();
  await ana.addInitScript(() => {
    window.WebSocket = class extends EventTarget {
      close() {}
    };
  });
  await open([ana], at);
  await lit(ana).first().waitFor();
  await api(ben, `${at}/propose`, { seq, topic: "pause" });
  await expect(button(ana, "Accept")).toBeVisible();
  await expect(status(ana)).toBeHidden();

  await ana.route("**/answer", () => {});
  await button(ana, "Accept").tap();
  await ana.clock.runFor(3000);
  await expect(status(ana)).toHaveText("Waiting for the server…");
});

test("a chat message whose answer was lost outlasts a reload, and is posted once", async ({ visitor }) => {
  const { ana, at } = await duel(visitor);
  await open([ana], at);
  await ana.route("**/chat", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(ana, "Chat").tap();
  await ana.getByLabel("Message").fill("hello");
  await button(ana, "Send").tap();
  await expect(ana.locator(".notice")).toContainText("cannot be reached");
  await ana.reload();
  await button(ana, "Chat").tap();
  await expect(ana.getByLabel("Message")).toHaveValue("hello");
  await button(ana, "Send").tap();
  await expect(ana.getByLabel("Message")).toHaveValue("");
  expect((await api(ana, `${at}/company`)).messages).toHaveLength(1);
});

test("a new passphrase, a deleted table and a bug of ours are each called by their name", async ({ visitor, server }) => {
  const { ana, at } = await duel(visitor);
  await open([ana], at);
  await lit(ana).first().waitFor();
  await server.kill();
  await server.start("--passphrase", "open sesame");
  await expect(status(ana)).toContainText("This server is private");
  await expect(button(ana, "Reload the page")).toBeVisible();

  await ana.route(`**${at}`, (route) => route.fulfill({ status: 404, json: { status: 404, code: "no-table", detail: "" } }));
  await ana.route("**/company", () => {});
  await expect(ana.getByRole("alert").first()).toHaveText("This table has been deleted.");

  await server.kill();
  await server.start();
  const faulty = await ana.context().newPage(); // whose script error does not fail the test
  await faulty.route("**/catalog", (route) => route.fulfill({ json: {} }));
  await faulty.goto("/beside/conspiracy/pad");
  await expect(faulty.getByRole("alert").first()).toContainText("This page has a fault");
});

test("an outdated tab reloads once, when that loses nothing, and so does one whose code has gone", async ({ visitor }) => {
  const page = await visitor(onPhone);
  let loads = 0;
  page.on("load", () => loads++);
  await page.clock.install();
  await page.goto("/beside/conspiracy/pad");
  await button(page, "Choose: Locations").tap();
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "tablee-client": "/assets/app.upgraded.js" } });
  });
  await page.locator("dialog .spot").first().tap();
  const scored = page.locator(".pad-why[open] .score-details b");
  await expect(scored).toHaveCount(1);
  await page.clock.runFor(3000);
  await button(page, "Done").tap();
  expect(loads).toBe(1);
  await expect.poll(() => loads).toBe(2);
  await expect(scored).toHaveCount(1);
  await page.clock.runFor(3000);

  await page.route("**/assets/beside.*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  expect(loads).toBe(2);
  await page.getByRole("link", { name: "Beside the box" }).tap();
  await expect(page.getByRole("link", { name: /^Solo companion/ })).toBeVisible();
  expect(loads).toBe(3);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("“Pass all” keeps the orders of another device, and its button outlasts a failed save", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor(onPhone)];
  const at = await gather(
    [ana, ben],
    prepare({ seats: ["me", "open"], players: [{}, { pearls: 6 }], tops: { deck: "squid-5" } }),
  );
  await api(ana, `${at}/moves`, { seq: (await api(ana, at)).seq, move: "explore" });
  await open([ben], at);
  await button(ben, "Pass all").waitFor();
  await ben.request.put(`/api/v1${at}/orders`, { data: { orders: { races: ["crab"] } } });
  await ben.route("**/orders*", (route) => route.abort());
  await button(ben, "Pass all").tap();
  await expect(ben.locator(".notice")).toContainText("cannot be reached");
  await expect(ben.locator(".ab-orders")).toBeAttached();
  await ben.unroute("**/orders*");
  await button(ben, "Pass all").tap();
  await expect.poll(() => api(ben, `${at}/orders`)).toEqual({ orders: { races: ["crab"], exploration: expect.any(Number) } });
});

test("orders that another device changes at the same moment are merged, or refused aloud", async ({ visitor }) => {
  const page = await visitor();
  const { id } = await reach(page, prepare({ seats: ["me", "bot:easy"], players: [{}, {}] }), () => true);
  const at = `/tables/${id}/orders`;
  const elsewhere = (orders) => page.request.put(`/api/v1${at}`, { data: { orders } });
  await button(page, "Orders").click();
  await page.getByLabel("Crab", { exact: true }).check();
  let raced = false;
  await page.route("**/orders*", async (route) => {
    if (route.request().method() === "PUT" && !raced) raced = (await elsewhere({ below: 3 })).ok();
    await route.continue();
  });
  await button(page, "Give these orders").click();
  await expect.poll(() => api(page, at)).toEqual({ orders: { races: ["crab"], below: 3 } });

  await button(page, "Orders (2)").click();
  await page.getByLabel("Squid", { exact: true }).check();
  await elsewhere({ races: ["seahorse"] });
  await button(page, "Give these orders").click();
  await expect(page.locator(".notice")).toContainText("changed on another device");
  await expect(button(page, "Orders (1)")).toBeVisible();
  expect(await api(page, at)).toEqual({ orders: { races: ["seahorse"] } });
});
