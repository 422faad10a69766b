// A server that is stopped once the page has its offline copy.
import { button, choose, gather } from "../friends";
import { onPhone } from "../pads";
import { api, expectAccessible, liftCurtain, lit, move } from "../play";
import { expect, getReady, link, test } from "./fixtures";

const rows = (page) => page.locator("a.table-row");

test("with the server down, games start on the device, join its list, and can be sent to it", async ({ visitor, server }) => {
  const page = await visitor({ offline: true, reducedMotion: "reduce" });
  await gather([page, await visitor()]);
  await page.goto("/");
  await expect(rows(page)).toHaveCount(1);
  await getReady(page, "/offline");
  await server.kill();

  await page.goto("/");
  await expect(rows(page)).toHaveText([/Waiting for the server/]);
  await expect(button(page, /^Invite/)).toHaveCount(0);
  await expectAccessible(page);
  await page.goto("/new/conspiracy?against=device");
  await button(page, "Start the game").click();
  await expect(page).toHaveURL(/\/t\/device-/);
  await page.locator(".curtain, main [data-lit]").first().waitFor();
  await liftCurtain(page);
  await move(page, "draw 3").click();
  await page.locator('[data-move^="keep"]:not(:has(.spot-final))').first().click();
  await button(page, /^Undo/).click();
  await page.locator("[data-confirm]").click(); // the turn has passed to the other player
  await expect(page.getByRole("log")).toContainText("takes a move back");
  await page.goBack();
  await page.getByLabel("Solo").check();
  await button(page, "Start the game").click();
  await choose(page, "Resign");
  await button(page, "Resign").click();

  await button(page, /^Send to my history/).click();
  await expect(page.locator(".notice")).toContainText("cannot be reached");
  await server.start();
  await button(page, /^Send to my history/).click();
  await expect(page.getByText("Sent.")).toBeVisible();
  expect(await api(page, "/me/history")).toMatchObject([{ game: "conspiracy", origin: "imported" }]);
  expect(await api(page, "/me/results")).toEqual([]);
  await button(page, "Review with the coach").click();
  await expect(page.locator(".curve")).toBeVisible();
  await link(page, "Tablée").first().click();
  await expect(rows(page)).toHaveCount(3);
  await expect(rows(page).filter({ hasText: "On this device" })).toHaveText([/to play/, /Solo/]);
});

test("a game just begun on the server is still listed when it goes down, and a name chosen then reaches it", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ ...onPhone, offline: true });
  await getReady(page, "/offline");
  await page.goto("/daily/drako");
  const remembered = (key) => expect.poll(() => page.evaluate((key) => localStorage[`tablee.${key}`], key));
  await button(page, "Play this deal").tap();
  await remembered("server-tables").toContain("drako");
  await remembered("server-copy.attempts.drako").toContain("started");
  await server.kill();

  await page.goto("/");
  await expect(rows(page)).toHaveText([/Drako.*Waiting for the server/]);
  await page.goto("/daily/drako");
  await expect(page.getByText("Under way").first()).toBeVisible();
  await expect(button(page, "Play this deal")).toHaveCount(0);
  await page.goto("/me");
  await page.getByLabel("Your name").fill("Zoé");
  await button(page, "Save").tap();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.goto("/");
  await expect(link(page, "Zoé")).toBeVisible();
  await server.start();
  await page.reload();
  await expect.poll(() => api(page, "/me")).toMatchObject({ name: "Zoé" });
  await remembered("unsent-name").toBeUndefined();
});

test("the box stays one box, a dead line is given up, and a passphrase is still asked for @long", async ({ visitor, server }) => {
  const page = await visitor({ ...onPhone, offline: true });
  const rename = async (card, name) => {
    await page.goto("/box/abyss");
    await button(page, card).tap();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await button(page, "Save").tap();
    await expect(page.getByText("Yours: 1 of 10.")).toBeVisible();
  };
  const onServer = async () => (await api(page, "/box")).files[0]?.text ?? "";
  await getReady(page, "/offline");
  await server.kill();
  await rename(/The Conspirator/, "Aboard");
  await expect(page.getByText("go to the server once it can be reached")).toBeVisible();
  await server.start();
  await page.goto("/box");
  await expect.poll(onServer).toContain("Aboard");

  await server.kill();
  await rename(/Aboard/, "Aloft");
  await page.goto("/about");
  await server.start();
  const text = (await onServer()).replace("Aboard", "Ashore");
  await page.request.put("/api/v1/box", { data: { files: [{ game: "abyss", name: "outcasts.tsv", text }] } });
  await page.goto("/box");
  await expect(page.getByText("each have their own version of your Abyss box")).toBeVisible();
  await expectAccessible(page);
  expect(await onServer()).toContain("Ashore");
  await button(page, "Keep this device’s").tap();
  await expect.poll(onServer).toContain("Aloft");

  // A server that takes connections and answers nothing is what one bar of signal gives.
  server.freeze();
  await page.goto("/");
  await expect(page.getByText("new games start on this device")).toBeVisible();
  await button(page, /^Play Abyss/).tap();
  await lit(page).first().waitFor();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Host’s box");

  await server.kill();
  await server.start("--passphrase", "open sesame");
  await page.goto("/");
  await page.getByLabel("Passphrase").fill("open sesame");
  await page.keyboard.press("Enter");
  await expect(link(page, /Abyss.*On this device/)).toBeVisible();
});
