import "./spot.css";
import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { Icon, icons } from "../ui/icon";
import { Ranks, rankName, useRanks } from "./advice";
import { isFocusAutomatic } from "./keyboard";
import { hideTip, showTip } from "./tip";

const HOVER_DELAY = 450;
const LONG_PRESS = 450;

export interface SpotProps {
  /** What it is, for a screen reader and as the tip's title. */
  label: string;
  /** More on what it is, and on what choosing it would do. */
  notes?: string[];
  /** Drawn in the tip, under the notes. */
  diagram?: () => ComponentChildren;
  /** It shows no tip on hover, because the tip would cover the preview that hovering draws. */
  noHoverTip?: boolean;
  /** Lights it up: it can be chosen. */
  onPick?: () => void;
  /** Tells when the pointer or the focus is on it while it is lit. */
  onAim?: (aimed: boolean) => void;
  /** The name of the move that it plays, if any. */
  move?: string;
  /** The name by which a game’s wording of an advised move points at it. */
  mark?: string;
  final?: boolean;
  selected?: boolean;
  class?: string;
  style?: CSSProperties;
  children: ComponentChildren;
}

/** A card, token or square on the board. It shows a tip on hover, focus or long press, and is lit when it can be chosen. */
export function Spot(props: SpotProps): VNode {
  const { label, notes = [], onPick, onAim, final } = props;
  const ranks = useRanks(props.move, props.mark, onPick !== undefined && !props.selected);
  const ref = useRef<HTMLButtonElement>(null);
  const timer = useRef<number>(0);
  const pressedLong = useRef(false);
  const hovered = useRef(false);

  const explain = () => {
    if (!ref.current) return;
    showTip(ref.current, () => (
      <>
        <strong>{label}</strong>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {props.diagram?.()}
        {final && (
          <small>
            <Icon path={icons.final} class="final-mark" /> {t("final")}
          </small>
        )}
      </>
    ));
  };
  const leave = () => {
    hovered.current = false;
    clearTimeout(timer.current);
    hideTip(ref.current);
    onAim?.(false);
  };
  // A tip would go stale when what it explains changes or goes away.
  const spoken = [label, ...ranks.map(rankName), ...notes, ...(final ? [t("final")] : [])]
    .map((part) => part.replace(/\.$/, ""))
    .join(". ");
  useEffect(() => {
    const button = ref.current;
    return () => {
      clearTimeout(timer.current);
      hideTip(button);
    };
  }, [spoken]);

  return (
    <button
      ref={ref}
      type="button"
      class={`spot ${props.class ?? ""}`}
      style={props.style}
      aria-label={spoken}
      aria-disabled={!onPick}
      aria-pressed={props.selected}
      tabIndex={onPick ? 0 : -1}
      data-lit={onPick ? "" : undefined}
      data-move={props.move}
      // On move rather than on enter, so that a card that lands under a resting pointer opens no tip.
      onPointerMove={(event) => {
        if (event.pointerType === "touch" || hovered.current) return;
        hovered.current = true;
        if (!props.noHoverTip) timer.current = window.setTimeout(explain, HOVER_DELAY);
        if (onPick) onAim?.(true);
      }}
      onPointerLeave={(event) => event.pointerType !== "touch" && leave()}
      onPointerDown={(event) => {
        clearTimeout(timer.current);
        pressedLong.current = false;
        if (event.pointerType !== "touch") return;
        timer.current = window.setTimeout(() => {
          pressedLong.current = true;
          explain();
          if (onPick) onAim?.(true);
        }, LONG_PRESS);
      }}
      onPointerUp={() => {
        clearTimeout(timer.current);
        if (pressedLong.current) onAim?.(false);
      }}
      onPointerCancel={() => clearTimeout(timer.current)}
      onContextMenu={(event) => pressedLong.current && event.preventDefault()}
      onFocus={(event) => {
        if (!event.currentTarget.matches(":focus-visible")) return;
        if (!isFocusAutomatic()) explain();
        if (onPick) onAim?.(true);
      }}
      onBlur={leave}
      onClick={() => {
        const onlyAsking = pressedLong.current || !onPick;
        pressedLong.current = false;
        if (onlyAsking) return explain();
        leave();
        onPick();
      }}
    >
      {props.children}
      {final && <Icon path={icons.final} class="spot-final" />}
      <Ranks ranks={ranks} />
    </button>
  );
}
