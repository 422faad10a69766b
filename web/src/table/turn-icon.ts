import { useEffect } from "preact/hooks";

/** Marks the tab's icon for as long as something waits for the player. */
export function useTurnIcon(waiting: boolean): void {
  useEffect(() => {
    const icon = document.querySelector('link[rel="icon"]');
    if (waiting) icon?.setAttribute("href", "/icon-turn.svg");
    return () => icon?.setAttribute("href", "/icon.svg");
  }, [waiting]);
}
