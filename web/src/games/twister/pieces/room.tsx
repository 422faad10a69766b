import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Barrier, RoomView } from "../types";
import { cellPoint, edgeLine, ROOM, UNIT } from "./geometry";
import { TerrainArt } from "./terrain";

const SIDE = ROOM * UNIT;
/** A border wall stands inside its own room, so that a double wall shows as two. */
const INSET = 4;

const stones = ["#6b5c4a", "#655746", "#70614e", "#625443", "#6d5d49"];
const coldStones = ["#4d5568", "#485062", "#525a6e", "#454d5f", "#4f586b"];

/** These are drawn from the corner of a square. */
const STONE = "m5 1h50a4 4 0 0 1 4 4v50a4 4 0 0 1-4 4h-50a4 4 0 0 1-4-4v-50a4 4 0 0 1 4-4z";
const cracks = ["m8 50l9-8 7 2 6-7", "m52 9l-8 7 1 9", "m14 12l7 3m19 31l6-3"];

/** Traces parts of the edges that have one of these barriers. Each span is a start and an end, from 0 to 1. */
function trace(room: RoomView, wanted: Barrier[], spans: [number, number][]): string {
  const within = (n: number) => Math.min(Math.max(n * UNIT, INSET), SIDE - INSET);
  return room.edges
    .flatMap((barrier, edge) => {
      const { x, y, upright } = edgeLine(edge);
      const point = (along: number) => (upright ? `${within(x)} ${within(y + along)}` : `${within(x + along)} ${within(y)}`);
      return wanted.includes(barrier) ? spans.map(([from, to]) => `M${point(from)}L${point(to)}`) : [];
    })
    .join("");
}

function Barriers({ room }: { room: RoomView }): VNode {
  const ends = (length: number): [number, number][] => [
    [0, length],
    [1 - length, 1],
  ];
  const walls = trace(room, ["wall"], [[0, 1]]) + trace(room, ["broken-wall"], ends(0.1));
  const bars = trace(room, ["closed"], [[0.04, 0.96]]);
  return (
    <g fill="none">
      <path d={bars} stroke="#140d07" stroke-width="12" />
      <path d={bars} stroke="#ff9d2e" stroke-width="9" stroke-dasharray="4 3.300" />
      <path d={bars} stroke="#ff9d2e" stroke-width="2.500" />
      <path d={trace(room, ["open"], [[0.2, 0.8]])} stroke="#8fe6a0" stroke-width="3" stroke-dasharray="3 5.200" />
      <path d={trace(room, ["open", "broken"], ends(0.18))} stroke="#140d07" stroke-width="12" />
      <path d={trace(room, ["open"], ends(0.16))} stroke="#8fe6a0" stroke-width="8" />
      <path d={trace(room, ["broken"], ends(0.16))} stroke="#a5754a" stroke-width="8" stroke-dasharray="3 2" />
      <path
        d={trace(room, ["broken-wall"], [[0.24, 0.8]])}
        stroke="#b9a985"
        stroke-width="4"
        stroke-dasharray="0 10"
        stroke-linecap="round"
      />
      <path d={walls} stroke="#00000059" stroke-width="15" stroke-linecap="round" />
      <path d={walls} stroke="#1a120b" stroke-width="9" stroke-linecap="square" />
      <path d={walls} stroke="#eadbb8" stroke-width="6" stroke-linecap="square" />
      <path d={walls} stroke="#a8976f" stroke-width="6" stroke-dasharray="1 14" stroke-dashoffset="-7" />
    </g>
  );
}

/** The stones of a colour are one path, and so are the cracks: a browser keeps far less for that than for a shape in each square. */
function Paving({ room }: { room: RoomView }): VNode {
  const colours = room.squares.includes("artifact") ? coldStones : stones;
  const squares = room.squares.map((_, cell) => {
    const { x, y } = cellPoint(cell);
    return { start: `M${x * UNIT} ${y * UNIT}`, grain: (cell * 7 + y * 3 + room.pair) % 11 };
  });
  const outline = (shapeOf: (grain: number) => string | undefined) =>
    squares.map(({ start, grain }) => start + (shapeOf(grain) ?? "")).join("");
  return (
    <>
      <rect width={SIDE} height={SIDE} fill="#2b2219" />
      {colours.map((colour, i) => (
        <path key={colour} d={outline((grain) => (grain % colours.length === i ? STONE : undefined))} fill={colour} />
      ))}
      <path d={outline((grain) => cracks[grain])} fill="none" stroke="#0000002e" stroke-width="1.500" />
    </>
  );
}

/** A room as it lies after some clockwise quarter turns. */
export function RoomArt({ room, turns = 0 }: { room: RoomView; turns?: number }): VNode {
  const drawing = useMemo(
    () => (
      <>
        <Paving room={room} />
        {room.squares.map((terrain, cell) => {
          const { x, y } = cellPoint(cell);
          return (
            terrain !== "floor" && (
              <g key={cell} transform={`translate(${x * UNIT} ${y * UNIT})`}>
                <TerrainArt terrain={terrain} room={room} upright={room.upright.includes(cell)} />
              </g>
            )
          );
        })}
        <rect width={SIDE} height={SIDE} fill="url(#tw-torchlight)" />
        <Barriers room={room} />
      </>
    ),
    [room.id, room.squares.join(), room.edges.join()],
  );
  return (
    <svg class="tw-room" viewBox={`0 0 ${SIDE} ${SIDE}`} style={{ "--turns": `${turns * 90}deg` }} aria-hidden="true">
      {drawing}
    </svg>
  );
}
