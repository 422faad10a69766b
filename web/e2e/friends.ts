import { expect } from "./fixtures";
import { api } from "./play";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Seats a guest on each page, in order, at a new table, and gives its path in the API. */
export async function gather(pages, request = {}) {
  for (const [i, page] of pages.entries()) {
    if (!(await api(page, "/me")).known) await api(page, "/guests", { name: ["Ana", "Benoît", "Chloé"][i] });
  }
  const seats = pages.map((_, i) => (i === 0 ? "me" : "open"));
  const { id } = await api(pages[0], "/tables", { game: "conspiracy", seats, ...request });
  for (const page of pages.slice(1)) await api(page, `/tables/${id}/join`, {});
  return `/tables/${id}`;
}

export const open = (pages, at) => Promise.all(pages.map((page) => page.goto(at.replace("/tables/", "/t/"))));

/** Plays preferred or first moves through the API, for whichever of these pages is to act, until that page's table is as wanted. */
export async function playUntil(pages, at, wanted, prefer = () => undefined) {
  for (let i = 0; ; i++) {
    const page = pages[i % pages.length];
    let table = await api(page, at);
    while (!wanted(table) && table.moves.length > 0)
      table = await api(page, `${at}/moves`, { seq: table.seq, move: (prefer(table) ?? table.moves[0]).move });
    if (wanted(table)) return table;
    expect(table.status).toBe("playing");
    if (pages.length === 1) await page.waitForTimeout(50); // a bot is thinking
  }
}

export const turnOf = (seat) => (table) => table.turn.seat === seat && table.to_act.includes(seat);

export async function choose(page, name) {
  await button(page, /^(This table|Cette table)$/).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await page.getByLabel("Message").press("Enter");
  await expect(page.getByLabel("Message")).toHaveValue("");
}

/** A link that only this machine can open has no QR code. This tells a page otherwise, and opens nothing to the network. */
export const asIfOpenToWiFi = (page) =>
  page.route("**/api/v1/wifi", (route) => {
    const { origin } = new URL(route.request().url());
    return route.fulfill({ json: { switch: origin, url: origin, open: true } });
  });
