import "./showdown.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { atAnimationSpeed } from "../../../kit/board/motion";
import { PlayerName } from "../../../kit/board/player";
import { t } from "../messages/board";
import { Fighters, lastCombat, totalOf } from "./combat";
import { useBoard } from "./context";

export const SHOWDOWN_TIME = 2300;

/** Both Combat cards turn over together above the dungeon, then the outcome shows. The tray and the log say the same. */
export function Showdown(): VNode | null {
  const { events, names } = useBoard();
  const fought = lastCombat(events);
  const before = useRef(fought);
  const [attack, defence] = fought ?? [];
  if (!attack || !defence || fought === before.current || atAnimationSpeed(1) === 0) return null;
  const lead = totalOf(attack) - totalOf(defence);
  const winner = lead > 0 ? attack : defence;
  return (
    <div
      key={events.findLastIndex(({ type }) => type === "combat-resolved")}
      class="tw-showdown"
      style={{ "--time": `${atAnimationSpeed(SHOWDOWN_TIME)}ms` }}
      aria-hidden="true"
    >
      {[attack, defence].map((side) => (
        <div key={side.seat} class={`side-${side.seat}`}>
          <PlayerName side={side.seat} name={names[side.seat] ?? ""} />
          <Fighters side={side} />
          {side.card !== undefined && <span class="tw-big-card">+{side.card}</span>}
          <strong>{totalOf(side)}</strong>
        </div>
      ))}
      <p>{lead === 0 ? t("combat.tie") : t("combat.won", { name: names[winner.seat] ?? "" })}</p>
    </div>
  );
}
