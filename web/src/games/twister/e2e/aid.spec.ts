import { expect, test } from "../../../../e2e/fixtures";
import { button } from "../../../../e2e/friends";
import { onPhone } from "../../../../e2e/pads";
import { expectAccessible } from "../../../../e2e/play";

test("the player aid follows the armies chosen, and prints the base set on one A4 page", async ({ visitor }) => {
  const page = await visitor(onPhone);
  const aid = page.getByRole("article");
  await page.goto("/beside/twister/aid");
  await expect(aid).toContainText(/first to 5 points.*Troll.*Speed 2, combat 4.*Rope.*Pit/);
  await expect(aid).not.toContainText("Lava");
  await expectAccessible(page);
  await button(page, "FR, français").tap();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 [\d.]+ [\d.]+/g)).toEqual([expect.stringMatching(/59[45][\d.]* 84[12]/)]);

  await page.getByLabel("L’Eau et le Feu").tap();
  await page.getByLabel("4", { exact: true }).tap();
  await page.reload();
  await expect(aid).toContainText(/premier à 6 points.*Acrobate.*Troll.*Parchemin d’Inversion.*Lave/);
});
