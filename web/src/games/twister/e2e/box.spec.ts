import { readFileSync } from "node:fs";
import { expect, sizes, test } from "../../../../e2e/fixtures";
import { api, expectAccessible, fetchTable, move } from "../../../../e2e/play";
import { key, piece } from "./positions";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const errorText = (page) => page.locator(".save-bar .error-text");

test("a room drawn on a phone goes into a scenario, which is played", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  await page.goto("/box/twister");
  await button(page, "Draw a pair").tap();
  await button(page, /^Row 1, column 1, east|^Row 1, column 2, west/).tap();
  await button(page, "Portcullis").tap();
  await button(page, /^Row 2, column 1, west/).tap();
  await expect(errorText(page)).toHaveText("Clockwise room: a portcullis cannot lie on the border.");
  await expect(page.locator(".tw-error-marks rect")).toHaveCount(1);
  await expect(button(page, "Save")).toBeDisabled();
  await button(page, "Undo the last change").tap();
  await button(page, "Lava").tap();
  await button(page, /^Row 1, column 1:/).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(button(page, "Row 2, column 2: Lava")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Cancel").tap();
  await button(page, "Not now").tap();
  await button(page, "Save").tap();
  await expect(button(page, "Pair 5")).toBeVisible();

  const { view, box } = await api(page, "/tables", { game: "twister", seats: ["me", "me"], options: { rooms: "picked" } });
  expect([box, view.pairs.filter(({ standing }) => standing === "own").length]).toEqual(["host", 2]);

  await button(page, "Write a scenario").tap();
  await page.getByLabel("Name").fill("Le gué");
  await page.getByLabel("Blue").check();
  await button(page, "Armies").tap();
  await button(page, "Without a Combat card +6").tap();
  await button(page, "Dungeon").tap();
  await button(page, "Change room").tap();
  await button(page, "Room 5a").tap();
  await page.getByLabel("Face up", { exact: true }).check();
  const put = async (square) => {
    await button(page, square).tap();
    await page.getByRole("group", { name: "Blue" }).getByRole("button", { name: /Thief/ }).tap();
    await button(page, "Done").tap();
  };
  await put("Square 2,2: Lava");
  await expect(errorText(page)).toContainText("cannot start on 2,2");
  await put("Square 3,3: Gear");
  await expect(errorText(page)).toBeEmpty();
  await expectAccessible(page);
  await button(page, "Save and play").tap();

  await expect(page.getByLabel("Le gué")).toBeChecked();
  await expect(page.getByRole("group", { name: "Armies" })).toHaveCount(0);
  await button(page, "Start the game").tap();
  await move(page, "card 2").tap();
  await piece(page, "blue-thief").tap();
  await key(page, "Turn").tap();
  await move(page, "rotate blue-thief; turn a1 cw").tap();
  await button(page, "Turn the room").tap();
  await expect.poll(async () => (await fetchTable(page)).view.ap).toBe(1);
  const played = (await fetchTable(page)).view;
  expect(played.slots[0]).toMatchObject({ turns: 1, room: { id: "5a", standing: "own" } });
  expect([played.slots[0].room.squares[6], played.slots[0].room.edges[31]]).toEqual(["lava", "wall"]);
  expect(played.players[0].combat_cards).not.toContain(6);
});

test("pasted rooms show a fault on its line, and a scenario sets the number of players", async ({ visitor }) => {
  const page = await visitor({ locale: "fr-FR" });
  await page.goto("/box/twister?text=");
  const sample = await (await page.request.get(await page.getByRole("link", { name: /modèle/ }).getAttribute("href"))).text();
  await page.getByLabel("Texte du fichier").fill(sample.replace(". | .   O", ". | .   0"));
  await expect(errorText(page)).toContainText("Ligne 20 : un symbole est inconnu");
  await expect(page.locator(".typed-error mark")).toHaveText("0");
  await expectAccessible(page);
  await page.getByLabel("Texte du fichier").fill(sample);
  await expect(page.locator(".tw-drawn .tw-room")).toHaveCount(2);
  await button(page, "Enregistrer").click();

  const brawl = page.getByRole("article", { name: "La grande mêlée" });
  await expect(brawl).toContainText("Création maison");
  await brawl.getByRole("button", { name: "Jouer" }).click();
  await expect(page.getByLabel("4", { exact: true })).toBeChecked();
  await page.getByLabel("3", { exact: true }).check();
  await expect(page.getByRole("group", { name: "Scénario", exact: true }).getByLabel("Aucun")).toBeChecked();

  const own = readFileSync(new URL("../../../../../internal/games/twister/data/scenarios/duel.txt", import.meta.url), "utf8");
  const buffer = Buffer.from(own.replace("scenario: duel", "scenario: mine").replace(/^name fr.*/m, "nom fr : Le mien"));
  await page.goto("/box/twister?text=");
  await page.getByLabel("Ouvrir un fichier").setInputFiles({ name: "à moi & Cie.txt", mimeType: "text/plain", buffer });
  await button(page, "Enregistrer").click();
  await expect(page.locator(".box-status")).toContainText("C’est enregistré");
  await page.goto("/new/twister");
  await page.getByLabel("Le mien").check();
  await expect(page.getByLabel("2", { exact: true })).toBeChecked();
});
