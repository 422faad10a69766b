// Where the study on the analysis board comes from: a table, a host that has saved it, or a link.
import { hostOf } from "../../api/hosts";
import { analyseTable, decodeStudy, fetchGameStudy, fetchStudy } from "../../api/studies";
import { fetchTable } from "../../api/tables";
import type { Host, Schemas, Study, Table } from "../../api/types";
import { storedKeys, writeText } from "../../kit/stored";

export type Stored = Pick<Schemas["SavedStudy"], "id" | "revision" | "mine" | "invitation">;

export interface Source {
  study: Study;
  /** Where this browser keeps the edits that are not saved. */
  draftKey: string;
  /** Absent if either will do. */
  host?: Host;
  stored?: Stored;
  table?: Table;
}

/** A finished game, or what the player knows of one in progress. Work on an earlier position of that game is dropped. */
export async function ofTable(id: string, step: number): Promise<Source> {
  const table = await fetchTable(id);
  const over = table.status === "over";
  const study = await (over ? fetchGameStudy(id, { step }) : analyseTable(id, table.seat < 0 ? undefined : table.seat));
  const draftKey = `analysis.${id}.${over ? "over" : `${table.seat}-${table.seq}`}`;
  for (const key of storedKeys()) if (key.startsWith(`analysis.${id}.`) && key !== draftKey) writeText(key, null);
  return { study, draftKey, host: hostOf(id), table };
}

export async function ofStored(id: string): Promise<Source> {
  const { study, ...stored } = await fetchStudy(id);
  return { study, draftKey: draftKeyOf(id), host: hostOf(id), stored };
}

export const draftKeyOf = (studyId: string): string => `analysis.${studyId}`;

/** A code ends with a checksum of all that it holds. */
const CHECKSUM_LENGTH = 12;

export async function ofCode(code: string): Promise<Source> {
  return { study: await decodeStudy(code), draftKey: `analysis.code-${code.slice(-CHECKSUM_LENGTH)}` };
}
