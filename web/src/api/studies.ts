// Studies: made from a table, saved on a host, or carried in a link.
import { api, asBytes, dataOf, fileUrl, to } from "./client";
import { compressRecord } from "./records";
import type { Host, Study } from "./types";

const at = (id: string) => ({ path: { id } });

export const studyFile = (study: Study): Blob => new Blob([JSON.stringify(study)], { type: "application/json" });
const upload = async (file: Blob) => asBytes(await compressRecord(file));

/** A finished game, or as many `steps` of it as are wanted around one. */
export const fetchGameStudy = (id: string, query: { step?: number; steps?: number }) =>
  dataOf(api.GET("/api/v1/tables/{id}/study", { params: { ...at(id), query } }));

/** What a seat knows of a game in progress. It counts as a hint. */
export const analyseTable = (id: string, seat?: number) =>
  dataOf(api.POST("/api/v1/tables/{id}/analysis", { params: { ...at(id), query: { seat } } }));

export const fetchStudies = (host: Host) => dataOf(api.GET("/api/v1/studies", to(host)));
export const fetchStudy = (id: string) => dataOf(api.GET("/api/v1/studies/{id}", { params: at(id) }));
export const deleteStudy = (id: string) => dataOf(api.DELETE("/api/v1/studies/{id}", { params: at(id) }));
export const studyQrUrl = (id: string, query: string) => fileUrl(`/studies/${id}/qr?${new URLSearchParams({ at: query })}`);

/** The file holds a study or a lone position. */
export const createStudy = async (file: Blob, host: Host) =>
  dataOf(api.POST("/api/v1/studies", { ...(await upload(file)), ...to(host) }));

export const replaceStudy = async (id: string, revision: number, study: Study) =>
  dataOf(api.POST("/api/v1/studies/{id}", { params: { ...at(id), query: { revision } }, ...(await upload(studyFile(study))) }));

export const encodeStudy = async (study: Study, step: number, host?: Host) =>
  dataOf(api.POST("/api/v1/analysis/encode", { params: { query: { step } }, ...(await upload(studyFile(study))), ...to(host) }));

export const decodeStudy = (code: string) => dataOf(api.POST("/api/v1/analysis/decode", { body: { code } }));
