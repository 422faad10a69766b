// A double tap does one thing. If the control under the finger goes, comes or changes its meaning just after a tap, an invisible
// shield covers that point for the rest of the double tap. A control that keeps its meaning, and the keyboard, are left alone.
import { useEffect, useState } from "preact/hooks";

/** From one tap to the start of the next, in milliseconds. Phones count up to 300 as a double tap. */
const DOUBLE_TAP_TIME = 350;
/** The same for a control marked `data-slow-tap`, where even a slow second tap would do harm. Its shield is wider, and shows. */
const SLOW_TAP_TIME = 1000;
/** A press on the shield keeps it up this long at most, so that the release does not land on what is under it. */
const PRESS_TIME = 1000;
/** How far the second tap may land from the first, in pixels. */
const REACH = { finger: 24, mouse: 4 };

const CONTROLS = "button, a, label, input, select, textarea, summary, dialog, [role=button]";
const STATES = ["data-move", "data-next", "data-lit", "href", "disabled", "aria-disabled", "aria-pressed", "aria-expanded"];

/** A dialog counts as a control for its backdrop, whatever it holds. */
function meaningOf(control: Element | null): string {
  if (!control || control.matches("dialog")) return "";
  const input = control instanceof HTMLLabelElement ? control.control : control;
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return JSON.stringify([label, input?.matches(":checked"), ...STATES.map((name) => control.getAttribute(name))]);
}

/** Watches the point of one tap, until the time is up or a press begins anywhere but on the shield. */
function guard(tap: MouseEvent, usualReach: number): void {
  const { clientX: x, clientY: y } = tap;
  const controlAtPoint = () => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
  const tapped = controlAtPoint();
  const meaning = meaningOf(tapped);
  const slow = tapped?.hasAttribute("data-slow-tap") ?? false;
  const [time, reach] = slow ? [SLOW_TAP_TIME, 2 * usualReach] : [DOUBLE_TAP_TIME, usualReach];
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield", popover: "manual" });
  shield.classList.toggle("tap-shield-slow", slow);
  Object.assign(shield.style, {
    left: `${x - reach}px`,
    top: `${y - reach}px`,
    width: `${2 * reach}px`,
    height: `${2 * reach}px`,
  });

  let changed = false;
  const check = () => {
    changed ||= controlAtPoint() !== tapped || meaningOf(tapped) !== meaning;
    // A modal dialog makes all that is outside it inert, so the shield must be inside.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (!changed || shield.parentElement === parent) return;
    parent.append(shield);
    shield.showPopover?.();
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });

  const ended = new AbortController();
  const end = () => {
    clearTimeout(timer);
    ended.abort();
    observer.disconnect();
    shield.remove();
  };
  let timer = setTimeout(end, time);
  const endIn = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(end, milliseconds);
  };
  const listening = { capture: true, signal: ended.signal };
  addEventListener("pointerdown", ({ target }) => (target === shield ? endIn(PRESS_TIME) : end()), listening);
  for (const kind of ["scroll", "change"]) addEventListener(kind, check, listening);
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
  shield.addEventListener("click", ({ timeStamp }) => endIn(tap.timeStamp + time - timeStamp));
}

export function guardDoubleTaps(): void {
  // Set by a press and spent by its click. So a key, and the click that a label passes on to its field, start nothing.
  let reach: number | undefined;
  const onPress = ({ target, pointerType }: PointerEvent) => {
    const onShield = target instanceof Element && target.matches(".tap-shield");
    reach = onShield ? undefined : REACH[pointerType === "mouse" ? "mouse" : "finger"];
  };
  const onClick = (event: MouseEvent) => {
    if (reach && event.detail > 0) guard(event, reach);
    reach = undefined;
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}

/** Whether a component is so new that a tap on it may be the end of a slow double tap on what was there before. */
export function useJustAppeared(): boolean {
  const [recent, setRecent] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setRecent(false), SLOW_TAP_TIME);
    return () => clearTimeout(timer);
  }, []);
  return recent;
}
