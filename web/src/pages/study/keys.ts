import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stride } from "./tree";

const STRIDES: Record<string, Stride> = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previous-turn",
  ArrowDown: "next-turn",
  PageUp: "previous-turn",
  PageDown: "next-turn",
  Home: "first",
  End: "last",
};

/** Steps through a line by keyboard. For a player who has come to the board with Tab, the arrows explore it, as at a table. */
export function useStrideKeys(stride: (stride: Stride) => void): void {
  const latest = useRef(stride);
  latest.current = stride;
  useLayoutEffect(() => {
    let tabbed = false;
    const press = (event: KeyboardEvent) => {
      const { key, target } = event;
      tabbed ||= key === "Tab";
      const keepers = tabbed && key.startsWith("Arrow") ? "dialog, main" : "dialog";
      const wanted = STRIDES[key];
      if (!wanted || event.altKey || event.ctrlKey || event.metaKey) return;
      if (target instanceof Element && target.closest(keepers)) return;
      event.preventDefault();
      event.stopPropagation();
      // The board would otherwise take the focus at the next position, and with it the arrows.
      if (key.startsWith("Arrow")) document.querySelector<HTMLElement>(".study-tools")?.focus();
      latest.current(wanted);
    };
    const stop = new AbortController();
    addEventListener("keydown", press, { capture: true, signal: stop.signal });
    addEventListener("pointerdown", () => (tabbed = false), { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}
