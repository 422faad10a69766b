import "./reference.css";
import type { VNode } from "preact";
import { inBoth, listOf } from "../../kit/i18n/i18n";
import type { Chapter, Group, Reference } from "../../kit/reference";
import { Sized, Then } from "../../kit/ui/entries";
import { Icon } from "../../kit/ui/icon";
import { catalog, kindName, terrainName } from "./catalog";
import { t } from "./messages/help";
import { t as rulings } from "./messages/ruling";
import { Pips } from "./pieces/cards";
import { componentGroups, SquareArt } from "./pieces/components";
import { signs } from "./pieces/emblems";
import { roomNotes } from "./pieces/explain";
import { RoomArt } from "./pieces/room";
import { Paints } from "./pieces/terrain";
import { KindArt, TokenBack } from "./pieces/token";
import type { Kind, Terrain } from "./types";

/** A row of squares, each with any token that stands on it. */
const strip = (...squares: [terrain: Terrain, kind?: Kind, seat?: number][]) => (
  <span class="tw-strip">
    {squares.map(([terrain, kind, seat = 0], i) => (
      <SquareArt key={i} terrain={terrain}>
        {kind && <KindArt kind={kind} seat={seat} />}
      </SquareArt>
    ))}
  </span>
);

const room = (turns = 0) => <Sized width={7.5}>{catalog.rooms[0] && <RoomArt room={catalog.rooms[0]} turns={turns} />}</Sized>;

const card = (kind: "action" | "combat", value: number, key = value): VNode => (
  <span key={key} class={`tw-plate-card tw-card-${kind}`}>
    <b>{kind === "combat" ? `+${value}` : value}</b>
    {kind === "action" && <Pips lit={value} />}
  </span>
);

const sign = (path: string) => <Icon path={path} class="tw-plate-sign" />;

// biome-ignore format: a point and its picture to a line
const guide = (): Chapter[] => [
  { title: t("goal"), points: [
    [t("point.win"), <>{strip(["floor", "goblin"], ["floor"], ["line"])}<Then />{sign(signs.exit)}</>],
    [
      t("point.setup"),
      <>{strip(["line", "warrior", 1], ["line", "thief", 1])}
        <span class="tw-plate-hidden"><TokenBack seat={0} /><TokenBack seat={1} /></span></>,
    ],
    [`${t("point.turn")} ${t("point.opening")}`, catalog.cards.action.map((value) => card("action", value))],
  ] },
  { title: t("actions"), points: [
    [t("point.move"), strip(["floor", "warrior"], ["floor"], ["floor", "cleric"], ["floor"], ["floor", "troll", 1])],
    [t("point.load"), strip(["floor", "thief"], ["floor"], ["floor", "treasure", 1], ["floor"])],
    [t("point.reveal"), <><span class="tw-plate-hidden"><TokenBack seat={0} /><TokenBack seat={1} /></span><Then />{room()}</>],
    [t("point.rotate"), <>{room()}{sign(signs.clockwise)}{room(1)}</>],
    [t("point.jump"), <>{sign(signs.jump)}{strip(["floor", "warrior"], ["pit"], ["floor"])}</>],
    [t("point.ability"), <><KindArt kind="fireball-wand" seat={0} />{strip(["floor", "wizard"], ["floor"], ["floor", "troll", 1])}</>],
  ] },
  { title: t("combat"), points: [
    [t("point.attack"), strip(["floor", "warrior"], ["floor", "troll", 1], ["floor", "thief"])],
    [t("point.cards"), catalog.cards.combat.map((value, i) => card("combat", value, i))],
    [t("point.wounds"), <><KindArt kind="goblin" seat={1} /><Then />{sign(signs.wound)}<Then />{sign(signs.death)}</>],
  ] },
  { title: t("board"), points: [[t("point.tap")], [t("point.edit")], [t("point.zoom")]] },
];

const groups = (): Group[] => [
  ...componentGroups(
    catalog.kinds.map(({ id }) => id),
    catalog.terrains.map(({ id }) => id),
  ),
  {
    title: t("armies"),
    shape: "square",
    entries: catalog.armies.map(({ id, name, kinds }) => ({
      id,
      name,
      house: id === "arcana",
      notes: [`${listOf(kinds.map(kindName))}.`],
      art: kinds[0] && <KindArt kind={kinds[0]} seat={1} />,
    })),
  },
  {
    title: t("rooms"),
    shape: "tall",
    entries: catalog.rooms.map((drawn) => ({
      id: drawn.id,
      name: inBoth(t, "room", { id: drawn.id }),
      house: drawn.standing === "house",
      notes: [
        ...roomNotes(drawn),
        `${listOf([...new Set(drawn.squares)].filter((terrain) => terrain !== "floor").map(terrainName))}.`,
      ],
      art: <RoomArt room={drawn} />,
    })),
  },
];

export const reference = (): Reference => ({
  theme: "twister tw-vault",
  svgDefs: <Paints />,
  guide: guide(),
  groups: groups(),
  houseContent: [t("own.rooms"), t("own.army"), t("own.scenarios")],
  rulings: rulings.messages,
});
