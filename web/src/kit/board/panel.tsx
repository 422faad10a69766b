import "./panel.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { t } from "../i18n/messages";
import { Dialog } from "../ui/dialog";
import { Icon, icons } from "../ui/icon";
import { signed } from "./cards";
import { PlayerName } from "./player";
import { isPhone } from "./screen";

interface SidePanelProps {
  side: number;
  onTurn: boolean;
  label?: string;
  class: string;
  children: ComponentChildren;
}

/** All that one side has, in its colour, which glows while it is on turn. */
export function SidePanel({ side, onTurn, label, class: className, children }: SidePanelProps): VNode {
  return (
    <section class={`panel side-${side} ${className} ${onTurn ? "on-turn" : ""}`} aria-label={label}>
      {children}
    </section>
  );
}

interface MiniatureProps {
  /** What a tap does, for a screen reader, which is told nothing of the small picture. */
  label: string;
  class: string;
  large: { title: string; class: string; content: ComponentChildren };
  children: ComponentChildren;
}

/** A rival’s cards, drawn small, which open large on a tap. */
export function Miniature({ label, class: className, large, children }: MiniatureProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="fit">
        <button type="button" class={className} aria-label={label} onClick={() => setOpen(true)}>
          <span aria-hidden="true">{children}</span>
        </button>
      </div>
      {open && (
        <Dialog title={large.title} class={large.class} onClose={() => setOpen(false)}>
          {large.content}
        </Dialog>
      )}
    </>
  );
}

interface UnfoldProps {
  title: string;
  /** The classes that give the dialog its game’s colours. */
  class: string;
  children: ComponentChildren;
}

/** On a phone, lies over a panel that is folded to its essentials, and opens the whole of it on a tap. */
export function Unfold({ title, class: className, children }: UnfoldProps): VNode | null {
  const [open, setOpen] = useState(false);
  if (!isPhone.value) return null;
  return (
    <>
      <button type="button" class="unfold" aria-label={t("unfold", { what: title })} onClick={() => setOpen(true)}>
        <Icon path={icons.next} />
      </button>
      {open && (
        <Dialog title={title} class={`unfolded ${className}`} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface PanelHeadProps {
  board: Pick<BoardProps, "names" | "seat" | "you">;
  side: number;
  children: ComponentChildren;
}

/** The top line of a side's panel: its name, then its counts and its total. */
export function PanelHead({ board: { names, seat, you }, side, children }: PanelHeadProps): VNode {
  const own = side === seat ? you : undefined;
  return (
    <header class="panel-head">
      <h2>
        <PlayerName side={side} name={own === "unnamed" ? t("you.alone") : (names[side] ?? "")} />{" "}
        {own === "named" && <small>{t("you")}</small>}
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
