// `make screenshots` writes these to test-results/screenshots, to be looked at.
import { request } from "@playwright/test";
import { decisionsOf, games, savedDecisions } from "./decisions";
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

/** The decisions that show odds or points on the very things that a hint marks. */
const hinted = { abyss: "saved-fight-on", conspiracy: "saved-recruit", drako: "saved-drawn", twister: "saved-fight" };

/** What may lie over a board: hints, then the chat with a notice and a banner. */
const overlays = async (page, shoot) => {
  for (const [game, name] of Object.entries(hinted)) {
    const [table] = savedDecisions(game)[name];
    await reach(page, { ...table, hints: true }, () => true);
    await liftCurtain(page);
    await page.locator(".tool-hint").click();
    await page.locator("button.advised").first().waitFor();
    await shoot(`hints-${game}`);
  }
  const { id } = await api(page, "/tables", { game: games[0], seats: ["me", "open"] });
  const friend = await request.newContext({ baseURL: page.url() });
  await api({ request: friend }, "/guests", { name: "Benoît" });
  const { seq } = await api({ request: friend }, `/tables/${id}/join`, {});
  await api({ request: friend }, `/tables/${id}/propose`, { seq, topic: "pause" });
  await page.goto(`/t/${id}`);
  await page.locator(".table-layout").waitFor();
  if (!(await page.locator(".chat").isVisible())) await page.getByRole("button", { name: /^(Chat|Discussion)/ }).click();
  await page.route("**/chat*", (route) => route.abort());
  await page.locator(".chat input").fill("Bonjour !");
  await page.keyboard.press("Enter");
  await page.locator(".notice").waitFor();
  await shoot("chat");
};

for (const [subject, tour] of [["pages", pages], ["overlays", overlays], ...games.map((game) => [game, decisions(game)])]) {
  for (const [size, device] of Object.entries(sizes)) {
    for (const locale of ["en-GB", "fr-FR"]) {
      test(`${subject} ${size} ${locale}`, async ({ visitor }) => {
        const page = await visitor({ ...device, locale });
        await tour(page, async (name) => {
          await page.waitForTimeout(300);
          await page.screenshot({ path: `test-results/screenshots/${subject}-${size}-${locale.slice(0, 2)}-${name}.png` });
        });
      });
    }
  }
}
