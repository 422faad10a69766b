import { expect, test } from "./fixtures";

/** The compressed bytes of everything that a page has fetched, fonts and the API's answers included. */
async function weight(page) {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(() =>
    performance
      .getEntries()
      .map((entry) => entry.encodedBodySize ?? 0)
      .reduce((sum, bytes) => sum + bytes),
  );
}

test("the first screen weighs under 150 KB, and a game adds under 250 KB", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/", { waitUntil: "networkidle" });
  const first = await weight(page);
  console.log(`first screen: ${first} bytes`);
  expect(first).toBeGreaterThan(100_000);
  expect(first).toBeLessThan(150_000);

  for (const { id } of await (await page.request.get("/api/v1/games")).json()) {
    const newcomer = await visitor(); // whose cache is empty
    await newcomer.request.post("/api/v1/guests", { data: { name: "Ana" } });
    const table = await (await newcomer.request.post("/api/v1/tables", { data: { game: id, seats: ["me", "bot:easy"] } })).json();
    await newcomer.goto(`/t/${table.id}`);
    await newcomer.locator(".table-layout").waitFor();
    const added = (await weight(newcomer)) - first;
    console.log(`${id} adds ${added} bytes`);
    expect(added, id).toBeGreaterThan(30_000);
    expect(added, id).toBeLessThan(250_000);
  }
});
