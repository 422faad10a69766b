// The guest that this browser is: their name, devices, notifications and results.
import { api, dataOf } from "./client";

export const fetchMe = () => dataOf(api.GET("/api/v1/me"));
export const createGuest = (name: string) => dataOf(api.POST("/api/v1/guests", { body: name ? { name } : {} }));
export const renameGuest = (name: string) => dataOf(api.PUT("/api/v1/me", { body: { name } }));

export const fetchMyTables = () => dataOf(api.GET("/api/v1/tables"));
export const fetchResults = () => dataOf(api.GET("/api/v1/me/results"));
export const fetchHistory = (after?: string) => dataOf(api.GET("/api/v1/me/history", { params: { query: { after } } }));

export const fetchDevices = () => dataOf(api.GET("/api/v1/me/devices"));
export const createDeviceLink = () => dataOf(api.POST("/api/v1/me/link"));
export const createRecoveryKey = () => dataOf(api.POST("/api/v1/me/recovery-key"));
export const signInWithKey = (key: string) => dataOf(api.POST("/api/v1/devices", { body: { key } }));
export const signOutDevice = (device: string) =>
  dataOf(api.DELETE("/api/v1/me/devices/{device}", { params: { path: { device } } }));

export const fetchPushKey = () => dataOf(api.GET("/api/v1/push"));
export const deletePushSubscription = () => dataOf(api.DELETE("/api/v1/me/push"));

export function savePushSubscription(subscription: PushSubscription, language: "en" | "fr") {
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  return dataOf(api.PUT("/api/v1/me/push", { body: { endpoint, keys: { p256dh, auth }, language } }));
}
