// A game looked at afterwards: its replay, the coach's review, and its record as a file.
import { api, asBytes, dataOf, fileUrl, to } from "./client";
import type { Host, StepRange } from "./types";

const at = (id: string) => ({ path: { id } });

/** `open` shows every secret, once the game is over. */
export const fetchReplay = (id: string, query: StepRange & { seat?: number; open?: boolean }) =>
  dataOf(api.GET("/api/v1/tables/{id}/replay", { params: { ...at(id), query } }));

export const playOn = (id: string, body: { seq: number; seat: number; bot: string }) =>
  dataOf(api.POST("/api/v1/tables/{id}/play-on", { params: at(id), body }));

export const fetchReview = (id: string) => dataOf(api.GET("/api/v1/tables/{id}/review", { params: at(id) }));
export const requestReview = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/review", { params: at(id) }));
export const recordUrl = (id: string) => fileUrl(`/tables/${id}/record`);
export const fetchRecord = (id: string) => dataOf(api.GET("/api/v1/tables/{id}/record", { params: at(id), parseAs: "blob" }));

/** Gzips a record, unless it is so already. Its positions repeat so much that a long game could hardly be sent otherwise. */
export async function compressRecord(file: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Stores a record as a finished table. */
export const importRecord = (file: Blob, host: Host) => dataOf(api.POST("/api/v1/imports", { ...asBytes(file), ...to(host) }));

/** Replays a record, as far as it can be read, and stores nothing. */
export const replayRecord = (file: Blob) => dataOf(api.POST("/api/v1/replays", asBytes(file)));
