import { useEffect } from "preact/hooks";
import { ROOT } from "../api/address";

/** Marks the tab's icon for as long as something waits for the player. */
export function useTurnIcon(waiting: boolean): void {
  useEffect(() => {
    const icon = document.querySelector('link[rel="icon"]');
    if (waiting) icon?.setAttribute("href", `${ROOT}icon-turn.svg`);
    return () => icon?.setAttribute("href", `${ROOT}icon.svg`);
  }, [waiting]);
}
