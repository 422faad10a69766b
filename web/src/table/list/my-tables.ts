// The player's tables on the server and on the device, as one list.
import { signal } from "@preact/signals";
import { fetchMyTables } from "../../api/account";
import { isSite } from "../../api/address";
import { hostOf, onEitherHost } from "../../api/hosts";
import { standingIn } from "../../api/network";
import type { Host, Summary } from "../../api/types";
import { recall, remember } from "../../kit/stored";
import { loadMe, me } from "../../shell/guest";
import { type Loading, usePolled } from "../../shell/loading";
import { noteDeviceGame, shouldListDevice } from "../../shell/offline/device-games";
import { waitsForMe } from "../seats";
import { isKnownOn } from "./both-hosts";
import { isHidden, leastTimeFirst } from "./urgency";

export const lastSeenOn = (host: Host): Summary[] =>
  recall(`${host}-tables`, (value): value is Summary[] => Array.isArray(value)) ?? [];

/** A game that was sent to the server is listed once, as the device has it. */
export function withoutSentCopies<Listed extends Summary>(tables: Listed[]): Listed[] {
  const copies = tables.map(({ id }) => recall(`sent.${id}`, (value): value is string => typeof value === "string"));
  return tables.filter(({ id }) => !copies.includes(id));
}

export const isOutOfReach = (table: Summary): boolean => standingIn.value && hostOf(table.id) === "server";

/** It is the player’s turn, or their seat is theirs to take back. */
export const needsMe = (table: Summary): boolean =>
  !isOutOfReach(table) && !isHidden(table) && (waitsForMe(table) || table.reclaimable === true);

async function readServerTables(): Promise<Summary[]> {
  const tables = me.peek().known ? await fetchMyTables("server") : [];
  remember(
    "server-tables",
    tables.filter(({ status }) => status !== "over"),
  );
  return tables;
}

/** While the server cannot be reached, these are its unfinished tables as they were last seen. */
async function serverTables(): Promise<Summary[]> {
  await loadMe();
  return onEitherHost(async (host) => {
    if (isSite) return [];
    return host === "device" ? lastSeenOn("server") : readServerTables();
  });
}

async function deviceTables(signal?: AbortSignal): Promise<Summary[]> {
  if (!(await shouldListDevice()) || !(await isKnownOn("device", signal))) return [];
  const tables = await fetchMyTables("device");
  if (tables.length > 0) noteDeviceGame();
  remember("device-tables", tables);
  return tables;
}

/** Brings what lastSeenOn gives up to date. */
export const rememberTablesOn = (host: Host): Promise<unknown> => (host === "device" ? deviceTables() : readServerTables());

export const latestFirst = (a: Summary, b: Summary): number => Date.parse(b.updated) - Date.parse(a.updated);
const rank = (table: Summary): number => (needsMe(table) ? 0 : isOutOfReach(table) ? 2 : 1);

const changes = signal(0);

/** Reads the tables again at once, after a change to one. */
export function refreshMyTables(): void {
  changes.value++;
}

/**
 * Those that wait for the player come first, the most urgent at the top. They are kept fresh for as long as they are wanted,
 * and neither host waits for the other.
 */
export function useMyTables(wanted = true): Loading<Summary[]> {
  const server = usePolled(wanted ? serverTables : undefined, [standingIn.value, changes.value]);
  const device = usePolled(wanted ? deviceTables : undefined, [changes.value]);
  // The device takes seconds to start, during which the games would seem lost and then push the page down.
  const onDevice = device.value ?? (wanted && !device.error ? lastSeenOn("device") : []);
  const tables = withoutSentCopies([...(server.value ?? []), ...onDevice]);
  tables.sort((a, b) => rank(a) - rank(b) || leastTimeFirst(a, b) || latestFirst(a, b));
  return { value: tables, error: server.error ?? device.error };
}
