import { fetchMe } from "../../api/account";
import { isSite } from "../../api/address";
import { onEitherHost } from "../../api/hosts";
import type { Host } from "../../api/types";
import { recall, remember } from "../../kit/stored";
import { shouldListDevice } from "../../shell/offline/device-games";

/**
 * Whether the player is a guest on a host. If the page was left while the device started, it throws: the device answers one
 * request at a time, and the next page's would wait.
 */
export async function isKnownOn(host: Host, signal?: AbortSignal): Promise<boolean> {
  const { known } = await fetchMe(host);
  signal?.throwIfAborted();
  return known;
}

/**
 * Joins what the server and the device hold for the player. Given a name, it keeps the server's part, and gives that copy while
 * the server cannot be reached.
 */
export async function fromBothHosts<Row>(
  load: (host: Host) => Promise<Row[]>,
  copyName?: string,
  signal?: AbortSignal,
): Promise<Row[]> {
  const ask = async (host: Host) => ((await isKnownOn(host, signal)) ? load(host) : []);
  const key = `server-copy.${copyName}`;
  const onServer = await onEitherHost(async (host) => {
    if (isSite) return [];
    if (host === "device") return recall(key, (value): value is Row[] => Array.isArray(value)) ?? [];
    const rows = await ask(host);
    if (copyName) remember(key, rows);
    return rows;
  });
  return (await shouldListDevice()) ? [...onServer, ...(await ask("device"))] : onServer;
}
