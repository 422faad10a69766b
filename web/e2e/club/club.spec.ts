import { expect, sizes, test } from "../fixtures";
import { button } from "../friends";
import { api } from "../play";

const link = (page, name) => page.getByRole("link", { name });

test("a league is settled by a cardboard game that was entered with no signal, disputed and corrected", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR" })];
  await ana.goto("/clubs");
  await ana.getByLabel("Name of the club").fill("Les Dés pipés");
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Start a club").click();
  await ben.goto(await ana.getByLabel("Invitation to the club").inputValue());
  await ben.getByLabel("Votre nom").fill("Benoît");
  await button(ben, "Rejoindre le club").click();

  await link(ana, "Leagues").click();
  await link(ana, "New league").click();
  await ana.getByLabel("Name of the league").fill("Hiver");
  await button(ana, "Open the entries").click();
  await button(ana, "Enter").click();
  const league = new URL(ana.url()).pathname;
  await api(ben, `${league.replace("league", "leagues")}/join`, {});
  await ana.reload();
  await button(ana, "Withdraw Benoît").click();
  await expect(ana.getByRole("dialog")).toContainText("Benoît will not play in this league");
  await ana.keyboard.press("Escape");
  await api(ana, `${league.replace("league", "leagues")}/start`, {});

  await ben.goto(league);
  await button(ben, "Jouée avec la boîte").first().click();
  await ben.getByLabel("Total de Benoît").fill("52");
  await ben.getByLabel("Total d’Ana").fill("40");
  await ben.context().setOffline(true);
  await button(ben, "Enregistrer cette partie").click();
  await expect(ben.getByText("Conservée sur cet appareil")).toBeVisible();
  await ben.context().setOffline(false);
  await ben.goto("/history");
  await expect(link(ben, "Les Dés pipés")).toHaveCount(1);

  await ana.reload();
  await expect(ana.getByText("Benoît wins the league.")).toBeVisible();
  await button(ana, "Dispute").click();
  await ana.getByLabel("Reason").fill("I had 60");
  await ana.getByLabel("Reason").press("Enter");
  await expect(ana.getByText("Benoît wins the league.")).toBeHidden();
  await button(ana, "Correct").click();
  await ana.getByLabel("Total of Ana").fill("60");
  await ana.getByLabel("Reason").fill("The photo says 60");
  await button(ana, "Save").click();
  await expect(ana.getByText("Ana wins the league.")).toBeVisible();
  await expect(ana.getByText(/The photo says 60.*Before:.*Ana 40/)).toBeVisible();
});

test("a member who lost their device gets their place back by a link, which works once", async ({ visitor }) => {
  const [ana, lost, replacement] = [await visitor(), await visitor(), await visitor(sizes.phone)];
  await api(ana, "/guests", { name: "Ana" });
  await api(lost, "/guests", { name: "Benoît" });
  const { id } = await api(ana, "/clubs", { name: "Les Dés pipés" });
  const { me } = await api(lost, `/clubs/${id}/join`, {});
  await ana.goto(`/club/${id}/members/${me.id}`);
  await button(ana, "Lost their device?").click();
  await button(ana, "Make the link").click();
  const address = await ana.getByLabel("Link for Benoît").inputValue();

  await replacement.goto(address);
  await button(replacement, "Take my place back").click();
  await expect(replacement.getByRole("heading", { name: "Les Dés pipés" })).toBeVisible();
  expect((await api(replacement, `/clubs/${id}`)).me).toMatchObject({ id: me.id, name: "Benoît" });
  await lost.goto(address);
  await button(lost, "Take my place back").click();
  await expect(lost.getByRole("alert")).toContainText("link");
});
