import type { VNode } from "preact";
import { type Box, squareBox } from "../../pieces/geometry";
import { type CameraPosition, oriented } from "./framing";

/** With squares narrower than this, in pixels, every other number is left out. */
const NARROW = 16;
const HALF_LABEL = { top: 8, left: 7 };

interface RulersProps {
  board: Box;
  shot: CameraPosition;
  angle: number;
}

/** Numbers the columns and the rows as the log and the tips cite them. They follow the camera. */
export function Rulers({ board, shot, angle }: RulersProps): VNode {
  const ruler = (axis: "x" | "y", length: number) => {
    const edge = (axis === "x") === (angle === 0) ? "top" : "left";
    const numbers = Array.from({ length }, (_, i) => board[axis] + i).filter((n) => shot.scale >= NARROW || n % 2 === 1);
    const placing = (n: number) => {
      const { x, y } = oriented(squareBox(`${n},${n}`), angle);
      const along = (edge === "top" ? shot.x + (x + 0.5) * shot.scale : shot.y + (y + 0.5) * shot.scale) - HALF_LABEL[edge];
      return { translate: edge === "top" ? `${along}px 0` : `0 ${along}px` };
    };
    return (
      <div class={`tw-ruler tw-axis-${axis}`} data-edge={edge} aria-hidden="true">
        {numbers.map((n) => (
          <span key={n} style={placing(n)}>
            {n}
          </span>
        ))}
      </div>
    );
  };
  return (
    <>
      {ruler("x", board.width)}
      {ruler("y", board.height)}
    </>
  );
}
