import { expect, sizes, test } from "../../../../e2e/fixtures";
import { asGuestOf } from "../../../../e2e/http";
import { api, expectAccessible, fetchTable, move, tableId } from "../../../../e2e/play";

test("an Outcast edited on a phone is recruited at a new table, which a later edit leaves alone", async ({ visitor }) => {
  const [ana, ben] = [await visitor(sizes.phone), await visitor({ locale: "fr-FR" })];
  await ana.goto("/box/abyss");
  await ana.getByRole("button", { name: /The Conspirator/ }).tap();
  await ana.getByLabel("Name", { exact: true }).fill('The "Fallen" <b>One');
  await ana.getByLabel("Cost", { exact: true }).fill("1");
  await ana.getByRole("button", { name: "Races: one less" }).tap();
  await ana.getByLabel("None").check();
  await ana.getByLabel("Power").selectOption("Gain pearls");
  await ana.getByLabel("When").selectOption("Once, when recruited");
  await ana.getByLabel("How many", { exact: true }).fill("7");
  await ana.reload(); // nothing typed is lost
  await expect(ana.locator(".ab-live .ab-card")).toHaveText(/The "Fallen" <b>One\+7 pearls\.1$/);
  await expectAccessible(ana);
  await ana.getByRole("button", { name: "Save", exact: true }).tap();
  await expect(ana.getByText("Yours: 1 of 10.")).toBeVisible();

  // With the other cards taken out of the spreadsheet, the first outcast dealt is this one.
  await ana.getByRole("button", { name: "Edit outcasts.tsv as text" }).tap();
  const [header, edited] = (await ana.getByLabel("Text of the file").inputValue()).split("\n");
  await ana.getByLabel("Text of the file").fill(`${header}\n${edited}`);
  await ana.getByRole("button", { name: "Save", exact: true }).tap();
  await ana.getByRole("button", { name: "Play with them" }).tap();
  await expect(ana.getByLabel("Play with my box")).toBeChecked();
  await ana.getByLabel("Who plays seat 2").selectOption("open");
  await ana.getByRole("button", { name: "Get the invitation link" }).tap();
  await expect(ana.locator(".table-settings")).toContainText("Host’s box");

  await ben.goto(ana.url());
  await expect(ben.locator(".table-settings")).toContainText("Boîte de l’hôte");
  await ana.request.put("/api/v1/box", { data: { files: [] } });
  await api(ben, "/guests", { name: "Ben" });
  await api(ben, `/tables/${tableId(ana)}/join`, {});
  await expect(ben.getByRole("heading", { level: 1 })).toContainText("Boîte de l’hôte");

  // Both gather allies, and Ana plots for the card, until she can recruit it.
  const [asAna, asBen, at] = [await asGuestOf(ana), await asGuestOf(ben), `/tables/${tableId(ana)}`];
  let table = await asAna(at);
  while (!table.moves.some((offer) => offer.move === "recruit conspirator")) {
    const call = table.to_act.includes(0) ? asAna : asBen;
    const { seq, moves } = await call(at);
    const wish = [/^plot outcast/, /^(take|pass|explore|end-turn)/, /./].map((like) =>
      moves.find((offer) => like.test(offer.move)),
    );
    await call(`${at}/moves`, { seq, move: wish.find(Boolean).move });
    table = await asAna(at);
  }
  const pearls = async () => (await fetchTable(ana)).view.players[0].pearls;
  const before = await pearls();
  await ana.reload();
  await expect(move(ana, "recruit conspirator")).toHaveAccessibleName(/^The "Fallen" <b>One.*own file/);
  await move(ana, "recruit conspirator").tap();
  await ana.getByRole("button", { name: /^Recruit/ }).tap();
  await expect.poll(pearls).toBeGreaterThanOrEqual(before + 7);
});
