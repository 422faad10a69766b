import type { VNode } from "preact";
import type { Rank } from "../../../../kit/board/advice";
import { around, placed, pointOf, squareBox } from "../../pieces/geometry";
import type { Square } from "../../types";

/** A line through some squares of the dungeon. One with a rank is the coach’s. */
export function Trail({ squares, class: className, rank }: { squares: Square[]; class: string; rank?: Rank }): VNode | null {
  if (squares.length < 2) return null;
  const box = around(squares.map(squareBox));
  const points = squares.map(pointOf).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <svg
      class={`tw-trail ${className}`}
      data-rank={rank}
      style={placed(box)}
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      aria-hidden="true"
    >
      <polyline points={points.join(" ")} />
      <polyline points={points.join(" ")} />
    </svg>
  );
}
