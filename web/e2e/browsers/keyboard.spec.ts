import { expect, test } from "../fixtures";
import { api, expectScores, finalScore } from "../play";
import { shortGames } from "./short-games";

/** In the page: picks one of the lit things, and says which key leads towards it from the focus. */
function nextKey({ turn, wishes }) {
  const dialog = document.querySelector("dialog[open]");
  const all = [...(dialog ?? document.querySelector("main")).querySelectorAll("[data-lit], [data-confirm]")];
  const open = all.filter((thing) => thing.checkVisibility() && !thing.disabled);
  const wish = wishes.find((selector) => open.some((thing) => thing.matches(selector)));
  const shown = open.filter((thing) => !wish || thing.matches(wish));
  // Favouring final moves keeps a game moving towards its end.
  const final = shown.filter((thing) => thing.matches("[data-confirm], :has(.spot-final)"));
  const choices = turn % 4 !== 0 && final.length > 0 ? final : shown;
  const target = choices[(Math.imul(turn, turn * 0x9e3779b1) >>> 16) % choices.length];
  if (!target) return undefined;
  const focused = document.activeElement;
  if (focused === document.body) return { lost: true, name: target.ariaLabel ?? target.textContent };
  const before = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  return { key: target === focused ? "Enter" : before ? "Shift+Tab" : "Tab", name: target.ariaLabel ?? target.textContent };
}

/** More than any board has things to choose. */
const MOST_PRESSES = 150;

for (const [game, { request, wishes }] of Object.entries(shortGames)) {
  test(`a whole game of ${game} is played by keyboard alone, up to the offer of another`, async ({ visitor }) => {
    const page = await visitor();
    await api(page, "/guests", { name: "Ana" });
    await api(page, "/tables", request);
    await page.goto("/");
    await page.locator("a.table-row").press("Enter");
    await page.locator(".table-layout").waitFor();
    for (let turn = 0, presses = 0; !(await finalScore(page).isVisible()); ) {
      const next = await page.evaluate(nextKey, { turn, wishes });
      if (!next) {
        await page.waitForTimeout(30);
        continue;
      }
      if (next.lost) {
        await expect(page.locator(":focus"), `the focus is lost while "${next.name}" is offered`).toHaveCount(1);
        continue;
      }
      if (presses++ >= MOST_PRESSES) throw new Error(`Tab never reaches "${next.name}"`);
      await page.keyboard.press(next.key);
      if (next.key === "Enter") [turn, presses] = [turn + 1, 0];
    }
    await expectScores(page);
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  });
}
