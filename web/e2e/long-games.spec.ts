// Logs, replays and chats that come in pages, and records that are large or damaged.
import { gunzipSync } from "node:zlib";
import { prepared, tableAt } from "../src/games/twister/e2e/prepare";
import { expect, sizes, test } from "./fixtures";
import { button, gather, open } from "./friends";
import { asGuestOf } from "./http";
import { api, expectAccessible, prompt } from "./play";

const UNDOS = 350;

/** An abandoned game in which one move was made and undone many times. */
async function longGame(page) {
  const at = await gather([page], tableAt(prepared(["blue-goblin 3,3"]), ["me", "bot:easy"]));
  const call = await asGuestOf(page);
  const { move } = (await call(at)).plans.find(({ final }) => !final);
  for (let seq = 1; seq < 2 * UNDOS; seq += 2) {
    await call(`${at}/moves`, { seq, move });
    await call(`${at}/undo`, { seq: seq + 1 });
  }
  await call(`${at}/propose`, { seq: 2 * UNDOS + 1, topic: "abandon" });
  return at;
}

test("a long log and a long replay open on one page, and fetch the others on demand", async ({ visitor }) => {
  const page = await visitor();
  const at = await longGame(page);
  const undos = page.getByRole("log").getByText("takes a move back");
  await open([page], at);
  await expect(undos).toHaveCount(250);
  await button(page, "Show earlier moves").click();
  await expect(undos).toHaveCount(UNDOS);
  await expect(button(page, "Show earlier moves")).toHaveCount(0);
  await expectAccessible(page);

  const pages = [];
  page.on("request", (request) =>
    pages.push(
      ...(request
        .url()
        .match(/api.*replay.*from=(\d+)/)
        ?.slice(1) ?? []),
    ),
  );
  await page.goto(`${at.replace("/tables/", "/t/")}/replay?step=690`);
  await expect(prompt(page)).toHaveText("Move 689 of 701");
  expect(pages).toEqual(["1", "601"]);
  await page.getByRole("slider").fill("399");
  await expect(prompt(page)).toHaveText("Move 399 of 701");
  await button(page, "Next move").click();
  await expect(prompt(page)).toHaveText("Move 400 of 701");
  await expect(undos).toHaveCount(200);
});

test("a damaged step is named, and the steps around it play", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  const at = await gather([page], { game: "drako", seats: ["me", "me:Ben"] });
  for (let seq = 1; seq < 4; seq++) await api(page, `${at}/moves`, { seq, move: (await api(page, at)).moves[0].move });
  await page.route("**/api/v1/tables/*/replay?*", async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.frames[2], { damaged: true, view: json.frames[1].view, events: [] });
    await route.fulfill({ json });
  });
  await page.goto(`${at.replace("/tables/", "/t/")}/replay?step=2`);
  for (const sentence of [/^Move 1 of 3/, /^Move 2 is damaged/, /^Move 3 of 3/]) {
    await expect(prompt(page)).toHaveText(sentence);
    await button(page, "Next move").tap();
  }
});

test("a record is sent gzipped, and again when a busy server says", async ({ visitor }) => {
  const page = await visitor();
  const record = JSON.stringify(await api(page, `${await longGame(page)}/record`));
  await page.addInitScript(() => {
    const send = fetch;
    window.imports = [];
    window.fetch = async (request, options) => {
      if (!request.url.endsWith("/imports")) return send(request, options);
      window.imports.push({ at: performance.now(), bytes: [...new Uint8Array(await request.clone().arrayBuffer())] });
      if (window.imports.length > 1) return send(request, options);
      return Response.json({ status: 503, code: "busy", detail: "" }, { status: 503, headers: { "Retry-After": "2" } });
    };
  });
  await page.goto("/replay");
  await page
    .getByLabel("Choose a record")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(record) });
  await expect(page.getByText("The server is reading other games")).toBeVisible();
  await expect(prompt(page)).toHaveText("Move 0 of 701");
  const [first, second] = await page.evaluate(() => window.imports);
  expect(second.at - first.at).toBeGreaterThan(2000);
  expect(String(gunzipSync(Buffer.from(second.bytes)))).toBe(record);
});

test("a long chat opens on its latest messages, and what was read stays read", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(sizes.phone)];
  const [ana, ben] = pages;
  const at = await gather(pages);
  const call = await asGuestOf(ana);
  const say = async (from, to) => {
    for (let n = from; n <= to; n++) await call(`${at}/chat`, { text: `line ${n}` });
  };
  await say(1, 5);
  await ben.goto("/about");
  await ben.evaluate((id) => localStorage.setItem(`tablee.read.${id}`, "3"), at.split("/").at(-1));
  await open([ben], at);
  await expect(button(ben, "Chat, 2 unread")).toBeVisible();

  await say(6, 120);
  await ben.reload();
  await button(ben, /^Chat/).tap();
  const lines = ben.locator(".chat li").filter({ hasText: "line" });
  await expect(lines).toHaveCount(50);
  await expect(lines.last()).toBeInViewport();
  for (const count of [100, 120]) {
    await button(ben, "Show earlier messages").tap();
    await expect(lines).toHaveCount(count);
  }
  await expect(button(ben, "Show earlier messages")).toHaveCount(0);
  await expect(ben.getByText("line 21", { exact: true })).toBeInViewport();
  await ben.reload();
  await say(121, 121);
  await expect(button(ben, "Chat, 1 unread")).toBeVisible();
});
