import { expect, test } from "../../../../e2e/fixtures";
import { button } from "../../../../e2e/friends";
import { onPhone } from "../../../../e2e/pads";
import { expectAccessible } from "../../../../e2e/play";

test("the player aid follows the armies chosen, and prints the base set on one A4 page", async ({ visitor }) => {
  const page = await visitor(onPhone);
  const aid = page.getByRole("article");
  await page.goto("/rules/twister");
  await page.getByRole("link", { name: /^Player aid to print/ }).tap();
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

  for (const name of ["Armées libres", "Golem", "Corde", "Fosse", "Brume", "Le livret"])
    await page.getByLabel(name, { exact: true }).tap();
  await expect(aid).toContainText("on finit le tour");
  await expect(aid.locator(".entries").first().locator("li")).toHaveText([/Golem/]);

  // On paper as on the tiles, a pit is darker than mist.
  await page.emulateMedia({ media: "print" });
  const lightness = async (name) => {
    const picture = await aid
      .locator("li", { hasText: new RegExp(`^\\s*${name}`) })
      .locator(".tw-sample")
      .screenshot();
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 === 1);
        return greens.reduce((sum, green) => sum + green, 0) / greens.length;
      },
      [...picture],
    );
  };
  expect(await lightness("Fosse")).toBeLessThan((await lightness("Brume")) / 2);
});
