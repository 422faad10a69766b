// The little of offline play that comes with the first screen. The rest is fetched once that screen has all it needs.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { copyWanted } from "../../offline/wanted";

const START_DELAY = 2000;

/** The home page's line about offline play, once its code has come. */
export const offlineLine = signal<FunctionComponent>();

let started: Promise<void> | undefined;

export function startOffline(): Promise<void> {
  started ??= import("./service").then(({ keepUpToDate, StatusLine }) => {
    keepUpToDate();
    offlineLine.value = StatusLine;
  });
  return started;
}

export function startOfflineLater(): void {
  // If its code cannot be fetched, the next visit tries again.
  const start = () => copyWanted.peek() && !import.meta.env.DEV && startOffline().catch(() => {});
  addEventListener("load", () => document.fonts.ready.then(() => setTimeout(start, START_DELAY)));
}
