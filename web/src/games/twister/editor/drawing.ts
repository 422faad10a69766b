// A room being drawn, and its text in a file of rooms.

import type { OwnFile } from "../../../api/types";
import { withFile } from "../../../kit/box";
import { ROOM } from "../pieces/geometry";
import type { RoomView, Terrain } from "../types";
import type { Inventory, RoomEntry } from "./types";

const symbols = {
  floor: ".",
  gear: "@",
  pit: "O",
  crevasse: "C",
  water: "~",
  lava: "^",
  "water-bridge": "~",
  "lava-bridge": "^",
  stairs: "S",
  mist: "M",
  "falling-rocks": "R",
  pentacle: "P",
  fountain: "F",
  library: "L",
  pedestal: "T",
  artifact: "A",
} satisfies Partial<Record<Terrain, string>>;

export type Paint = keyof typeof symbols;
export type Tool = "wall" | "closed" | Paint;

export const paints = Object.keys(symbols) as Paint[];
export const onEdges = (tool: Tool): tool is "wall" | "closed" => tool === "wall" || tool === "closed";

const ACROSS = ROOM * (ROOM + 1);
const isBridge = (terrain?: Terrain) => terrain === "water-bridge" || terrain === "lava-bridge";

/** Whether a room has nothing drawn on it but its gear. */
export const isBlank = ({ squares, edges }: RoomView): boolean =>
  squares.every((terrain) => terrain === "floor" || terrain === "gear") && edges.every((barrier) => barrier === "none");

export function blankRoom(pair: number, clockwise: boolean): RoomView {
  const middle = (ROOM * ROOM - 1) / 2;
  return {
    id: `${pair}${clockwise ? "a" : "b"}`,
    pair,
    clockwise,
    set: "mine",
    standing: "own",
    squares: Array.from({ length: ROOM * ROOM }, (_, cell) => (cell === middle ? "gear" : "floor")),
    edges: Array.from({ length: 2 * ACROSS }, () => "none"),
    upright: [],
  };
}

/** The room after a tap on an edge or a square. A second tap undoes the first, but turns a bridge before it does. */
export function tapped(room: RoomView, tool: Tool, at: number): RoomView {
  if (onEdges(tool)) return { ...room, edges: room.edges.with(at, room.edges[at] === tool ? "none" : tool) };
  const again = room.squares[at] === tool;
  if (again && isBridge(tool) && !room.upright.includes(at)) return { ...room, upright: [...room.upright, at] };
  const squares = room.squares.map((terrain) => (tool === "gear" && terrain === "gear" ? "floor" : terrain));
  return {
    ...room,
    squares: squares.with(at, again && tool !== "gear" ? "floor" : tool),
    upright: room.upright.filter((cell) => cell !== at),
  };
}

/** A room’s header and drawing. */
export function roomLines({ id, pair, clockwise, set, squares, edges, upright }: RoomView): string[] {
  const each = (n: number, text: (i: number) => string) => Array.from({ length: n }, (_, i) => text(i)).join("");
  const edge = (at: number, wall: string, gate: string) =>
    edges[at] === "wall" ? wall : edges[at] === "closed" ? gate : " ".repeat(wall.length);
  const square = (cell: number) => {
    const mark = isBridge(squares[cell]) ? (upright.includes(cell) ? "!" : "=") : " ";
    return `${mark}${symbols[paints.find((paint) => paint === squares[cell]) ?? "floor"]}${mark}`;
  };
  const drawing = Array.from({ length: 2 * ROOM + 1 }, (_, line) => {
    const row = line >> 1;
    if (line % 2 === 0) return `+${each(ROOM, (x) => `${edge(row * ROOM + x, "---", "###")}+`)}`;
    return each(
      ROOM + 1,
      (x) => edge(ACROSS + row * (ROOM + 1) + x, "|", "#") + (x < ROOM ? square(row * ROOM + x) : ""),
    ).trimEnd();
  });
  return [`room id=${id} pair=${pair} turn=${clockwise ? "cw" : "ccw"} set=${set} standing=U`, ...drawing];
}

/** Twins, side by side. */
export const pairsOf = (rooms: RoomEntry[]): RoomEntry[][] =>
  rooms.flatMap((_, i) => (i % 2 === 0 ? [rooms.slice(i, i + 2)] : []));

const ROOM_LINES = 2 * ROOM + 2;

/** The files with some twins redrawn where they stand, or added if there were none, or taken out if none is drawn. Comments stay. */
export function withPair(files: OwnFile[], { rooms }: Inventory, old: RoomEntry[], drawn: RoomView[]): OwnFile[] {
  const name =
    old[0]?.file ??
    rooms.find(({ file }) => file)?.file ??
    (files.some((file) => file.name === "rooms.txt") ? "rooms-2.txt" : "rooms.txt");
  const lines =
    files
      .find((file) => file.name === name)
      ?.text.trimEnd()
      .split("\n") ?? [];
  if (drawn.length === 0 && rooms.filter(({ file }) => file === name).length === old.length) {
    return files.filter((file) => file.name !== name);
  }
  for (const { line = 1, room } of old.toSorted((a, b) => (b.line ?? 0) - (a.line ?? 0))) {
    lines.splice(line - 1, ROOM_LINES, ...drawn.filter(({ clockwise }) => clockwise === room.clockwise).flatMap(roomLines));
  }
  if (old.length === 0) lines.push(...drawn.flatMap((room) => ["", ...roomLines(room)]));
  return withFile(files, { name, text: `${lines.join("\n").replace(/^\n+/, "")}\n` });
}
