// `make screenshots` writes these to test-results/screenshots, to be looked at.
import { positions as conspiracy } from "./conspiracy-positions";
import { positions as drako } from "./drako-positions";
import { sizes, test } from "./fixtures";
import { api, reach } from "./play";

const pages = async (page, shoot) => {
  await page.goto("/");
  await shoot("home");
  await page.goto("/new/conspiracy");
  await shoot("new-table");
  await api(page, "/guests", { name: "Ana" });
  const { id } = await api(page, "/tables", { game: "conspiracy", seats: ["me", "open", "bot:easy"] });
  await page.goto(`/t/${id}`);
  await shoot("waiting-room");
};

const decisions = (positions) => async (page, shoot) => {
  for (const [name, position] of Object.entries(positions)) {
    await reach(page, ...position);
    await shoot(name);
  }
};

for (const [subject, tour] of Object.entries({ pages, conspiracy: decisions(conspiracy), drako: decisions(drako) })) {
  for (const [size, device] of Object.entries(sizes)) {
    for (const locale of ["en-GB", "fr-FR"]) {
      test(`${subject} ${size} ${locale}`, async ({ visitor }) => {
        const page = await visitor({ ...device, locale });
        await tour(page, async (name) => {
          await page.waitForTimeout(500);
          await page.screenshot({ path: `test-results/screenshots/${subject}-${size}-${locale.slice(0, 2)}-${name}.png` });
        });
      });
    }
  }
}
