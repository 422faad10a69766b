// The games that were played with the real box. Both hosts keep them.
import { api, dataOf, to } from "./client";
import type { Host, Schemas } from "./types";

export type SaveRequest = Schemas["SaveRequest"];

/** A game sent again with the same key is saved once. It goes to the server, if there is one. */
export const saveCardboard = (body: SaveRequest) => dataOf(api.POST("/api/v1/me/cardboard", { body }));
export const fetchCardboard = (host: Host, from: number) =>
  dataOf(api.GET("/api/v1/me/cardboard", { params: { query: { from } }, ...to(host) }));
export const deleteCardboard = (host: Host, key: string) =>
  dataOf(api.DELETE("/api/v1/me/cardboard/{key}", { params: { path: { key } }, ...to(host) }));
