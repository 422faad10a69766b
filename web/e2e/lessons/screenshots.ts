// `make screenshots` takes every lesson tap by tap, and writes each screen to test-results/screenshots.
import { expect, sizes, test } from "../fixtures";
import { follow, lessons } from "./follow";

// The build puts a path in place of each call.
globalThis.gameIcon = (name) => name;

const locales = { phone: "fr-FR", sideways: "en-GB", tablet: "fr-FR", desktop: "en-GB" };

for (const { game, lesson } of lessons) {
  for (const [size, locale] of Object.entries(locales)) {
    test(`lesson ${game} ${lesson} ${size} ${locale}`, async ({ visitor }) => {
      const page = await visitor({ ...sizes[size], locale });
      const { subjects } = await import(`../../src/games/${game}/lessons/${game}-lessons.ts`).then(
        ({ lessons }) => lessons[lesson],
      );
      let n = 0;
      const shoot = async (step) => {
        if (subjects[step]?.parts) await expect(page.locator("[data-subject]").first(), step).toBeInViewport();
        await page.waitForTimeout(200);
        const number = String(++n).padStart(2, "0");
        await page.screenshot({ path: `test-results/screenshots/lesson-${game}-${lesson}-${size}-${number}-${step}.png` });
      };
      await page.goto(`/learn/${game}/${lesson}`);
      await follow(page, shoot);
      await shoot("summary");
    });
  }
}
