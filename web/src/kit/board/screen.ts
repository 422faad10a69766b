import { type ReadonlySignal, signal } from "@preact/signals";

export function matching(query: string): ReadonlySignal<boolean> {
  const media = globalThis.matchMedia?.(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** A phone, upright or sideways. Each game’s styles for phones have the same query. */
export const isPhone = matching("(max-width: 699px), (max-height: 499px)");
