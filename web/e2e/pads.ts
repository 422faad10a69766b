import { sizes } from "./fixtures";

/** Taps, one after another, the buttons within a part of the page whose labels begin with these. */
export async function tapIn(page, within, labels) {
  for (const label of labels) await page.locator(`${within} [aria-label^="${label}"]`).tap();
}

export const totals = (page) => page.locator(".pad-scores tfoot td");
export const outcome = (page) => page.locator(".pad-scores [role=status]");
export const onPhone = { ...sizes.phone, reducedMotion: "reduce" };
