import { deletePushSubscription, fetchDevices, fetchPushKey, savePushSubscription } from "../../api/account";
import { language } from "../../kit/i18n/i18n";
import { ensureGuest } from "../guest";

export const canPush = (): boolean => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

async function current(): Promise<PushSubscription | undefined> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? undefined;
}

/** Both ends must agree: either may have dropped the subscription. */
export async function isSubscribed(): Promise<boolean> {
  if (!(await current())) return false;
  const { devices } = await fetchDevices();
  return devices.some((device) => device.current && device.push);
}

export async function subscribe(): Promise<void> {
  // Safari asks only while the tap is fresh, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("notifications are not allowed");
  await ensureGuest();
  const { key } = await fetchPushKey();
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await current())?.unsubscribe(); // it may have been made for another key
  await savePushSubscription(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }), language.peek());
}

export async function unsubscribe(): Promise<void> {
  await deletePushSubscription();
  await (await current())?.unsubscribe();
}

/** Takes down the notification of a table that is now in sight. */
export async function dismissNotification(table: string): Promise<void> {
  const worker = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const notification of (await worker?.getNotifications({ tag: table })) ?? []) notification.close();
}
