// While a dialog or a panel covers the page of a touch screen, the history holds one more entry at the same address, for Back to leave.
import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each thing that is open, the topmost last. */
const closers: (() => void)[] = [];
/** The address at which the extra entry was added, until that entry is left. */
let covered: string | undefined;
let removing = false;

export const atExtraEntry = (): boolean => history.state?.covered === true;

function updateHistory(): void {
  if (removing || closers.length > 0 === atExtraEntry()) return;
  if (closers.length > 0) {
    covered = location.href;
    history.pushState({ covered: true }, "");
  } else {
    removing = true;
    history.back();
  }
}

function onTraversal(event: PopStateEvent): void {
  // A link in a dialog leads to another page and leaves the entry behind, so coming back passes over it.
  if (atExtraEntry()) {
    covered = location.href;
    updateHistory();
    return;
  }
  const ours = location.href === covered;
  const asked = !removing;
  removing = false;
  if (!ours) return;
  covered = undefined;
  if (asked && closers.length === 0) return;
  event.stopImmediatePropagation(); // the page stays as it is, so the router is not told
  if (asked) closers.at(-1)?.();
  else updateHistory();
}

/** Lets a phone’s Back button close something, in place of leaving the page. */
export function useBackButton(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open || !matchMedia("(pointer: coarse)").matches) return;
    const closer = () => latest.current();
    addEventListener("popstate", onTraversal, { capture: true });
    closers.push(closer);
    updateHistory();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      queueMicrotask(updateHistory); // a dialog that takes this one’s place keeps the entry
    };
  }, [open]);
}
