// “My box”: the files in which an owner describes their own cards and rooms.
import { api, asBytes, dataOf, fileUrl } from "./client";
import type { MyBox, OwnFile } from "./types";

export const fetchBox = () => dataOf(api.GET("/api/v1/box"));
export const saveBox = (body: Pick<MyBox, "revision" | "files">) => dataOf(api.PUT("/api/v1/box", { body }));
export const importBox = (file: OwnFile) => dataOf(api.POST("/api/v1/box/file", { body: file }));
export const decodeText = (file: Blob) => dataOf(api.POST("/api/v1/decode", asBytes(file)));
export const boxFileUrl = () => fileUrl("/box/file");

/** The components that a game has with these files, in that game's Inventory schema. */
export const fetchInventory = (game: string, files: OwnFile[]): Promise<unknown> =>
  dataOf(api.POST("/api/v1/games/{game}/inventory", { params: { path: { game } }, body: { files } }));
