import type { Direction, SlotView, Square, View } from "../types";

/** The side of a square, in the pixels of the unzoomed board. */
export const UNIT = 60;
export const ROOM = 5;

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, in squares. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function pointOf(square: Square): Point {
  const [x = 0, y = 0] = square.split(",").map(Number);
  return { x, y };
}

export const squareAt = ({ x, y }: Point): Square => `${x},${y}`;
export const squareBox = (square: Square): Box => ({ ...pointOf(square), width: 1, height: 1 });
export const slotBox = (slot: SlotView): Box => ({ ...pointOf(slot.corner), width: ROOM, height: ROOM });

export const offsets: Record<Direction, Point> = { n: { x: 0, y: -1 }, e: { x: 1, y: 0 }, s: { x: 0, y: 1 }, w: { x: -1, y: 0 } };

export function around(boxes: Box[], margin = 0): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

export const boardBox = (view: View): Box =>
  around([...view.slots.map(slotBox), ...view.players.flatMap(({ line }) => line.map(squareBox))]);

export function isIn(slot: SlotView, square: Square): boolean {
  const [corner, { x, y }] = [pointOf(slot.corner), pointOf(square)];
  return x >= corner.x && x < corner.x + ROOM && y >= corner.y && y < corner.y + ROOM;
}

/** Where a place in a room goes when the room turns clockwise by some quarters. */
export function turned({ x, y }: Point, quarters: number): Point {
  return quarters === 0 ? { x, y } : turned({ x: ROOM - 1 - y, y: x }, quarters - 1);
}

export function turnedSquare(slot: SlotView, square: Square, quarters: number): Square {
  const [corner, at] = [pointOf(slot.corner), pointOf(square)];
  const { x, y } = turned({ x: at.x - corner.x, y: at.y - corner.y }, quarters);
  return squareAt({ x: corner.x + x, y: corner.y + y });
}

export const cellPoint = (cell: number): Point => ({ x: cell % ROOM, y: Math.floor(cell / ROOM) });

/** An edge of a room's drawing: where it starts, and whether it runs north to south. */
export function edgeLine(edge: number): Point & { upright: boolean } {
  const across = ROOM * (ROOM + 1);
  if (edge < across) return { ...cellPoint(edge), upright: false };
  return { x: (edge - across) % (ROOM + 1), y: Math.floor((edge - across) / (ROOM + 1)), upright: true };
}

/** The cell of the drawing that now lies on a square. */
export function drawnCell(slot: SlotView, square: Square): number {
  const [corner, at] = [pointOf(slot.corner), pointOf(turnedSquare(slot, square, (4 - (slot.turns ?? 0)) % 4))];
  return (at.y - corner.y) * ROOM + at.x - corner.x;
}

/** The edge of the drawing that now lies on one side of a square. */
export function drawnEdge(slot: SlotView, square: Square, side: Direction): number {
  const back = (4 - (slot.turns ?? 0)) % 4;
  const { x, y } = cellPoint(drawnCell(slot, square));
  const west = ROOM * (ROOM + 1) + y * (ROOM + 1) + x;
  return [y * ROOM + x, west + 1, (y + 1) * ROOM + x, west][("nesw".indexOf(side) + back) % 4] ?? 0;
}

/** Places an element over a box of the board. */
export function placed({ x, y, width, height }: Box) {
  return { left: `${x * UNIT}px`, top: `${y * UNIT}px`, width: `${width * UNIT}px`, height: `${height * UNIT}px` };
}
