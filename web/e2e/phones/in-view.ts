import { expect, sizes } from "../fixtures";

/** Runs in the page. It names each thing that a decision needs and that is cut, covered or too small. */
export function layoutFaults() {
  const [TARGET, TEXT, SENTENCE, BOARD] = [44, 12, 120, 130];
  const faults = [];
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40) || element.className;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  /** How much of it is left by the screen and by every box that clips it. */
  function shareInView(element) {
    const box = element.getBoundingClientRect();
    let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
    for (let parent = element.parentElement; parent && !parent.matches("body"); parent = parent.parentElement) {
      if (getComputedStyle(parent).overflow === "visible") continue;
      const clip = parent.getBoundingClientRect();
      [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
      [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
      if (parent.matches("dialog")) break;
    }
    const width = Math.max(0, Math.min(right, box.right) - Math.max(left, box.left));
    const height = Math.max(0, Math.min(bottom, box.bottom) - Math.max(top, box.top));
    return (width * height) / (box.width * box.height);
  }

  // The camera frames the chosen character’s targets. The other characters stay lit, as a short cut to Cancel and a new choice.
  // It frames the coach’s moves too, and the tray then lists every character.
  const listed = "main:has(.ranks):has(.tw-keys > .tw-loose[data-lit]) .tw-piece .spot:not(:has(.ranks))";
  const targets = shown(`main [data-lit]:not(.tw-aside, ${listed}), .prompt .button, .coach button, .coach a, .guide button`);
  for (const element of [...shown(".prompt p, main .total, .own .fit, [data-camera]"), ...targets]) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const zoomable = element.parentElement.closest("[data-camera]");
    if (!(shareInView(element) >= 0.95)) faults.push(`out of view: ${nameOf(element)}`);
    else if (!element.matches(".fit, [data-camera], .total") && !isAt(element, left + width / 2, top + height / 2))
      faults.push(`covered: ${nameOf(element)}`);
    if (targets.includes(element) && !zoomable && Math.min(width, height) < TARGET - 0.5)
      faults.push(`${Math.round(width)}×${Math.round(height)} px: ${nameOf(element)}`);
  }
  for (const sentence of shown(".prompt p")) {
    if (sentence.offsetWidth < SENTENCE) faults.push(`the prompt is ${sentence.offsetWidth} px wide`);
  }
  for (const name of shown("main .player-name, main h2")) {
    if (Number.parseFloat(getComputedStyle(name).fontSize) < TEXT) faults.push(`small print: ${nameOf(name)}`);
  }
  for (const board of shown("[data-camera], .own .fit")) {
    if (Math.min(board.offsetWidth, board.offsetHeight) < BOARD)
      faults.push(`the board is ${board.offsetWidth}×${board.offsetHeight} px`);
  }
  const main = document.querySelector("main");
  if (main.scrollTop > 0) faults.push("the board has been scrolled");
  if (main.scrollWidth > main.clientWidth || document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
}

/** Holds the page to `layoutFaults` on a phone, upright and sideways. It ends turned the other way, which spares a turn. */
export async function expectToFitPhone(page, name) {
  const ways = page.viewportSize().width === sizes.phone.viewport.width ? ["phone", "sideways"] : ["sideways", "phone"];
  for (const way of ways) {
    await page.setViewportSize(sizes[way].viewport);
    await expect.poll(() => page.evaluate(layoutFaults), { message: `${name}, ${way}`, intervals: [30, 100] }).toEqual([]);
  }
}
