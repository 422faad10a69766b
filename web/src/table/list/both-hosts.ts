import { fetchMe } from "../../api/account";
import { isSite } from "../../api/address";
import { onEitherHost } from "../../api/hosts";
import type { Host } from "../../api/types";
import { recall, remember } from "../../kit/stored";
import { shouldListDevice } from "../../shell/offline/device-games";

/**
 * Whether the player is a guest on a host. It throws if the signal was aborted meanwhile, so that nothing more is asked. The
 * device takes seconds to start, and a page that has been left by then would hold up the next one's requests.
 */
export async function isKnownOn(host: Host, signal?: AbortSignal): Promise<boolean> {
  const { known } = await fetchMe(host);
  signal?.throwIfAborted();
  return known;
}

const copyKey = (name?: string) => `server-copy.${name}`;

/** Replaces the copy that fromBothHosts gives under a name. */
export const rememberServerCopy = (name: string, rows: unknown[]): void => remember(copyKey(name), rows);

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
  const onServer = await onEitherHost(async (host) => {
    if (isSite) return [];
    if (host === "device") return recall(copyKey(copyName), (value): value is Row[] => Array.isArray(value)) ?? [];
    const rows = await ask(host);
    if (copyName) rememberServerCopy(copyName, rows);
    return rows;
  });
  return (await shouldListDevice()) ? [...onServer, ...(await ask("device"))] : onServer;
}
