// Every title from the deal to the final score, with its host stopped. `make offline` runs these.
import { button } from "../friends";
import { aim, finalScore } from "../play";
import { expect, getReady, test } from "./fixtures";

/** For each game, the options of its table, and the choices that lead it towards its end. */
const games = {
  conspiracy: { query: "bonus-locations=on", wishes: [] },
  drako: { query: "spiders=on&mixed=on&legends=on", wishes: [] },
  twister: { query: "setup=quick", wishes: ['[data-move^="end"]', '[data-move^="card"]'] },
  abyss: {
    query: "de-profundis=on",
    wishes: ['[data-move$="done"]', '[data-move="end-turn"]', '[data-move^="council"]', '[data-move="pass"]', ".button"],
  },
};

/** In the page: the middle of the first choice that matches one of these selectors, in their order. */
function aimAt(wishes) {
  const target = wishes.map((wish) => document.querySelector(`main [data-lit]${wish}`)).find(Boolean);
  if (!target || document.querySelector("dialog[open]")) return undefined;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(...point)) ? point : undefined;
}

async function playOffline(page, host, home, game) {
  const { query, wishes } = games[game];
  await getReady(page, `${home}offline`);
  await host.kill();
  await page.goto(`${home}new/${game}?${query}`);
  await page.reload();
  await page.getByLabel("Who plays seat 2").selectOption("Easy bot");
  await button(page, "Start the game").click();
  await expect(page).toHaveURL(/\/t\/device-/);
  for (let turn = 0; !(await finalScore(page).isVisible()); turn++) {
    const point = (await page.evaluate(aimAt, wishes)) ?? (await page.evaluate(aim, { turn }));
    await (point ? page.mouse.click(...point) : page.waitForTimeout(30));
  }
  await expect(page.locator(".result-text")).toHaveText(/wins?|share/);
}

const desktop = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false, reducedMotion: "reduce" };

for (const game of Object.keys(games)) {
  test(`a whole game of ${game} with the server stopped @long`, async ({ visitor, server }) => {
    await playOffline(await visitor({ ...desktop, offline: true }), server, "/", game);
  });

  test(`a whole game of ${game} from a site whose host is stopped @long`, async ({ siteVisitor, site }) => {
    await playOffline(await siteVisitor(desktop), site, "./#/", game);
  });
}
