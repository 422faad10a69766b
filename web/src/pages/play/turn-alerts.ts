import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { markSeen } from "../../api/tables";
import type { Table } from "../../api/types";
import { chime } from "../../shell/preferences/chime";
import { dismissNotification } from "../../shell/preferences/push";
import { hasOtherPeople, mustAnswer, waitsForMe, wonByForfeit } from "../../table/seats";
import { useTurnIcon } from "../../table/turn-icon";
import type { LiveTable } from "./live-table";

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));

/** Whether the table shows something of which the server would otherwise notify a seated player. */
function hasNews(table: Table): boolean {
  const { my_seats, result } = table;
  const isDecided = Boolean(result) || wonByForfeit(table);
  const toldOfOthers = mustAnswer(table) || isDecided;
  return table.my_turn === true || (my_seats.length > 0 && hasOtherPeople(table) && toldOfOthers);
}

/** Alerts the player, by the tab’s icon and a sound, when the table waits for them. Tells the server once they have seen it. */
export function useTurnAlerts(live: LiveTable): void {
  const shown = live.animator.settled.value;
  const waited = waitsForMe(shown);
  useTurnIcon(waited);

  const before = useRef({ waited, status: shown.status });
  useEffect(() => {
    const dealt = before.current.status === "waiting" && shown.status === "playing" && shown.my_seats.length > 0;
    if (dealt || (waited && !before.current.waited)) chime();
    before.current = { waited, status: shown.status };
  }, [waited, shown.status]);

  // The board may take a while to show what led here, but the player is watching it.
  const latest = live.latest.value;
  const seen = visible.value && hasNews(latest) && !live.madeHere(latest) ? latest.seq : undefined;
  useEffect(() => {
    if (seen === undefined) return;
    // At worst, a failure costs one needless notification.
    Promise.allSettled([markSeen(latest.id, seen), dismissNotification(latest.id)]);
  }, [seen]);
}
