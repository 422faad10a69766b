// The guest that this browser is: their name, tables and results on each host, and their devices on the server.
import { api, dataOf, to } from "./client";
import type { Host } from "./types";

export const fetchMe = (host: Host) => dataOf(api.GET("/api/v1/me", to(host)));
export const createGuest = (name: string, host: Host) =>
  dataOf(api.POST("/api/v1/guests", { body: name ? { name } : {}, ...to(host) }));
export const renameGuest = (name: string, host: Host) => dataOf(api.PUT("/api/v1/me", { body: { name }, ...to(host) }));
export const deleteMe = (host: Host) => dataOf(api.DELETE("/api/v1/me", to(host)));

export const fetchMyTables = (host: Host) => dataOf(api.GET("/api/v1/tables", to(host)));
export const fetchResults = (host: Host) => dataOf(api.GET("/api/v1/me/results", to(host)));
export const fetchPlayedGames = (host: Host, after?: string) =>
  dataOf(api.GET("/api/v1/me/games", { params: { query: { after } }, ...to(host) }));

export const fetchDevices = () => dataOf(api.GET("/api/v1/me/devices"));
export const createDeviceLink = () => dataOf(api.POST("/api/v1/me/link"));
export const createRecoveryKey = () => dataOf(api.POST("/api/v1/me/recovery-key"));
export const signInWithKey = (key: string) => dataOf(api.POST("/api/v1/devices", { body: { key } }));
export const signOutDevice = (device: string) =>
  dataOf(api.DELETE("/api/v1/me/devices/{device}", { params: { path: { device } } }));
