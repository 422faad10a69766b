import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerName } from "../kit/player";
import type { LiveTable } from "./live-table";
import { timeText } from "./pace";
import { t } from "./table-messages";

const TICK = 250;
const LOW = 20_000;

/** Each person's time. The server keeps it; this only counts down from its last word. */
export function Clocks({ live, names }: { live: LiveTable; names: string[] }): VNode | null {
  const { dials, at } = live.clocks.value;
  const { seats, status, marks } = live.latest.value;
  const [, redraw] = useState(0);
  const running = dials.some((dial) => dial.running);
  useEffect(() => {
    const timer = running ? setInterval(() => document.hidden || redraw(Date.now()), TICK) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  if (dials.length === 0 || status !== "playing") return null;
  return (
    <ul class="clocks" aria-label={t("clocks")}>
      {dials.map((dial, seat) => {
        const left = dial.left_ms - (dial.running ? Date.now() - at : 0);
        return (
          seats[seat]?.kind === "human" &&
          !marks?.resigned?.includes(seat) && (
            <li key={seat} data-running={dial.running ? "" : undefined} data-low={left < LOW ? "" : undefined}>
              <PlayerName side={seat} name={names[seat] ?? ""} />
              <b role="timer">{timeText(left)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}
