import "./panel.css";
import type { ComponentChildren, VNode } from "preact";
import { signed } from "./cards";
import type { BoardProps } from "./game";
import { t } from "./messages";
import { PlayerName } from "./player";

interface PanelHeadProps {
  board: Pick<BoardProps, "names" | "seat" | "shared">;
  side: number;
  children: ComponentChildren;
}

/** The top line of a side's panel: its name, then its counts and its total. */
export function PanelHead({ board: { names, seat, shared }, side, children }: PanelHeadProps): VNode {
  return (
    <header class="standing">
      <h2>
        <PlayerName side={side} name={names[side] ?? ""} /> {side === seat && !shared && <small>{t("you")}</small>}
      </h2>
      {children}
    </header>
  );
}

/** What a choice would bring, shown on it beforehand. */
export function Gain({
  points,
  bad = points < 0,
  children,
}: {
  points: number;
  bad?: boolean;
  children?: ComponentChildren;
}): VNode {
  return (
    <span class={`gain ${bad ? "gain-bad" : ""}`}>
      {signed(points)}
      {children}
    </span>
  );
}

export function pointsNote(points: number): string {
  return t("points", { n: Math.abs(points), change: signed(points) });
}
