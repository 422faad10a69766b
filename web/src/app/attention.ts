import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { api, atTable } from "./api";
import { chime } from "./chime";
import type { LiveTable } from "./live-table";
import { dismissNotification } from "./push";
import { isMyTurn, waitsForMe } from "./seats";

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));

/** Marks the tab's icon for as long as something waits for the player. */
export function useCallingIcon(calling: boolean): void {
  useEffect(() => {
    const icon = document.querySelector('link[rel="icon"]');
    if (calling) icon?.setAttribute("href", "/icon-turn.svg");
    return () => icon?.setAttribute("href", "/icon.svg");
  }, [calling]);
}

/** Calls the player to a table that waits for them, and tells the server once they have seen it. */
export function useAttention(live: LiveTable): void {
  const shown = live.director.settled.value;
  const waited = waitsForMe(shown);
  useCallingIcon(waited);

  const before = useRef({ waited, status: shown.status });
  useEffect(() => {
    const dealt = before.current.status === "waiting" && shown.status === "playing" && shown.my_seats.length > 0;
    if (dealt || (waited && !before.current.waited)) chime();
    before.current = { waited, status: shown.status };
  }, [waited, shown.status]);

  // The board may take a while to show what led here, but the player is watching it.
  const latest = live.latest.value;
  const seen = visible.value && isMyTurn(latest) && !live.madeHere(latest) ? latest.seq : undefined;
  useEffect(() => {
    if (seen === undefined) return;
    // At worst, a failure costs one needless notification.
    Promise.allSettled([
      api.POST("/api/v1/tables/{id}/seen", { params: atTable(latest.id), body: { seq: seen } }),
      dismissNotification(latest.id),
    ]);
  }, [seen]);
}
