// Shared by the page and the service worker: either may be the first to find that the subscription has changed.
import { fetchPushKey, savePushSubscription } from "../api/push";

function isMadeFor(subscription: PushSubscription, key: string): boolean {
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

/** Sends the browser’s subscription to the server. It makes one first if there is none, or if the server’s key has changed. */
export async function sendSubscription(manager: PushManager, language: "en" | "fr"): Promise<void> {
  const { key } = await fetchPushKey();
  const current = await manager.getSubscription();
  if (current && !isMadeFor(current, key)) await current.unsubscribe();
  // Given the same key, subscribe returns the subscription that exists.
  await savePushSubscription(await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }), language);
}
