// Gathering at a table, and living with games that last for days.
import { expect, sizes, test } from "../fixtures";
import { button, gather, open, playUntil, turnOf } from "../friends";
import { api } from "../play";

test("a host names and changes a table under its link, and each offer is made once", async ({ visitor }) => {
  const [ana, ben] = [await visitor(), await visitor({ ...sizes.phone, locale: "fr-FR", offers: true })];
  await api(ana, "/guests", { name: "Ana" });
  await ana.goto("/");
  await button(ana, "Invite a friend to Abyss").click();
  await expect(button(ana, "Open to my Wi-Fi")).toBeVisible();
  await expect(ana.getByAltText("QR code of this link")).toHaveCount(0);
  const link = await ana.getByLabel("Link to this table").inputValue();
  const at = `/tables/${link.split("/").at(-1)}`;
  expect(Object.values((await api(ana, at)).options)).not.toContain("on");

  const change = async (...choices) => {
    await button(ana, "Change this table").click();
    await ana.getByLabel("Name of the table").fill("Jeudi soir");
    for (const [group, name] of choices) await ana.getByRole("group", { name: group }).getByText(name, { exact: true }).click();
    await button(ana, "Save").click();
  };
  await change(["Players at the table", "3"]);
  await expect(ana.getByRole("heading", { name: "Jeudi soir" })).toBeVisible();
  await ben.goto(link);
  await ben.getByLabel("Votre nom").fill("Benoît");
  await button(ben, "Prendre place").click();
  await button(ben, "Voir").click();
  await button(ben, "Créer une clé de secours").click();
  await expect(ben.getByLabel("Clé de secours")).not.toHaveValue("");

  await change(["Players at the table", "2"], ["Clock", "Days per turn"]);
  await expect(ben.getByText("L’hôte a modifié les réglages")).toBeVisible();
  await expect(ben.getByLabel("Clé de secours")).not.toHaveValue("");
  await button(ben, "Terminé").click();
  expect((await api(ana, at)).status).toBe("waiting");
  await button(ben, "Accepter et prendre place").click();
  await button(ben, "Voir").click();
  await button(ben, "Donner ces consignes").click();
  await expect(button(ben, "Consignes (2)")).toBeVisible();
  await ben.reload();
  await expect(button(ben, "Consignes (2)")).toBeVisible();
  await expect(ben.locator(".offer")).toHaveCount(0);
});

test("the home page puts the most urgent table first, and a player hides, leaves and deletes", async ({ visitor }) => {
  const pages = [await visitor(sizes.phone), await visitor()];
  const [ana, ben] = pages;
  const tables = {};
  for (const [name, days] of [
    ["Soon", 1],
    ["Later", 3],
    ["Last", 7],
  ]) {
    tables[name] = await gather(pages, { name, clock: { days } });
    await playUntil(pages, tables[name], turnOf(0));
  }
  await ana.goto("/");
  const cards = ana.getByRole("region", { name: "Your tables" }).getByRole("link");
  await expect(cards).toHaveText([/^Soon.*23\sh left/, /^Later.*2 d 23 h left/, /^Last/]);

  await playUntil(pages, tables.Last, turnOf(1));
  await open([ana], tables.Last);
  await ana.getByRole("link", { name: "Next table waiting for me (2)" }).click();
  await expect(ana).toHaveTitle(/Soon/);

  await ana.goto("/");
  await button(ana, "Hide or leave Last").click();
  await button(ana, "Hide from my home page").click();
  await button(ana, "Hide or leave Later").click();
  await button(ana, "Leave this table").click();
  await ana.locator("[data-confirm]").click();
  await expect(cards).toHaveText([/^Soon/]);
  await expect(button(ana, "Hidden tables (2)")).toBeVisible();
  expect((await api(ben, tables.Later)).marks.resigned).toEqual([0]);

  await ana.goto("/me");
  await button(ana, "Delete my data").click();
  await button(ana, "Delete for good").click();
  await expect(ana.getByRole("link", { name: "Choose a name" })).toBeVisible();
  expect(await ana.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ana");
  expect(JSON.stringify(await api(ben, tables.Soon))).not.toContain("Ana");
});
