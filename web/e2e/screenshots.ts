// `make screenshots` writes these to test-results/screenshots, to be looked at.
import { decisionsOf, games } from "./decisions";
import { sizes, test } from "./fixtures";
import { api, liftCurtain, reach } from "./play";

const pages = async (page, shoot) => {
  await page.goto("/");
  await shoot("home");
  await page.goto("/learn");
  await shoot("lessons");
  const [{ id: game }] = await api(page, "/games");
  await page.goto(`/new/${game}`);
  await shoot("new-table");
  await api(page, "/guests", { name: "Ana" });
  const { id } = await api(page, "/tables", { game, seats: ["me", "open", "bot:easy"] });
  await page.goto(`/t/${id}`);
  await shoot("waiting-table");
};

const decisions = (game) => async (page, shoot) => {
  for (const [name, position] of Object.entries(await decisionsOf(game))) {
    await reach(page, ...position);
    await liftCurtain(page);
    await shoot(name);
  }
};

for (const [subject, tour] of [["pages", pages], ...games.map((game) => [game, decisions(game)])]) {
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
