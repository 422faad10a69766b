// `make screenshots` writes these to test-results/screenshots, to be looked at.
import { positions } from "./conspiracy-positions";
import { sizes, test } from "./fixtures";
import { api, reach } from "./play";

for (const [size, device] of Object.entries(sizes)) {
  for (const locale of ["en-GB", "fr-FR"]) {
    test(`${size} ${locale}`, async ({ visitor }) => {
      const page = await visitor({ ...device, locale });
      const shoot = async (name) => {
        await page.waitForTimeout(500);
        await page.screenshot({ path: `test-results/screenshots/${size}-${locale.slice(0, 2)}-${name}.png` });
      };
      await page.goto("/");
      await shoot("home");
      await page.goto("/new/conspiracy");
      await shoot("new-table");
      for (const [name, position] of Object.entries(positions)) {
        await reach(page, ...position);
        await shoot(name);
      }
      const { id } = await api(page, "/tables", { game: "conspiracy", seats: ["me", "open", "bot:easy"] });
      await page.goto(`/t/${id}`);
      await shoot("waiting-room");
      await page.goto("/");
      await shoot("tables");
    });
  }
}
