// A game looked at afterwards: its replay, the coach's review, and its record as a file.
import { api, dataOf, fileUrl } from "./client";
import type { Schemas } from "./types";

const at = (id: string) => ({ path: { id } });

/** `open` shows every secret, once the game is over. */
export const fetchReplay = (id: string, query: { seat?: number; open?: boolean }) =>
  dataOf(api.GET("/api/v1/tables/{id}/replay", { params: { ...at(id), query } }));

export const playOn = (id: string, body: { seq: number; seat: number; bot: string }) =>
  dataOf(api.POST("/api/v1/tables/{id}/play-on", { params: at(id), body }));

export const fetchReview = (id: string) => dataOf(api.GET("/api/v1/tables/{id}/review", { params: at(id) }));
export const requestReview = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/review", { params: at(id) }));
export const recordUrl = (id: string) => fileUrl(`/tables/${id}/record`);

/** Sends a file's bytes in place of JSON, whatever their encoding: only the server reads records. */
const asBytes = (file: Blob) => ({ body: {} as Schemas["Record"], bodySerializer: () => file });

/** Stores a record as a finished table. */
export const importRecord = (file: Blob) => dataOf(api.POST("/api/v1/imports", asBytes(file)));

/** Replays a record, as far as it can be read, and stores nothing. */
export const replayRecord = (file: Blob) => dataOf(api.POST("/api/v1/replays", asBytes(file)));
