// “My box”: the files in which an owner describes their own cards and rooms.
import { api, asBytes, dataOf, to } from "./client";
import type { Host, OwnFile, Schemas } from "./types";

export const fetchBox = (host: Host) => dataOf(api.GET("/api/v1/box", to(host)));
export const saveBox = (body: Schemas["BoxRequest"], host: Host) => dataOf(api.PUT("/api/v1/box", { body, ...to(host) }));
export const importBox = (file: OwnFile, host: Host) => dataOf(api.POST("/api/v1/box/file", { body: file, ...to(host) }));
export const fetchBoxFile = (host: Host) => dataOf(api.GET("/api/v1/box/file", { parseAs: "blob", ...to(host) }));
export const decodeText = (file: Blob) => dataOf(api.POST("/api/v1/decode", asBytes(file)));

/** The components that a game has with these files, in that game's Inventory schema. */
export const fetchInventory = (game: string, files: OwnFile[]): Promise<unknown> =>
  dataOf(api.POST("/api/v1/games/{game}/inventory", { params: { path: { game } }, body: { files } }));
