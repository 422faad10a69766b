// Positions on the analysis board. Each request carries its position, and stores nothing.
import { api, dataOf, to } from "./client";
import type { Host, Schemas } from "./types";

/** Without a host, either may answer. */
export const showPosition = (body: Schemas["BoardRequest"], host?: Host) =>
  dataOf(api.POST("/api/v1/analysis/board", { body, ...to(host) }));

export const playPosition = (body: Schemas["AnalysisMoveRequest"], host?: Host) =>
  dataOf(api.POST("/api/v1/analysis/move", { body, ...to(host) }));

export const fetchLines = (body: Schemas["AnalysisRequest"], host?: Host) =>
  dataOf(api.POST("/api/v1/analysis/lines", { body, ...to(host) }));

export const gradeGuess = (body: Schemas["GuessRequest"], host?: Host) =>
  dataOf(api.POST("/api/v1/analysis/guess", { body, ...to(host) }));
