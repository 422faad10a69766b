import { useEffect } from "preact/hooks";
import { leadFocus } from "../../kit/board/keyboard";
import { atAnimationSpeed } from "../../kit/board/motion";

/** A board may take a second pass to draw a half-made move. */
const SETTLING_TIME = 30;

const boardOf = (): HTMLElement | null => document.querySelector(".table-layout > main");
const scrollBehavior = (): ScrollBehavior =>
  atAnimationSpeed(1) === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";

/** Scrolls to show as many of the parts as fit; where they do not all, the later ones win. Parts inside a camera are left to it. */
function bringIntoView(board: HTMLElement, parts: HTMLElement[]): void {
  const from = board.scrollTop;
  board.style.scrollPaddingTop = `${board.querySelector(".prompt")?.clientHeight ?? 0}px`;
  board.scrollTop = 0;
  for (const part of parts.filter((part) => !part.closest("[data-camera], .prompt"))) {
    part.closest(".panel")?.scrollIntoView({ block: "nearest" });
    part.scrollIntoView({ block: "nearest" });
  }
  const top = board.scrollTop;
  board.scrollTop = from;
  board.scrollTo({ top, behavior: scrollBehavior() });
}

/** Scrolls to the top of the board, where rivals play, while one of them is playing. */
export function useRivalInView(playing: boolean): void {
  useEffect(() => {
    if (playing) boardOf()?.scrollTo({ top: 0, behavior: scrollBehavior() });
  }, [playing]);
}

const visible = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(`.table-layout > main :is(${selector})`)].filter((part) => part.offsetWidth > 0);

/** Outlines the parts that a step talks about, and keeps the next thing to tap in sight and under the keyboard. */
export function useSpotlight(stepKey: string | undefined, parts: string | undefined): void {
  useEffect(() => {
    const board = boardOf();
    if (!board || stepKey === undefined) return;
    let [outlined, followed, timer]: [HTMLElement[], HTMLElement | undefined, number] = [[], undefined, 0];
    const outline = (wanted: HTMLElement[]) => {
      for (const part of outlined) delete part.dataset.subject;
      outlined = wanted;
      for (const part of outlined) part.dataset.subject = "";
    };
    const look = () => {
      outline(parts ? visible(parts) : []);
      const cue = visible(".ranks")[0]?.parentElement;
      const next = document.querySelector<HTMLElement>(".guide [data-next]");
      const target = cue ?? outlined[0] ?? next;
      if (!target || target === followed) return;
      followed = target;
      bringIntoView(board, [...outlined.toReversed(), ...(cue ? [cue] : [])]);
      if (!document.querySelector("dialog[open]")) leadFocus(cue ?? next);
    };
    const soon = () => {
      clearTimeout(timer);
      timer = window.setTimeout(look, SETTLING_TIME);
    };
    const observer = new MutationObserver(soon);
    observer.observe(board, { childList: true, subtree: true });
    soon();
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      outline([]);
    };
  }, [stepKey, parts]);
}
