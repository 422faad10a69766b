// This browser's subscription to notifications, which only a server sends.
import { dataOf, serverApi } from "./server";

export const fetchPushKey = () => dataOf(serverApi.GET("/api/v1/push"));
export const deletePushSubscription = () => dataOf(serverApi.DELETE("/api/v1/me/push"));

export function savePushSubscription(subscription: PushSubscription, language: "en" | "fr") {
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  return dataOf(serverApi.PUT("/api/v1/me/push", { body: { endpoint, keys: { p256dh, auth }, language } }));
}
