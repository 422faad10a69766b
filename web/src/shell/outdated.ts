// A page that outlives an upgrade of the server, or that failed to fetch some of its code, reloads itself once. A reload would
// give a page from the offline copy the same files again, so offline/versions.ts first replaces that copy.
import { fetchMe } from "../api/account";
import { isSite, ROOT } from "../api/address";
import { hasOfflineCopy, hostAnswers } from "../api/hosts";
import { otherVersion, serverClient, writesInFlight } from "../api/network";
import { isUnreachable, noteFailedImport } from "../api/refusal";

const RETRY_TIME = 1000;
const MINUTE = 60_000;

/** A reload that does not help, as behind a cache that keeps the old page, must not be repeated. */
function reloadOnce(reason: string): void {
  try {
    const key = `tablee.reloaded.${reason}`;
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "true");
    location.reload();
  } catch {
    // Without storage a second reload could not be told from the first.
  }
}

let lastTyped: EventTarget | null = null;

/** Drafts are saved, but an open dialog and text in a plain form are not. */
export function wouldLoseSomething(): boolean {
  const field = lastTyped instanceof HTMLInputElement || lastTyped instanceof HTMLTextAreaElement ? lastTyped : undefined;
  const typing = field?.isConnected && field.matches("textarea, [type=text]") && field.value !== "";
  return typing || writesInFlight.peek() > 0 || document.querySelector("dialog[open]") !== null;
}

export function reloadWhenSafe(version: string): void {
  setTimeout(() => (wouldLoseSomething() ? reloadWhenSafe(version) : reloadOnce(version)), RETRY_TIME);
}

/** Whether the server has named another client than this page's. */
export function isOutdated(): boolean {
  const own = document.querySelector("script[src^='/assets/']")?.getAttribute("src"); // the development server has none
  return Boolean(own && serverClient.peek() && serverClient.peek() !== own);
}

export function reloadWhenOutdated(): void {
  addEventListener("input", (event) => (lastTyped = event.target), true);
  serverClient.subscribe(async (latest) => latest && isOutdated() && !(await hasOfflineCopy()) && reloadWhenSafe(latest));
  otherVersion.subscribe((version) => version && reloadWhenSafe(version));

  // Browsers remember a failed import() for as long as the page lives, so only a reload gets that code once the server answers.
  addEventListener("vite:preloadError", async (event) => {
    noteFailedImport(Reflect.get(event, "payload"));
    const isDown = isSite ? !(await hostAnswers(ROOT)) : await fetchMe("server").then(() => false, isUnreachable);
    if (!isDown) reloadOnce(`import.${serverClient.peek()}.${Math.floor(Date.now() / MINUTE)}`);
  });
}
