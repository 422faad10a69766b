// What only a real browser can show of the worker: its one thread, its tabs, and its storage.
import { expect, test } from "../fixtures";
import { deviceOf, openHosts } from "./hosts";

async function startGame(page, seats) {
  await openHosts(page);
  const ask = deviceOf(page);
  await ask("POST", "/guests", {});
  const table = await ask("POST", "/tables", { game: "conspiracy", seats });
  return { ask, table, path: `/tables/${table.id}` };
}

const firstMove = ({ seq, moves }) => ({ seq, move: moves[0].move });

test("a move and its undo are answered while a bot thinks", async ({ visitor }) => {
  const page = await visitor();
  await openHosts(page);
  const order = await page.evaluate(async () => {
    const ask = async (...request) => (await hosts.device.ask(...request)).body;
    await ask("POST", "/guests", {});
    const own = await ask("POST", "/tables", { game: "twister", seats: ["me", "me"] });
    const thinker = await ask("POST", "/tables", { game: "conspiracy", seats: ["bot:expert:2s", "bot:expert:2s"] });
    await new Promise((resume) => setTimeout(resume, 300)); // by when the search has begun
    const moved = await ask("POST", `/tables/${own.id}/moves`, { seq: own.seq, move: own.moves[0].move });
    const undone = await ask("POST", `/tables/${own.id}/undo`, { seq: moved.seq });
    return [undone.seq, (await ask("GET", `/tables/${thinker.id}`)).seq];
  });
  expect(order).toEqual([3, 1]);
});

test("two tabs play one game, which outlives them both", async ({ visitor }) => {
  const first = await visitor();
  const { ask, table, path } = await startGame(first, ["me", "me"]);
  const second = await first.context().newPage();
  await openHosts(second);
  await second.evaluate(async (live) => Object.assign(window, { seen: await hosts.device.watch(live) }), `${path}/live?since=1`);

  const racing = [ask, deviceOf(second)].map((send, i) => send("POST", `${path}/moves`, { seq: 1, move: table.moves[i].move }));
  const answers = await Promise.all(racing);
  expect(answers.map(({ seq, code }) => code ?? seq).sort()).toEqual([2, "stale"]);
  const played = await ask("POST", `${path}/moves`, firstMove(await ask("GET", path)));
  await expect.poll(() => second.evaluate(() => seen.map(({ seq }) => seq))).toEqual([2, 3]);

  // A crash gives neither the page nor the worker a chance to finish anything.
  await second.close();
  const session = await first.context().newCDPSession(first);
  await Promise.all([first.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const third = await first.context().newPage();
  await openHosts(third);
  expect(await deviceOf(third)("GET", path)).toMatchObject({ seq: 3, view: played.view });
});

/** Runs in the page. It takes up all the room that the site has, in a database of its own. */
async function fillStorage() {
  const opening = Object.assign(indexedDB.open("filler"), { onupgradeneeded: () => opening.result.createObjectStore("noise") });
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  for (let key = 0, size = 65536; size > 100; key++) {
    const transaction = opening.result.transaction("noise", "readwrite");
    transaction.objectStore("noise").put(crypto.getRandomValues(new Uint8Array(size)), key);
    await new Promise((end) => Object.assign(transaction, { oncomplete: end, onabort: end }));
    if (transaction.error) size /= 4;
  }
}

test("full storage refuses a move, and the game goes on elsewhere or once there is room", async ({ visitor, server }) => {
  const page = await visitor();
  const session = await page.context().newCDPSession(page);
  await openHosts(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 500_000 });
  const { ask, table, path } = await startGame(page, ["me", "me"]);
  await page.evaluate(fillStorage);
  expect(await ask("POST", `${path}/moves`, firstMove(table))).toMatchObject({ status: 507, code: "storage-full" });
  expect(await page.evaluate(() => storageFailures)).toContain("storage-full");
  expect(await ask("GET", path)).toEqual(table);

  const other = await visitor();
  await openHosts(other);
  const imported = await deviceOf(other)("POST", "/device/import", await ask("POST", "/device/export", { client: { pads: 1 } }));
  expect(imported).toEqual({ added: 1, updated: 0, unchanged: 0, damaged: 0, client: { pads: 1 } });
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url });
  for (const send of [ask, deviceOf(other)]) expect((await send("POST", `${path}/moves`, firstMove(table))).seq).toBe(2);
});

test("where storage cannot be opened, the worker says so and still gives the lessons", async ({ visitor }) => {
  const page = await visitor();
  await openHosts(page);
  await page.evaluate(() => new Promise((onsuccess) => Object.assign(indexedDB.open("tablee-device", 99), { onsuccess })));
  expect(await deviceOf(page)("POST", "/guests", {})).toMatchObject({ status: 507, code: "storage-refused" });
  expect((await deviceOf(page)("GET", "/games/conspiracy/lessons")).length).toBeGreaterThan(0);
});
