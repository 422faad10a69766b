// Characters, objects and terrains as entries of a list, for the reference and the player aid.
import "./components.css";
import type { VNode } from "preact";
import { inBoth } from "../../../kit/i18n/i18n";
import type { Entry, Group } from "../../../kit/reference";
import { catalog } from "../catalog";
import { t as card } from "../messages/card";
import { t } from "../messages/help";
import type { Barrier, Kind, RoomView, Terrain } from "../types";
import { kindNotes, terrainNote } from "./explain";
import { ROOM } from "./geometry";
import { RoomArt } from "./room";
import { KindArt } from "./token";

/** The middle square of a room, and its north edge. */
const MIDDLE = 12;

/** One square, cut out of a room that has nothing else. */
export function SquareArt({
  terrain = "floor",
  barrier,
  children,
}: {
  terrain?: Terrain;
  barrier?: Barrier;
  children?: VNode;
}): VNode {
  const room: RoomView = {
    id: "sample",
    pair: 1,
    clockwise: true,
    set: "",
    standing: "published",
    squares: Array.from({ length: ROOM * ROOM }, (_, cell) => (cell === MIDDLE ? terrain : "floor")),
    edges: barrier ? Array.from({ length: MIDDLE + 1 }, (_, edge) => (edge === MIDDLE ? barrier : "none")) : [],
    upright: [],
  };
  return (
    <span class={`tw-sample ${barrier ? "tw-sample-edge" : ""} ${terrain === "line" ? "tw-sample-line" : ""}`}>
      {terrain !== "line" && <RoomArt room={room} />}
      {children}
    </span>
  );
}

const barrierEntry = (barrier: "closed" | "open" | "broken" | "broken-wall"): Entry => ({
  id: barrier,
  name: inBoth(card, `barrier.${barrier}`),
  notes: [card(`barrier.${barrier}.note`)],
  art: <SquareArt barrier={barrier} />,
});

/** The characters, the objects and the terrains among these. */
export function componentGroups(kinds: Kind[], terrains: Terrain[]): Group[] {
  const tokens = (character: boolean): Entry[] =>
    catalog.kinds
      .filter((face) => face.character === character && kinds.includes(face.id))
      .map(({ id, name }) => ({ id, name, notes: kindNotes(id), art: <KindArt kind={id} seat={0} /> }));
  const squares = catalog.terrains
    .filter(({ id }) => terrains.includes(id))
    .map(({ id, name }) => ({ id, name, notes: [terrainNote(id)], art: <SquareArt terrain={id} /> }));
  const edges = [
    { id: "wall", name: inBoth(t, "wall"), notes: [t("wall.note")], art: <SquareArt barrier="wall" /> },
    barrierEntry("closed"),
    barrierEntry("open"),
    ...(kinds.includes("warrior") ? [barrierEntry("broken")] : []),
    ...(kinds.includes("golem") ? [barrierEntry("broken-wall")] : []),
  ];
  return [
    { title: t("characters"), shape: "square", entries: tokens(true) },
    { title: t("objects"), shape: "square", entries: tokens(false) },
    { title: t("terrains"), shape: "square", entries: [...squares, ...edges] },
  ];
}
