// The calculations that position the camera. Boxes are in squares, as they lie on the screen.
import type { Box, Point } from "../../pieces/geometry";

/** The pixels of a square, and where the board's origin lies in the window. */
export interface CameraPosition extends Point {
  scale: number;
}

export interface Framing {
  /** The window, in pixels. */
  size: Point;
  board: Box;
}

/** Squares smaller than LEGIBLE are worth zooming in on, up to TAPPABLE; a player may go to LARGEST. */
const [LEGIBLE, TAPPABLE, LARGEST] = [32, 48, 120];

/** A box of the board as it lies once the board is turned by 0, 90 or -90 degrees. */
export function oriented(box: Box, angle: number): Box {
  if (angle === 0) return box;
  const [width, height] = [box.height, box.width];
  return angle > 0 ? { x: -box.y - width, y: box.x, width, height } : { x: box.y, y: -box.x - height, width, height };
}

const fitting = ({ size }: Framing, box: Box): number => Math.min(size.x / box.width, size.y / box.height);

/** Keeps the board in the window: centred where it is smaller, and with no gap where it is larger. */
function bounded({ size, board }: Framing, { scale, x, y }: CameraPosition): CameraPosition {
  const along = (offset: number, window: number, start: number, length: number) => {
    const spare = window - length * scale;
    return -start * scale + (spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, offset + start * scale)));
  };
  return { scale, x: along(x, size.x, board.x, board.width), y: along(y, size.y, board.y, board.height) };
}

/** Frames a subject, or the whole board, no closer than the scale given. */
export function framed(framing: Framing, subject?: Box, closest?: number): CameraPosition {
  const { size, board } = framing;
  const whole = fitting(framing, board);
  const { x, y, width, height } = subject ?? board;
  const scale = Math.max(whole, Math.min(fitting(framing, subject ?? board), closest ?? (whole < LEGIBLE ? TAPPABLE : whole)));
  return bounded(framing, { scale, x: size.x / 2 - (x + width / 2) * scale, y: size.y / 2 - (y + height / 2) * scale });
}

/** Whether the whole board is so small that another player's moves could not be followed on it. */
export const isTiny = (framing: Framing): boolean => fitting(framing, framing.board) < LEGIBLE * 0.65;

/** Zooms about a point of the window, its middle by default, then pans. */
export function zoomed(
  framing: Framing,
  shot: CameraPosition,
  factor: number,
  about?: Point,
  by: Point = { x: 0, y: 0 },
): CameraPosition {
  const { x, y } = about ?? { x: framing.size.x / 2, y: framing.size.y / 2 };
  const scale = Math.max(fitting(framing, framing.board), Math.min(LARGEST, shot.scale * factor));
  const ratio = scale / shot.scale;
  return bounded(framing, { scale, x: x - (x - shot.x) * ratio + by.x, y: y - (y - shot.y) * ratio + by.y });
}

/** Whether the part of a box that is on the board is all in view. */
export function holds({ size, board }: Framing, { scale, x, y }: CameraPosition, box: Box): boolean {
  const [left, top] = [Math.max(box.x, board.x), Math.max(box.y, board.y)];
  const [right, bottom] = [
    Math.min(box.x + box.width, board.x + board.width),
    Math.min(box.y + box.height, board.y + board.height),
  ];
  return x + left * scale >= -1 && y + top * scale >= -1 && x + right * scale <= size.x + 1 && y + bottom * scale <= size.y + 1;
}
