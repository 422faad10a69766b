// Looks for a new version now and then, and takes it up in every tab at once, when no game on the device is open in any.
import { effect, untracked } from "@preact/signals";
import { isSite } from "../../api/address";
import { serverClient, standingIn } from "../../api/network";
import { switchTo } from "../../offline/download";
import { checkCopy, includesThisPage, kept, latest, removeCopy } from "../../offline/readiness";
import { isOutdated, reloadWhenSafe, wouldLoseSomething } from "../outdated";
import { loadBox } from "./box";
import { betweenGames } from "./game-lock";

const RETRY_TIME = 1000;
const CHECK_INTERVAL = 10 * 60_000;

const tabs = new BroadcastChannel("tablee versions");

/** A game that is being reloaded, or left for a rematch, lets go of its lock for a moment. */
const FREE_CHECKS = 3;

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_TIME));

async function takeUp(version: string): Promise<void> {
  for (let free = 0; free < FREE_CHECKS; ) {
    await pause();
    const now = latest.peek();
    if (now?.state !== "waiting" || now.version !== version) return;
    const isLast = free === FREE_CHECKS - 1;
    const isFree = !wouldLoseSomething() && (await betweenGames(async () => (isLast ? switchTo(version) : undefined)));
    free = isFree ? free + 1 : 0;
  }
  tabs.postMessage(version);
  location.reload();
}

let checkedAt = 0;

async function check(): Promise<void> {
  checkedAt = Date.now();
  await checkCopy();
  // A server that was upgraded without the module has no copy to give, and the old one would hide its client for good.
  if (kept.peek() && latest.peek()?.state === "not-built" && isOutdated()) {
    await removeCopy();
    reloadWhenSafe(`removed.${serverClient.peek()}`);
  }
}

export function keepUpToDate(): void {
  tabs.addEventListener("message", ({ data }) => reloadWhenSafe(String(data)));
  latest.subscribe((now) => now?.state === "waiting" && takeUp(now.version));
  kept.subscribe((manifest) => {
    if (manifest && !includesThisPage(manifest)) reloadWhenSafe(manifest.version);
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || Date.now() - checkedAt < CHECK_INTERVAL || check());
  // These run at once, and again when the server names another client or comes back.
  effect(() => {
    serverClient.value;
    if (!standingIn.value || !checkedAt) untracked(check);
  });
  effect(() => {
    // Loading the box keeps a copy of it, and sends the edits that were made offline. A failure is met again on its page.
    if (!isSite && kept.value && !standingIn.value) untracked(() => loadBox().catch(() => {}));
  });
}
