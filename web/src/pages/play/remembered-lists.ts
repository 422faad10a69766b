import { useEffect } from "preact/hooks";
import { hostOf } from "../../api/hosts";
import type { Table } from "../../api/types";
import { rememberServerAttempts } from "../../table/deals/attempts";
import { rememberTablesOn } from "../../table/list/my-tables";

/**
 * The browser keeps lists to show while the server is out of reach or the device is starting. This puts a table in them as soon
 * as it opens or ends, since the player may lose the line or close the app before any page lists it.
 */
export function useRememberedLists({ id, game, status, daily, hosting, my_seats }: Table): void {
  const isMine = Boolean(hosting) || my_seats.length > 0;
  useEffect(() => {
    if (!isMine) return;
    const host = hostOf(id);
    const ignore = () => {}; // the page that shows a list asks for it again
    rememberTablesOn(host).catch(ignore);
    if (daily && host === "server") rememberServerAttempts(game).catch(ignore);
  }, [id, status, isMine]);
}
