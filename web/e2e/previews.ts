// Draws the picture that a link has in a chat, for each game and for any other page, from the home page's covers.
import { fileURLToPath } from "node:url";
import { addStyles, test } from "./fixtures";

/** The usual 1200 × 630, at the scale at which the covers are drawn. */
const size = { viewport: { width: 400, height: 210 }, deviceScaleFactor: 3, reducedMotion: "reduce" };

const styles = `
  .preview { position: fixed; inset: 0; z-index: 9; display: grid; grid-auto-columns: minmax(0, 1fr); background: var(--wood); }
  .preview > div { position: relative; display: grid; overflow: hidden; }
  .preview > div > * { height: auto !important; border-radius: 0 !important; }
  .preview:has(> div + div) { grid-template: 1fr 1fr / 1fr 1fr; }
  .preview:has(> div + div) > div { zoom: 0.5; }
  .preview > b { position: absolute; left: 50%; bottom: 8px; translate: -50%; padding: 2px 16px; border: 1px solid var(--gold);
    border-radius: 9px; background: var(--wood); color: var(--gold); font: 700 20px var(--title); white-space: nowrap; }
  .preview:has(> div + div) > b { bottom: 50%; translate: -50% 50%; font-size: 34px; }`;

/** In the page. */
function compose({ ids, title }) {
  document.querySelector(".preview")?.remove();
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const covers = ids.map((id) => element("div", {}, document.getElementById(id).firstElementChild.cloneNode(true)));
  document.body.append(element("div", { className: "preview" }, ...covers, element("b", {}, title)));
}

test("previews", async ({ visitor }) => {
  const page = await visitor(size);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.evaluate(addStyles, styles);
  const games = await page.locator(".home-game").evaluateAll((cards) => cards.map(({ id, ariaLabel }) => [id, ariaLabel]));
  for (const [name, title] of [...games, ["tablee", "Tablée"]]) {
    await page.evaluate(compose, { ids: name === "tablee" ? games.map(([id]) => id) : [name], title });
    const path = fileURLToPath(new URL(`../../internal/server/previews/${name}.jpg`, import.meta.url));
    await page.screenshot({ path, quality: 70 });
  }
});
