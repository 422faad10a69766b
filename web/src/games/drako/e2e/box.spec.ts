import { readFileSync } from "node:fs";
import { expect, sizes, test } from "../../../../e2e/fixtures";
import { api, expectAccessible } from "../../../../e2e/play";

test("legend values are entered, exported, and imported by someone else, whose tables use them", async ({ visitor }) => {
  const [ana, ben] = [await visitor(sizes.phone), await visitor()];
  await ana.goto("/");
  await ana.getByRole("link", { name: /^My box/ }).tap();
  await ana.getByRole("link", { name: /^Drako/ }).tap();
  for (const name of ["4 Terrains", "3 Dragons", "3 Portals"]) await ana.getByLabel(name, { exact: true }).fill("9");
  await expectAccessible(ana);
  await ana.getByRole("button", { name: "Save" }).tap();
  await expect(ana.getByRole("status")).toContainText("Saved");
  await ana.getByRole("link", { name: "My box" }).tap();
  const [download] = await Promise.all([ana.waitForEvent("download"), ana.getByRole("button", { name: "Export my box" }).tap()]);
  const text = readFileSync(await download.path(), "utf8");

  const give = (content) =>
    ben
      .getByLabel("Import a box")
      .setInputFiles({ name: "ana.txt", mimeType: "text/plain", buffer: Buffer.from(content, "utf16le") });
  await ben.goto("/box");
  await give(text.replace("dragons: 9", "dragons: 90"));
  await expect(ben.locator(".error-text")).toHaveText("ana.txt, line 5: a legend is worth a whole number from 0 to 20.");
  await give(text.replaceAll("\n", "\r\n"));
  await expect(ben.getByRole("link", { name: /^Drako/ })).toContainText("In your box");
  await expectAccessible(ben);

  let table: { id: string; view: { river: { own?: boolean }[] } };
  do table = await api(ben, "/tables", { game: "drako", seats: ["me", "me"], options: { legends: "on" } });
  while (!table.view.river.some(({ own }) => own));
  await ben.goto(`/t/${table.id}`);
  await expect(ben.getByRole("button", { name: /9 points.*entered by an owner/ }).first()).toBeVisible();
});
