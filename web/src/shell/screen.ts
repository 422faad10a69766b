import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** The log and the chat have a column beside the board. */
export const isWide = matching("(min-width: 1280px)");

/** The board needs all the height, and the bar has space to spare. */
export const isTablet = matching("(min-width: 900px) and (max-width: 1279px)");
