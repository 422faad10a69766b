import "./showdown.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { paced } from "../../kit/motion";
import { PlayerName } from "../../kit/player";
import { Fighters, lastCombat, totalOf } from "./combat";
import { t } from "./messages";
import { useScene } from "./scene";

export const SHOWDOWN_TIME = 2300;

/** Both Combat cards turn over together above the dungeon, then the verdict shows. The tray and the log say the same. */
export function Showdown(): VNode | null {
  const { events, names } = useScene();
  const fought = lastCombat(events);
  const before = useRef(fought);
  const [attack, defence] = fought ?? [];
  if (!attack || !defence || fought === before.current || paced(1) === 0) return null;
  const lead = totalOf(attack) - totalOf(defence);
  const winner = lead > 0 ? attack : defence;
  return (
    <div
      key={events.findLastIndex(({ type }) => type === "combat-resolved")}
      class="tw-showdown"
      style={{ "--time": `${paced(SHOWDOWN_TIME)}ms` }}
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
