import { expect, sizes, test } from "./fixtures";
import { api, clickSomething, expectAccessible, fetchTable, lit } from "./play";

test("the new-table form follows the game's options, and remembers the last choices", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await page.getByRole("link", { name: "Options for a table of Conspiracy" }).click();
  await expect(page.getByLabel("The Mage")).toHaveCount(0);
  await page.getByLabel("Solo").check();
  await page.getByLabel("The Mage").check();
  await page.getByLabel("3", { exact: true }).check();
  await page.getByLabel("Your name").fill("Ana");
  await page.getByLabel("Who plays seat 2").selectOption("On this device");
  await page.getByLabel("Name for seat 2").fill("Zoé");
  await page.getByLabel("Who plays seat 3").selectOption("Easy bot");
  await page.getByLabel("Bonus locations").check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(lit(page).first()).toBeVisible();
  expect(await fetchTable(page)).toMatchObject({
    options: { "bonus-locations": "on" },
    seats: [{ name: "Ana" }, { name: "Zoé" }, { bot: "easy" }],
    my_seats: [0, 1],
  });

  await page.goto("/");
  await expect(page.locator(".my-turn")).toContainText(/(Ana|Zoé) to play/);
  await page.goto("/new/conspiracy");
  await expect(page.getByLabel("Name for seat 2")).toHaveValue("Zoé");
  await expect(page.getByLabel("Bonus locations")).toBeChecked();
  await page.getByLabel("Solo").check();
  await expect(page.getByLabel("The Mage")).toBeChecked();
  await expect(page.getByText(/^(Clock|Advanced|List this table publicly)$/)).toHaveCount(0);
});

test("the language follows the browser, and a switch that is remembered", async ({ visitor }) => {
  const page = await visitor({ locale: "fr-CA" });
  await page.goto("/t/nowhere");
  await expect(page.getByRole("alert").first()).toContainText("Cette table n’existe pas");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.getByRole("alert").first()).toContainText("There is no such table");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a killed server shows as a lost connection, which heals and loses no move", async ({ visitor, server }) => {
  const page = await visitor();
  await page.goto("/");
  await page.getByRole("button", { name: /^Play Conspiracy/ }).click();
  await expect(lit(page).first()).toBeVisible();
  const { seq } = await fetchTable(page);

  await server.kill();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await clickSomething(page, 1);
  await server.start();
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(page.getByRole("log")).toContainText("draws");
  expect((await fetchTable(page)).seq).toBe(seq + 1);
});

test("the pages around the board pass axe", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  await api(page, "/guests", { name: "Ana" });
  const [{ id: game }] = await api(page, "/games");
  const { id } = await api(page, "/tables", { game, seats: ["me", "open"] });
  for (const path of ["/", `/new/${game}`, `/t/${id}`, "/replay", "/about", "/link", "/beside", "/box", "/nowhere"]) {
    await page.goto(path);
    await expect(page.locator("h1")).toBeVisible();
    await expectAccessible(page, path);
  }
});
