import type { VNode } from "preact";
import type { RoomView, Terrain } from "../types";
import { signs, terrainEmblems } from "./emblems";
import { UNIT } from "./geometry";

const MIDDLE = UNIT / 2;

/** The SVG gradients and patterns that every room uses. */
export function Paints(): VNode {
  return (
    <svg class="tw-paints" aria-hidden="true">
      <defs>
        <radialGradient id="tw-torchlight">
          <stop offset="0" stop-color="#ffb45c" stop-opacity="0.26" />
          <stop offset="0.75" stop-color="#ff8a2a" stop-opacity="0.02" />
          <stop offset="1" stop-color="#000" stop-opacity="0.16" />
        </radialGradient>
        <radialGradient id="tw-depth">
          <stop offset="0.55" stop-color="#000" />
          <stop offset="1" stop-color="#211811" />
        </radialGradient>
        <radialGradient id="tw-molten">
          <stop offset="0" stop-color="#ffc23d" />
          <stop offset="1" stop-color="#d8400f" />
        </radialGradient>
      </defs>
    </svg>
  );
}

/** A silhouette in the middle of a square. It stays upright however the room lies. */
function Emblem({ path, size, fill }: { path?: string; size: number; fill: string }): VNode {
  return (
    <g transform={`translate(${MIDDLE} ${MIDDLE})`}>
      <g class="tw-level">
        <path d={path} fill={fill} transform={`scale(${size / 512}) translate(-256 -256)`} />
      </g>
    </g>
  );
}

const Fill = ({ fill }: { fill: string }) => <rect width={UNIT} height={UNIT} fill={fill} />;

const Plinth = ({ fill }: { fill: string }) => (
  <rect x="5" y="5" width="50" height="50" rx="9" fill={fill} stroke="#0e0a07" stroke-width="2" />
);

const Water = () => (
  <>
    <Fill fill="#1f6796" />
    <path
      d="M4 15q7-6 13 0t13 0 13 0 13 0M4 32q7 6 13 0t13 0 13 0 13 0M4 48q7-6 13 0t13 0 13 0 13 0"
      fill="none"
      stroke="#8fd3f4"
      stroke-opacity="0.6"
      stroke-width="2"
    />
  </>
);

const Lava = () => (
  <>
    <Fill fill="url(#tw-molten)" />
    <path
      d="M0 0h20l-6 11-14 5zM38 0h22v13l-15-2zM60 36v24H44l3-15zM0 42l15 4 6 14H0zM24 24l11-3 4 10-10 6z"
      fill="#5d1a09"
      fill-opacity="0.75"
    />
  </>
);

const Planks = ({ upright }: { upright?: boolean }) => (
  <g transform={upright ? `rotate(90 ${MIDDLE} ${MIDDLE})` : undefined}>
    <rect y="13" width={UNIT} height="34" fill="#9a6b37" />
    <path d="M10 13v34M20 13v34M30 13v34M40 13v34M50 13v34" stroke="#4a2c10" stroke-width="1.5" />
    <path d="M0 13h60M0 47h60" stroke="#33200c" stroke-width="4" />
  </g>
);

const pairPaints = ["#f0c25e", "#7fd6c8", "#e8a0d8", "#b7d36b", "#f59e6b", "#a9b4ff"];

/** Twins share a colour, as well as a number. */
export const pairPaint = (pair: number): string => pairPaints[(pair - 1) % pairPaints.length] ?? "";

function Gear({ room }: { room: RoomView }): VNode {
  return (
    <>
      <circle cx={MIDDLE} cy={MIDDLE} r="27" fill="#241a11" />
      <g transform={room.clockwise ? undefined : `translate(${UNIT}) scale(-1 1)`} fill={pairPaint(room.pair)}>
        <path d="M11 45A24.500 24.500 0 1 1 52 40" fill="none" stroke={pairPaint(room.pair)} stroke-width="3.500" />
        <path d="M45 35l14 6-14 10z" />
      </g>
      <Emblem path={signs.gear} size={40} fill="#8d7654" />
      <circle cx={MIDDLE} cy={MIDDLE} r="11" fill="#241a11" />
      <g transform={`translate(${MIDDLE} ${MIDDLE})`}>
        <text class="tw-level" y="6" fill={pairPaint(room.pair)} font-size="18" font-weight="700" text-anchor="middle">
          {room.pair}
        </text>
      </g>
    </>
  );
}

/** What lies on one square, over the paving. */
export function TerrainArt({ terrain, room, upright }: { terrain: Terrain; room?: RoomView; upright?: boolean }): VNode | null {
  const emblem = (fill: string, size = 42) => <Emblem path={terrainEmblems[terrain]} size={size} fill={fill} />;
  const over = (ground: VNode, above: VNode) => (
    <>
      {ground}
      {above}
    </>
  );
  switch (terrain) {
    case "gear":
      return room ? <Gear room={room} /> : null;
    case "pit":
      return over(
        <rect x="5" y="5" width="50" height="50" rx="5" fill="url(#tw-depth)" stroke="#2c2118" stroke-width="3" />,
        <path d="M15 26l3-11 3 11zM36 22l3-10 3 10zM26 38l3-11 3 11zM13 49l3-10 3 10zM40 47l3-11 3 11z" fill="#8a8378" />,
      );
    case "crevasse":
      return over(
        <path
          d="M0 7l9-5 10 6 11-7 12 6 9-5 9 6-4 13 4 11-5 10 5 11-10 6-9-6-11 7-11-6-10 5-9-7 5-11-5-10 5-12z"
          fill="#08060e"
        />,
        <path d="M10 30l10-6 8 9 10-10 12 8" fill="none" stroke="#3d3358" stroke-width="2.500" />,
      );
    case "water":
      return <Water />;
    case "lava":
      return <Lava />;
    case "water-bridge":
      return over(<Water />, <Planks upright={upright} />);
    case "lava-bridge":
      return over(<Lava />, <Planks upright={upright} />);
    case "stairs":
      return (
        <>
          {["#a39177", "#8b7a63", "#73644f", "#5c4f3e", "#463b2e"].map((fill, i) => (
            <rect key={fill} x="3" y={i * 12} width="54" height="12" fill={fill} stroke="#241b13" stroke-width="1.500" />
          ))}
        </>
      );
    case "mist":
      return over(<Fill fill="#b9c7d1cc" />, emblem("#f4f9fc", 48));
    case "pentacle":
      return over(<Fill fill="#46256b" />, emblem("#e2bcff", 46));
    case "falling-rocks":
      return over(<Fill fill="#5a2a1c" />, emblem("#f0c9a0", 46));
    case "fountain":
      return over(<Plinth fill="#14606a" />, emblem("#b5fbff"));
    case "pedestal":
      return over(<Plinth fill="#3b3f4a" />, emblem("#ece6d8"));
    case "library":
      return over(<Plinth fill="#4a2a12" />, emblem("#eec27f"));
    case "artifact":
      return over(<Plinth fill="#182238" />, emblem("#9fc4ff"));
    case "rubble":
      return over(<Plinth fill="#38322c" />, emblem("#cfc4b2", 46));
    default:
      return null;
  }
}
