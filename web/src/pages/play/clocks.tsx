import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerName } from "../../kit/board/player";
import { timeText } from "../../table/time-control";
import type { LiveTable } from "./live-table";
import { t } from "./messages";

const TICK = 250;
const LOW = 20_000;

/** Each person's time. The server keeps it; this only counts down from the values last sent. */
export function Clocks({ live, names }: { live: LiveTable; names: string[] }): VNode | null {
  const { bySeat, at } = live.clocks.value;
  const { seats, status, marks } = live.latest.value;
  const [, redraw] = useState(0);
  // The server stops the clocks while it is down, which a page cannot tell from its own loss of network.
  const cutOffAt = live.failure.value?.since;
  const running = cutOffAt === undefined && bySeat.some((clock) => clock.running);
  useEffect(() => {
    const timer = running ? setInterval(() => document.hidden || redraw(Date.now()), TICK) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  if (bySeat.length === 0 || status !== "playing") return null;
  return (
    <ul class="clocks" aria-label={t("clocks")}>
      {bySeat.map((clock, seat) => {
        const left = clock.left_ms - (clock.running ? Math.max((cutOffAt ?? Date.now()) - at, 0) : 0);
        return (
          seats[seat]?.kind === "human" &&
          !marks?.resigned?.includes(seat) && (
            <li key={seat} data-running={clock.running ? "" : undefined} data-low={left < LOW ? "" : undefined}>
              <PlayerName side={seat} name={names[seat] ?? ""} />
              <b role="timer">{timeText(left) + (cutOffAt && clock.running ? " ?" : "")}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}
