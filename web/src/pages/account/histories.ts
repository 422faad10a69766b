// The player's finished games and results on the server and on the device, as one history.
import { fetchHistory, fetchMe, fetchResults } from "../../api/account";
import { onEitherHost } from "../../api/hosts";
import type { Host, Schemas, Summary } from "../../api/types";
import { shouldListDevice } from "../../shell/offline/device-games";
import { latestFirst, withoutSentCopies } from "../../table/list/my-tables";

/** As many as a host gives at once. */
const PAGE = 30;

type Results = Schemas["Results"];
type Counts = Pick<Results, "played" | "won" | "assisted" | "best">;

export interface HostHistory {
  host: Host;
  results: Results[];
  tables: Summary[];
  hasOlder: boolean;
}

async function historyOn(host: Host): Promise<HostHistory[]> {
  if (!(await fetchMe(host)).known) return [];
  const [results, tables] = await Promise.all([fetchResults(host), fetchHistory(host)]);
  return [{ host, results, tables, hasOlder: tables.length === PAGE }];
}

export async function loadHistories(): Promise<HostHistory[]> {
  const onServer = await onEitherHost(async (host) => (host === "server" ? historyOn(host) : []));
  return (await shouldListDevice()) ? [...onServer, ...(await historyOn("device"))] : onServer;
}

export async function withOlder(history: HostHistory): Promise<HostHistory> {
  if (!history.hasOlder) return history;
  const page = await fetchHistory(history.host, history.tables.at(-1)?.id);
  return { ...history, tables: [...history.tables, ...page], hasOlder: page.length === PAGE };
}

/** Stops where one host's pages end, since its next games may come before the other's that follow. */
export function tablesInOrder(histories: HostHistory[]): Summary[] {
  const ends = histories.flatMap(({ tables, hasOlder }) => (hasOlder ? tables.slice(-1) : []));
  const all = withoutSentCopies(histories.flatMap(({ tables }) => tables)).sort(latestFirst);
  return all.filter((table) => ends.every((end) => latestFirst(table, end) <= 0));
}

function sum<T extends Counts>(a: T, b: T): T {
  const bests = [a.best, b.best].filter((best) => best !== undefined);
  const best = bests.length > 0 ? Math.max(...bests) : undefined;
  return { ...a, played: a.played + b.played, won: a.won + b.won, assisted: a.assisted + b.assisted, best };
}

function sumBy<T extends Counts>(rows: T[], keyOf: (row: T) => string): T[] {
  const keys = [...new Set(rows.map(keyOf))];
  return keys.map((key) => rows.filter((row) => keyOf(row) === key).reduce(sum));
}

export function sumResults(rows: Results[]): Results[] {
  return sumBy(rows, ({ game }) => game).map((total) => {
    const rivals = rows.flatMap(({ game, rivals }) => (game === total.game ? rivals : []));
    return { ...total, rivals: sumBy(rivals, ({ option, value }) => `${option} ${value}`) };
  });
}
