import { isSite } from "../api/address";
import { hasOfflineCopy, onOneHost } from "../api/hosts";
import { createTable } from "../api/tables";
import type { Host, Table, TableRequest } from "../api/types";
import { ensureGuest } from "./guest";
import { useNavigate } from "./navigation";
import { noteDeviceGame } from "./offline/device-games";

async function createOn(host: Host, request: TableRequest, name?: string): Promise<Table> {
  await ensureGuest(name, host);
  if (!isSite && (await hasOfflineCopy())) await (await import("./offline/box")).prepareBoxOn(host);
  if (host === "server") return createTable(request, host);
  const table = await createTable({ ...request, public: undefined }, host);
  noteDeviceGame();
  return table;
}

/**
 * Gives a function that makes a table, as a guest of the name given if there is one, and goes to it. Unless a host is given,
 * a table that invites nobody is made on the device when the server cannot be reached.
 */
export function useOpenTable(): (request: TableRequest, name?: string, host?: Host) => Promise<void> {
  const navigate = useNavigate();
  return async (request, name, host = request.seats.includes("open") ? "server" : undefined) => {
    const create = (on: Host) => createOn(on, request, name);
    navigate(`/t/${(await (host ? create(host) : onOneHost(create))).id}`);
  };
}
