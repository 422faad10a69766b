import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Table = Schemas["Table"];
export type Summary = Schemas["Summary"];
export type Occupant = Schemas["Occupant"];
export type LogEntry = Schemas["LogEntry"];
export type GameInfo = Schemas["Info"];
export type Problem = Schemas["Problem"];
export type Result = Schemas["Result"];
export type MarkedResult = Schemas["MarkedResult"];
export type Presence = Schemas["Company"];
export type Topic = Schemas["ProposalRequest"]["topic"];
export type Replay = Schemas["Replay"];
export type Frame = Schemas["Frame"];
export type Study = Schemas["Study"];
export type Reason = Schemas["Reason"];
export type MyBox = Schemas["MyBox"];
export type OwnFile = Schemas["FileRequest"];
export type SavedEntry = Schemas["SavedEntry"];
export type PlayedGame = Schemas["PlayedGame"];
export type Attempt = Schemas["Attempt"];
export type Daily = Schemas["Daily"];
export type TableRequest = Schemas["TableRequest"];

/** Where a request is answered: by the server, or by the same Go code in this browser. */
export type Host = "server" | "device";

interface JsonPost<Body, Answer> {
  post: {
    requestBody: { content: { "application/json": Body } };
    responses: {
      200: { content: { "application/json": Answer } };
      default: { content: { "application/problem+json": Problem } };
    };
  };
}

/** The routes that only the device has, and that the server's description therefore lacks. */
export interface DevicePaths {
  "/api/v1/device/export": JsonPost<{ client: unknown }, unknown>;
  "/api/v1/device/import": JsonPost<
    unknown,
    { client?: unknown; added: number; updated: number; damaged: number; box_kept?: string[] }
  >;
}

/** The steps of a table between two seqs, both included. */
export interface StepRange {
  from: number;
  to: number;
}

/** A move or a plan, with its game's own kind of detail. */
export type Offer<Detail = unknown> = Omit<Schemas["Offer"], "detail"> & { detail: Detail };

export const SPECTATOR = -1;
