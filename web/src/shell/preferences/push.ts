import { fetchDevices } from "../../api/account";
import { isSite } from "../../api/address";
import { deletePushSubscription } from "../../api/push";
import { language } from "../../kit/i18n/i18n";
import { registerWorker } from "../../offline/register";
import { sendSubscription } from "../../worker/subscription";
import { ensureGuest } from "../guest";

export const canPush = (): boolean =>
  !isSite && "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

async function current(): Promise<PushSubscription | undefined> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? undefined;
}

async function isKnownToServer(): Promise<boolean> {
  const { devices } = await fetchDevices();
  return devices.some((device) => device.current && device.push);
}

/** Both ends must agree: either may have dropped the subscription. */
export const isSubscribed = async (): Promise<boolean> => (await current()) !== undefined && isKnownToServer();

export async function subscribe(): Promise<void> {
  // Safari asks only while the tap is fresh, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("notifications are not allowed");
  await ensureGuest();
  await register();
}

async function register(): Promise<void> {
  await sendSubscription((await registerWorker()).pushManager, language.peek());
}

/** If either end has a subscription, gives it to both: a browser may replace or drop one without telling its worker. */
export async function renewSubscription(): Promise<void> {
  if (!canPush() || Notification.permission !== "granted") return;
  if ((await current()) || (await isKnownToServer())) await register();
}

export async function unsubscribe(): Promise<void> {
  await deletePushSubscription();
  await dropSubscription();
}

/** Ends the browser’s side alone. */
export async function dropSubscription(): Promise<void> {
  if (canPush()) await (await current())?.unsubscribe();
}

/** Takes down the notification of a table that is now in sight. */
export async function dismissNotification(table: string): Promise<void> {
  const worker = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const notification of (await worker?.getNotifications({ tag: table })) ?? []) notification.close();
}
