import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoxProps, FileError } from "../../../kit/box";
import { captionsOf } from "../../../kit/i18n/i18n";
import { Choice } from "../../../kit/ui/choice";
import { RemoveButton, SaveBar, useDraft, useFileCheck } from "../../../kit/ui/editor";
import { Icon } from "../../../kit/ui/icon";
import { Stepper } from "../../../kit/ui/stepper";
import { terrainName } from "../catalog";
import { signs } from "../pieces/emblems";
import { cellPoint, edgeLine, ROOM, UNIT } from "../pieces/geometry";
import { RoomArt } from "../pieces/room";
import { Paints, TerrainArt } from "../pieces/terrain";
import type { RoomView } from "../types";
import { blankRoom, isBlank, onEdges, paints, type Tool, tapped, withPair } from "./drawing";
import { t } from "./messages";
import { sentence, type Tap, TapGrid } from "./taps";
import type { Inventory } from "./types";

const HIGHEST_PAIR = 999;
const sets = ["mine", "dragons", "multi", "elements"];
const tools: Tool[] = ["wall", "closed", ...paints];
const toolName = (tool: Tool): string => (onEdges(tool) ? t(`edge.${tool}`) : terrainName(tool));

/** A square-sized box of the room, in hundredths of its side. */
const over = (x: number, y: number) => ({ left: `${(100 * x) / ROOM}%`, top: `${(100 * y) / ROOM}%` });

/** An edge takes the taps that are nearer to it than to any other: a diamond, as wide as a square. */
function edgeTaps(room: RoomView, onTap: (edge: number) => void): Tap[] {
  return room.edges.map((barrier, edge) => {
    const { x, y, upright } = edgeLine(edge);
    const side = upright ? (x === ROOM ? "east" : "west") : y === ROOM ? "south" : "north";
    const what = t(barrier === "wall" || barrier === "closed" ? `edge.${barrier}` : "edge.none");
    return {
      key: edge,
      label: t("edge", { row: Math.min(y + 1, ROOM), column: Math.min(x + 1, ROOM), side, what }),
      class: `tw-edge ${upright ? "tw-edge-upright" : ""} ${barrier === "none" ? "tw-edge-open" : ""}`,
      style: upright ? over(x - 0.5, y) : over(x, y - 0.5),
      onTap: () => onTap(edge),
    };
  });
}

function squareTaps(room: RoomView, onTap: (cell: number) => void): Tap[] {
  return room.squares.map((terrain, cell) => {
    const { x, y } = cellPoint(cell);
    return {
      key: cell,
      label: t("square", { row: y + 1, column: x + 1, what: terrainName(terrain) }),
      style: over(x, y),
      onTap: () => onTap(cell),
    };
  });
}

/** Outlines the squares and edges that an error names, or else the whole room. */
function ErrorMarks({ fileError }: { fileError: FileError }): VNode {
  const [cells = [], edges = []] = [fileError.args.cells, fileError.args.edges].map((list) =>
    Array.isArray(list) ? list.map(Number) : [],
  );
  const boxes = [
    ...cells.map((cell) => ({ ...cellPoint(cell), width: 1, height: 1 })),
    ...edges
      .map(edgeLine)
      .map(({ x, y, upright }) =>
        upright ? { x: x - 0.16, y, width: 0.32, height: 1 } : { x, y: y - 0.16, width: 1, height: 0.32 },
      ),
  ];
  return (
    <svg class="tw-error-marks" viewBox={`0 0 ${ROOM} ${ROOM}`} aria-hidden="true">
      {(boxes.length > 0 ? boxes : [{ x: 0, y: 0, width: ROOM, height: ROOM }]).map((box, i) => (
        <rect key={i} {...box} rx="0.1" />
      ))}
    </svg>
  );
}

function Swatch({ tool, room }: { tool: Tool; room: RoomView }): VNode {
  return (
    <svg viewBox={`0 0 ${UNIT} ${UNIT}`} aria-hidden="true">
      <rect width={UNIT} height={UNIT} fill="#6b5c4a" />
      {onEdges(tool) ? (
        <>
          <path d="M0 30h60" stroke="#1a120b" stroke-width="16" />
          <path
            d="M0 30h60"
            stroke={tool === "wall" ? "#eadbb8" : "#ff9d2e"}
            stroke-width="11"
            stroke-dasharray={tool === "wall" ? "19 1.500" : "5 4"}
          />
          {tool === "closed" && <path d="M0 30h60" stroke="#ff9d2e" stroke-width="3" />}
        </>
      ) : (
        <TerrainArt terrain={tool} room={room} />
      )}
    </svg>
  );
}

