import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { percent } from "../../table/coach/advise";
import { t } from "../../table/coach/messages";

/** Each side's symbol, in a square of 12 about its centre. */
const SYMBOLS = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M-4.5-4.5h9v9h-9z",
  "M0-6l6 10.5h-12z",
  "M0-6l6 6-6 6-6-6z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];
/** How many times a line repeats its symbol. */
const SYMBOLS_A_LINE = 7;
const LEVELS = [1, 0.75, 0.5, 0.25, 0];

export function SideSymbol({ side }: { side: number }): VNode {
  return (
    <svg class={`side-symbol side-${side}`} viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={SYMBOLS[side]} />
    </svg>
  );
}

interface CurveProps {
  points: Schemas["Point"][];
  mistakes: Schemas["Mistake"][];
  /** By side: the seats, then any side that the rules play. */
  names: string[];
  onOpen(seq: number): void;
}

/** Each side's chance of winning through the game. It is a slider, so that keys and screen readers can walk along it. */
export function Curve({ points, mistakes, names, onOpen }: CurveProps): VNode {
  const last = points.length - 1;
  const [at, setAt] = useState(last);
  const chance = (index: number, side: number) => {
    const chances = points[index]?.chances ?? [];
    return chances[side] ?? Math.max(0, 1 - chances.reduce((sum, share) => sum + share, 0));
  };
  const x = (index: number) => (100 * index) / Math.max(last, 1);
  const y = (index: number, side: number) => 100 - 100 * chance(index, side);
  const place = (index: number, side: number) => ({ left: `${x(index)}%`, top: `${y(index, side)}%` });
  const under = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last)));
  };
  const open = (index: number) => onOpen(points[index]?.seq ?? 0);
  const press = (event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, PageDown: at - 10, PageUp: at + 10, Home: 0, End: last }[event.key];
    if (event.key === "Enter") open(at);
    if (to === undefined) return;
    event.preventDefault();
    setAt(Math.max(0, Math.min(last, to)));
  };
  // Counted from the deal, as the replay counts.
  const step = t("review.point", { n: (points[at]?.seq ?? 0) - (points[0]?.seq ?? 0) });
  const stride = Math.ceil(points.length / SYMBOLS_A_LINE);
  return (
    <div class="curve">
      <ul class="curve-legend">
        <li>{step}</li>
        {names.map((name, side) => (
          <li key={side} class={`side-${side}`}>
            <SideSymbol side={side} /> <bdi>{name}</bdi> <b>{percent(chance(at, side))}</b>
          </li>
        ))}
      </ul>
      <div class="curve-levels" aria-hidden="true">
        {LEVELS.map((level) => (
          <span key={level}>{percent(level)}</span>
        ))}
      </div>
      <div
        class="curve-plot"
        role="slider"
        tabIndex={0}
        aria-label={t("review.curve")}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={[step, ...names.map((name, side) => `${name} ${percent(chance(at, side))}`)].join(", ")}
        onPointerMove={(event) => setAt(under(event))}
        onClick={(event) => open(under(event))}
        onKeyDown={press}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="curve-grid" d={LEVELS.map((level) => `M0 ${100 * level}h100`).join("")} />
          <path class="curve-cursor" d={`M${x(at)} 0v100`} />
          {names.map((_, side) => (
            <polyline key={side} class={`side-${side}`} points={points.map((_, i) => `${x(i)},${y(i, side)}`).join(" ")} />
          ))}
        </svg>
        {names.map((_, side) =>
          points.map(
            (_, i) =>
              (i === at || (i + Math.round((side * stride) / names.length)) % stride === 0) && (
                <span key={`${side} ${i}`} style={place(i, side)}>
                  <SideSymbol side={side} />
                </span>
              ),
          ),
        )}
        {mistakes.map(({ seq, seat }) => {
          const index = points.findIndex((point) => point.seq >= seq);
          return <span key={seq} class="curve-mistake" style={place(index < 0 ? last : index, seat)} />;
        })}
      </div>
      <p class="curve-ends" aria-hidden="true">
        <span>{t("review.start")}</span>
        <span>{t("review.end")}</span>
      </p>
    </div>
  );
}
