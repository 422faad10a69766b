import "./tip.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const shown = signal<{ owner: Element; content: () => ComponentChildren }>();

export function showTip(owner: Element, content: () => ComponentChildren): void {
  shown.value = { owner, content };
}

/** Hides the tip, or only this element's. */
export function hideTip(owner?: Element | null): void {
  if (owner === undefined || shown.peek()?.owner === owner) shown.value = undefined;
}

const MARGIN = 8;

/** The one explanation on screen. It is a popover, so that it also shows above dialogs. */
export function TipLayer(): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const tip = shown.value;

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || !tip) return;
    box.showPopover?.();
    const owner = tip.owner.getBoundingClientRect();
    const left = owner.left + (owner.width - box.offsetWidth) / 2;
    const below = owner.bottom + MARGIN;
    const top = below + box.offsetHeight + MARGIN <= innerHeight ? below : owner.top - box.offsetHeight - MARGIN;
    box.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - box.offsetWidth - MARGIN))}px`;
    box.style.top = `${Math.max(MARGIN, top)}px`;
    return () => box.hidePopover?.();
  }, [tip]);

  useEffect(() => {
    const dismiss = (event: Event) => {
      if (!(event instanceof KeyboardEvent) || event.key === "Escape") hideTip();
    };
    const kinds = ["keydown", "pointerdown", "wheel"];
    for (const kind of kinds) addEventListener(kind, dismiss, { capture: true, passive: true });
    return () => {
      for (const kind of kinds) removeEventListener(kind, dismiss, { capture: true });
    };
  }, []);

  return (
    <div ref={ref} id="tip" class="tip" role="tooltip" popover="manual" hidden={!tip}>
      {tip?.content()}
    </div>
  );
}
