import { test as base, expect } from "../fixtures";
import { onPhone } from "../pads";
import { Site } from "./site";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to know a fixture's needs
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    await site.remove();
  },

  /** Opens a phone's browser for the site. A script error, or a request outside the site's folder, fails the test. */
  siteVisitor: async ({ browser, site }, use) => {
    const errors = [];
    const contexts = [];
    await use(async (options = {}) => {
      const origins = [{ origin: new URL(site.url).origin, localStorage: [{ name: "tablee.pace", value: '"instant"' }] }];
      const context = await browser.newContext({
        baseURL: site.url,
        storageState: { cookies: [], origins },
        ...onPhone,
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("request", (request) => request.url().startsWith(site.url) || errors.push(request.url()));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const link = (page, name) => page.getByRole("link", { name });
export const ready = (page) => page.getByText(/^Ready (for )?offline/);
export const logOf = (page) => page.getByRole("log", { includeHidden: true }).textContent();

/** Opens the page on offline play, which starts the download with no delay, and waits for its end. */
export async function getReady(page, address) {
  await page.goto(address);
  await expect(ready(page)).toBeVisible();
}
