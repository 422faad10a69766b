import { isSite, ROOT } from "../api/address";
import { language } from "../kit/i18n/i18n";
import workerUrl from "../worker/worker?worker&url";

/** One service worker shows notifications and serves the offline copy. It cannot read the page, so its address tells it what it needs. */
export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`${workerUrl}?${isSite ? "site" : `language=${language.peek()}`}`, { scope: ROOT });
  return navigator.serviceWorker.ready;
}
