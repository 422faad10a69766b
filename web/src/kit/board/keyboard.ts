let automatic = false;
let usingKeys = false;
globalThis.addEventListener?.("keydown", () => (usingKeys = true), true);
globalThis.addEventListener?.("pointerdown", () => (usingKeys = false), true);

/** Brings a keyboard player to the first thing that can be chosen, unless they are busy elsewhere. */
export function focusFirstChoice(board: HTMLElement): void {
  const focused = document.activeElement;
  const elsewhere = focused !== document.body && !board.contains(focused);
  if (!usingKeys || elsewhere || focused?.matches("[data-lit], .button:enabled")) return;
  leadFocus(board.querySelector<HTMLElement>(".spot[data-lit]") ?? board.querySelector<HTMLElement>("[data-lit]"));
}

/** Does so whenever the thing that had the focus leaves the board. It returns a function that stops it. */
export function keepFocusOn(board: HTMLElement): () => void {
  // document.activeElement alone cannot tell: it is the body in the middle of every Tab, too.
  let focused: Element | null = null;
  const note = () => (focused = document.activeElement);
  const observer = new MutationObserver(() => focused?.isConnected === false && focusFirstChoice(board));
  board.addEventListener("focusin", note);
  observer.observe(board, { childList: true, subtree: true });
  return () => {
    board.removeEventListener("focusin", note);
    observer.disconnect();
  };
}

/** Moves the focus for a keyboard player, and for nobody else. */
export function leadFocus(to: HTMLElement | null): void {
  automatic = true;
  if (usingKeys) to?.focus();
  automatic = false;
}

/** Whether the focus now arriving was sent by the board, rather than by the player. */
export function isFocusAutomatic(): boolean {
  return automatic;
}

const directions: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Tab visits only what can be chosen; the arrow keys visit everything, to have it explained. */
export function moveFocus(board: HTMLElement, event: KeyboardEvent, among = ".spot"): void {
  const direction = directions[event.key];
  if (!direction || !(event.target instanceof HTMLElement) || event.target.matches("input")) return;
  const spots = [...(event.target.closest("dialog") ?? board).querySelectorAll<HTMLElement>(among)];
  const visible = spots.filter((spot) => spot.offsetWidth > 0);
  event.preventDefault();
  (event.target.matches(among) ? nearest(event.target, visible, direction) : visible[0])?.focus();
}

/** A cost greater than any distance on a screen. */
const LAST_RESORT = 1e6;

function nearest(from: HTMLElement, spots: HTMLElement[], [x, y]: [number, number]): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const breadth = x === 0 ? origin.width : origin.height;
  let best: { spot: HTMLElement; cost: number } | undefined;
  for (const spot of spots) {
    const box = spot.getBoundingClientRect();
    const dx = box.left + box.width / 2 - origin.left - origin.width / 2;
    const dy = box.top + box.height / 2 - origin.top - origin.height / 2;
    const ahead = dx * x + dy * y;
    const aside = Math.abs(dx * y + dy * x);
    // A neighbour to the side may lie a little lower, and is not what Down means.
    const abreast = aside > Math.max(ahead, breadth / 2);
    const cost = ahead + 2 * aside + (abreast ? LAST_RESORT : 0);
    if (ahead > 1 && cost < (best?.cost ?? Infinity)) best = { spot, cost };
  }
  return best?.spot;
}
