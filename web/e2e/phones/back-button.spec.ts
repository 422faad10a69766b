import { expect, sizes, test } from "../fixtures";
import { prompt } from "../play";

test("a phone’s Back button closes the dialog or the panel on top, and only then leaves the table", async ({ visitor }) => {
  const page = await visitor(sizes.phone);
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  const back = () => page.evaluate(() => history.back());
  const [dialog, log] = [page.getByRole("dialog"), page.locator(".log[data-open]")];
  await page.goto("/");
  await page.getByRole("button", { name: /^Play Dungeon Twister/ }).tap();
  await press("Log");
  await press("Settings");
  await back();
  await expect(dialog.or(log)).toHaveCount(0);

  await press("This table");
  await press("Resign");
  await expect(dialog).toContainText("A bot finishes");
  await back();
  await expect(dialog).toHaveCount(0);

  await press("How to play");
  const aid = page.getByRole("link", { name: /^Player aid to print/ });
  await expect(aid).toBeInViewport({ ratio: 1 });
  await aid.tap();
  await page.getByRole("article").waitFor();
  await back();
  await expect(prompt(page)).toBeVisible();

  await press("Log");
  await press("Close");
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await back();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pull up a chair");
});
