import type { VNode } from "preact";
import { signed } from "../../../kit/board/cards";
import type { Cell, Link } from "../types";

type Point = [x: number, y: number];

/** How far from a card's centre a line stops, so that it leaves the picture clear. A cell is 100 wide. */
const CLEAR = 30;

const centre = (cell: Cell): Point => [(cell.charCodeAt(0) - 97) * 100 + 50, Number(cell[1]) * 100 - 50];

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  return [x + Math.sign(toX - x) * distance, y + Math.sign(toY - y) * distance];
}

const styleOf = ({ kind, points }: Link) => (kind === "harmony" && points < 0 ? "discord" : kind);

/** Each kind of line has its own lane, so that those that share a portal stay apart. */
const lanes = { harmony: 0, discord: 8, war: -8, taming: 16 };

function line(link: Link): string {
  const points = link.path.map(centre);
  const lane = points.length > 2 ? lanes[styleOf(link)] : 0;
  const last = points.length - 1;
  const trimmed = points.map((point, i) =>
    i === 0 || i === last ? towards(point, points[i === 0 ? 1 : last - 1] ?? point, CLEAR) : point,
  );
  return trimmed.map(([x, y]) => `${x + lane},${y + lane}`).join(" ");
}

/** The points of the links that leave a card by each edge, added up. */
function labels(links: Link[]): { at: Point; points: number }[] {
  const byEdge = new Map<string, { at: Point; points: number }>();
  for (const { path, points } of links) {
    const [from, next] = path;
    if (!from || !next || points === 0) continue;
    const label = byEdge.get(from + next) ?? { at: towards(centre(from), centre(next), 50), points: 0 };
    byEdge.set(from + next, { ...label, points: label.points + points });
  }
  return [...byEdge.values()];
}

/** The lines of harmony, war and taming over a kingdom, through its portals too. */
export function Links({ links, fresh = [] }: { links: Link[]; fresh?: Link[] }): VNode {
  const all = [...links, ...fresh];
  return (
    <svg class="dk-links" viewBox="0 0 400 400" aria-hidden="true">
      {all.map((link, i) => (
        <polyline key={i} class={i < links.length ? "dk-halo" : "dk-halo dk-fresh"} points={line(link)} />
      ))}
      {all.map((link, i) => (
        <polyline key={i} class={`dk-line dk-line-${styleOf(link)}`} points={line(link)} />
      ))}
      {labels(all).map(({ at: [x, y], points }) => (
        <g key={`${x} ${y}`} class={`dk-label ${points < 0 ? "dk-label-loss" : ""}`} transform={`translate(${x} ${y})`}>
          <circle r={10.5} />
          <text y={4.5}>{signed(points)}</text>
        </g>
      ))}
    </svg>
  );
}