function firstFreePair({ rooms }: Inventory): number {
  let pair = 1;
  while (rooms.some(({ room }) => room.pair === pair)) pair++;
  return pair;
}

/** Draws two twin rooms. With no pair of that number in the box, they are new. */
export function PairEditor({ pair, files, inventory, read, save, open }: BoxProps<Inventory> & { pair: number }): VNode {
  const old = inventory.rooms.filter(({ room, file }) => file && room.pair === pair);
  const blank = [true, false].map((clockwise) => blankRoom(firstFreePair(inventory), clockwise));
  const draft = useDraft(`twister.pair.${pair}`, old.length > 0 ? old.map(({ room }) => room) : blank);
  const [shown, setShown] = useState(0);
  const [tool, setTool] = useState<Tool>("wall");
  const twins = draft.value;
  const room = twins[shown] ?? blankRoom(pair, true);
  const changed = withPair(files, inventory, old, twins);
  const { fileError } = useFileCheck(changed, read);
  const inError = fileError && fileError.code !== "duplicate" ? twins.findIndex(({ id }) => id === fileError.args.room) : -1;

  const tap = (at: number) => draft.set(twins.with(shown, tapped(room, tool, at)));
  const renumber = (number: number) =>
    draft.set(
      twins.map((twin, i) => ({
        ...twin,
        pair: number,
        id: (number === pair && old[i]?.room.id) || blankRoom(number, twin.clockwise).id,
      })),
      "pair",
    );
  const twinName = (i: number) => t(twins[i]?.clockwise ? "twin.cw" : "twin.ccw");
  const errorMessage =
    fileError &&
    (inError >= 0
      ? t("fault.in", { place: twinName(inError), cause: fileError.text })
      : fileError.code === "duplicate"
        ? t("pair.taken")
        : t("fault.in", { place: fileError.file, cause: fileError.text }));
  return (
    <>
      <Paints />
      <h1>{t("pair", { pair: room.pair })}</h1>
      <div class="workbench">
        <div class="tw-easel inlay tw-vault">
          <div class="tw-twins">
            {twins.map((twin, i) => (
              <button
                key={i}
                type="button"
                aria-pressed={i === shown}
                class={i === inError ? "tw-in-error" : undefined}
                onClick={() => setShown(i)}
              >
                <RoomArt room={twin} />
                <span>
                  <Icon path={twin.clockwise ? signs.clockwise : signs.anticlockwise} /> {twinName(i)}
                  {i !== shown && isBlank(twin) && <small>{t("twin.blank")}</small>}
                </span>
              </button>
            ))}
          </div>
          <div class="tw-canvas">
            <RoomArt room={room} />
            {fileError && inError === shown && <ErrorMarks fileError={fileError} />}
            <TapGrid class="tw-taps" label={twinName(shown)} taps={onEdges(tool) ? edgeTaps(room, tap) : squareTaps(room, tap)} />
          </div>
        </div>
        <div class="fields">
          <div class="tw-tools">
            <TapGrid
              class="tw-palette"
              label={t("tools")}
              taps={tools.map((candidate) => ({
                key: candidate,
                label: toolName(candidate),
                pressed: candidate === tool,
                content: <Swatch tool={candidate} room={room} />,
                onTap: () => setTool(candidate),
              }))}
            />
            <p class="note" aria-live="polite">
              <b>{toolName(tool)}.</b> {captionsOf(t)(`tool.${tool}`).title || t("tool.square")}
            </p>
          </div>
          <Stepper label={t("pair.number")} value={room.pair} least={1} most={HIGHEST_PAIR} onChange={renumber} />
          <Choice
            caption={{ title: t("set") }}
            values={[...new Set([...sets, ...old.map((entry) => entry.room.set)])]}
            value={room.set}
            text={(set) => ({
              title: captionsOf(t)(`set.${set}`).title || set,
              note: t(inventory.rooms.some(({ room, file }) => !file && room.set === set) ? "set.printed" : "set.own"),
            })}
            onChange={(set) => draft.set(twins.map((twin) => ({ ...twin, set })))}
          />
          {old.length > 0 && <RemoveButton label={t("pair.remove")} remove={() => save(withPair(files, inventory, old, []))} />}
        </div>
      </div>
      <SaveBar draft={draft} fileError={errorMessage && sentence(errorMessage)} save={() => save(changed)} close={open} />
    </>
  );
}
