import { test as base, expect } from "@playwright/test";
import { origins } from "./http";
import { Server } from "./server";

export { expect };

export const sizes = {
  desktop: { viewport: { width: 1440, height: 900 } },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true },
  // What a phone’s browser leaves of its screen.
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true },
};

/** Runs a page's timers and animations five times as fast, so that a whole game is acted out in full and still soon over. */
export async function hasten(page) {
  const rate = 5;
  await page.addInitScript((by) => {
    const wait = setTimeout;
    window.setTimeout = (action, delay = 0, ...rest) => wait(action, delay / by, ...rest);
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      return Object.assign(animate.apply(this, given), { playbackRate: by });
    };
  }, rate);
}

/** Styles that save a test’s time, and move nothing. */
export const shortcuts = {
  // A test taps faster than any finger, and would wait out the shield against double taps at most of its taps.
  noTapShield: ".tap-shield { pointer-events: none !important }",
  // Without a graphics card, blurring them is much of what a frame costs.
  noShadows: "*, ::before, ::after { box-shadow: none !important }",
};

/** In the page. Its policy forbids a style element. */
export function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to know a fixture's needs
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },

  /** Opens a browser of its own, as another person would. Any script error or request to another host fails the test. */
  visitor: async ({ browser, server }, use) => {
    const errors = [];
    const contexts = [];
    await use(async ({ speed = "instant", offline = false, tapShield = false, offers = false, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      origins.set(context, server.url);
      await context.addInitScript((value) => localStorage.setItem("tablee.pace", JSON.stringify(value)), speed);
      // As a player who has declined the offline copy, so that no test pays for a download that it does not look at.
      if (!offline) await context.addInitScript(() => localStorage.setItem("tablee.offline", "false"));
      // As a player who has already been offered notifications and a recovery key.
      if (!offers) await context.addInitScript(() => localStorage.setItem("tablee.offer.ready", '"answered"'));
      if (!tapShield) await context.addInitScript(addStyles, shortcuts.noTapShield);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
      page.on("request", (request) => request.url().startsWith(server.url) || errors.push(request.url()));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
