// The one owner of who is looking at a device that several people share. TableLayout, which alone draws boards, asks it.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { SPECTATOR, type Table } from "../../api/types";
import type { Peek, Secrets } from "../../kit/game";

/** Whether several people use this device for a game that still has secrets. */
export const isShared = (table: Table): boolean => table.my_seats.length > 1 && table.status !== "over";

/** The view that a page is about to show: a seat’s at a table, either as it stands or replayed. */
export interface Showing {
  table: Table;
  seat: number;
  replayed: boolean;
}

/** What it takes to show the seat’s secrets. */
type Guard = "nothing" | "never" | "peek" | "curtain" | "curtain-and-peek";

function guardOf({ table, seat, replayed }: Showing, secrets: Secrets<unknown>): Guard {
  if (!isShared(table) || seat === SPECTATOR) return "nothing";
  if (replayed) return "curtain";
  // While a bot or a distant player decides, the server sends the first seat’s view, whoever holds the device.
  if (!table.to_act.includes(seat)) return "never";
  if (!secrets.needCurtain(table.view)) return "peek";
  return secrets.stayHidden?.(table.view) ? "curtain-and-peek" : "curtain";
}

export interface Viewer {
  /** Present while the curtain is down. Nothing of the table may then be shown. */
  liftCurtain?: () => void;
  hidden: boolean;
  peek?: Peek;
}

const NOBODY = { lifted: false, peeking: false };

/**
 * Says what may be shown to whoever is looking. A player’s consent is kept in memory only, and ends with any change of page,
 * seat or guard, so that neither Back, a reload nor an undo can bring it back.
 */
export function useViewer(showing: Showing | undefined, secrets: Secrets<unknown> | undefined): Viewer {
  const guard = showing && secrets ? guardOf(showing, secrets) : "nothing";
  const consent = useMemo(() => signal(NOBODY), [showing?.table.id, showing?.seat, guard]);
  // The device may change hands while it is locked, and the browser’s Back can restore a page with its memory.
  useEffect(() => {
    const forget = () => (consent.value = NOBODY);
    const stop = new AbortController();
    document.addEventListener("visibilitychange", forget, { signal: stop.signal });
    addEventListener("pagehide", forget, { signal: stop.signal });
    return () => stop.abort();
  }, [consent]);

  const { lifted, peeking } = consent.value;
  if (guard === "nothing" || guard === "never") return { hidden: guard === "never" };
  if (guard !== "peek" && !lifted) return { hidden: true, liftCurtain: () => (consent.value = { lifted: true, peeking }) };
  if (guard === "curtain") return { hidden: false };
  const peek = { on: peeking, toggle: () => (consent.value = { lifted, peeking: !peeking }) };
  return { hidden: !peeking, peek: secrets?.exist(showing?.table.view) ? peek : undefined };
}
