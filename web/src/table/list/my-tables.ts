// The player's tables on the server and on the device, as one list.
import { fetchMe, fetchMyTables } from "../../api/account";
import { isSite } from "../../api/address";
import { hostOf, onEitherHost } from "../../api/hosts";
import { standingIn } from "../../api/line";
import type { Summary } from "../../api/types";
import { recall, remember } from "../../kit/stored";
import { loadMe, me } from "../../shell/guest";
import { type Loading, usePolled } from "../../shell/loading";
import { noteDeviceGame, shouldListDevice } from "../../shell/offline/device-games";
import { waitsForMe } from "../seats";

const LAST_SEEN = "server-tables";

export const isOutOfReach = (table: Summary): boolean => standingIn.value && hostOf(table.id) === "server";

/** It is the player’s turn, or their seat is theirs to take back. */
export const needsMe = (table: Summary): boolean => !isOutOfReach(table) && (waitsForMe(table) || table.reclaimable === true);

/** While the server cannot be reached, these are its unfinished tables as they were last seen. */
async function serverTables(): Promise<Summary[]> {
  await loadMe();
  return onEitherHost(async (host) => {
    if (isSite) return [];
    if (host === "device") return recall(LAST_SEEN, (value): value is Summary[] => Array.isArray(value)) ?? [];
    const tables = me.peek().known ? await fetchMyTables(host) : [];
    remember(
      LAST_SEEN,
      tables.filter(({ status }) => status !== "over"),
    );
    return tables;
  });
}

async function deviceTables(): Promise<Summary[]> {
  if (!(await shouldListDevice()) || !(await fetchMe("device")).known) return [];
  const tables = await fetchMyTables("device");
  if (tables.length > 0) noteDeviceGame();
  return tables;
}

export const latestFirst = (a: Summary, b: Summary): number => Date.parse(b.updated) - Date.parse(a.updated);
const rank = (table: Summary): number => (needsMe(table) ? 0 : isOutOfReach(table) ? 2 : 1);

/** Those that wait for the player come first. They are kept fresh for as long as they are wanted, and neither host waits for the other. */
export function useMyTables(wanted = true): Loading<Summary[]> {
  const server = usePolled(wanted ? serverTables : undefined, [standingIn.value]);
  const device = usePolled(wanted ? deviceTables : undefined);
  const tables = [...(server.value ?? []), ...(device.value ?? [])];
  return { value: tables.sort((a, b) => rank(a) - rank(b) || latestFirst(a, b)), error: server.error ?? device.error };
}
