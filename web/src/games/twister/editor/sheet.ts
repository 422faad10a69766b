// A scenario being edited, and its text.
import { unused } from "../../../kit/box";
import { catalog, kindOf, ownerOf } from "../catalog";
import { type Box, offsets, pointOf, ROOM, squareAt, turned } from "../pieces/geometry";
import type { Kind, Slot, Square, Token } from "../types";
import type { BoardPlan, Inventory, Placed, Plot, Sheet, Side } from "./types";

export function boardOf({ boards }: Inventory, players: number): BoardPlan {
  return boards.find((board) => board.players === players) ?? { players, target: 0, slots: [], lines: [], dots: [] };
}

export function areaOf(board: BoardPlan, slot: Slot): Box {
  return { ...pointOf(board.slots.find((plan) => plan.slot === slot)?.corner ?? ""), width: ROOM, height: ROOM };
}

function slotOf(board: BoardPlan, square: Square): Slot | undefined {
  const { x, y } = pointOf(square);
  return board.slots.find(({ corner }) => {
    const from = pointOf(corner);
    return x >= from.x && x < from.x + ROOM && y >= from.y && y < from.y + ROOM;
  })?.slot;
}

/** A seat’s starting line, which runs only along rooms. With none beside it, it is given whole, so that it can be marked as wrong. */
export function lineOf({ rooms }: Sheet, board: BoardPlan, seat: number): Square[] {
  const whole = board.lines[seat] ?? [];
  const along = whole.filter((square) => {
    const { x, y } = pointOf(square);
    return Object.values(offsets).some((by) =>
      rooms.some(({ slot }) => slot === slotOf(board, squareAt({ x: x + by.x, y: y + by.y }))),
    );
  });
  return along.length > 0 ? along : whole;
}

const tokenOf = (seat: number, kind: Kind) => `${catalog.colours[seat]}-${kind}` as Token;

const liesIn = (board: BoardPlan, { slot, square }: Placed) => slot ?? (square ? slotOf(board, square) : undefined);

/** The scenario for another number of players. What the new board has no place for is dropped, and its new slots are filled. */
export function withPlayers(sheet: Sheet, players: number, inventory: Inventory): Sheet {
  const [before, board] = [boardOf(inventory, sheet.sides.length), boardOf(inventory, players)];
  const has = ({ slots }: BoardPlan, wanted?: Slot) => slots.some(({ slot }) => slot === wanted);
  const kept = sheet.rooms.filter(({ slot }) => has(board, slot));
  const spare = inventory.rooms.filter(({ room }) => !kept.some((plot) => plot.room === room.id));
  const added = board.slots
    .filter(({ slot }) => !has(before, slot))
    .map(({ slot }, i): Plot => ({ slot, room: spare[i]?.room.id ?? "", turns: 0, lie: "shuffled" }));
  const usual: Side = {
    army: sheet.sides[0]?.army ?? catalog.armies[0]?.kinds ?? [],
    handicap: { action: [], combat: [], jumps: 0 },
  };
  const stays = (placed: Placed) =>
    ownerOf(placed.token) < players &&
    (has(board, liesIn(before, placed)) || board.lines[ownerOf(placed.token)]?.includes(placed.square ?? ""));
  return {
    ...sheet,
    target: sheet.target === before.target ? board.target : sheet.target,
    first: sheet.first < players ? sheet.first : -1,
    rooms: [...kept, ...added],
    sides: Array.from({ length: players }, (_, seat) => sheet.sides[seat] ?? usual),
    placed: sheet.placed.filter(stays),
  };
}

export function blankSheet(inventory: Inventory): Sheet {
  const about = { id: "", name: { en: "", fr: "" }, note: { en: "", fr: "" }, house: false };
  return withPlayers({ about, file: "", target: 0, first: -1, rooms: [], sides: [], placed: [] }, 2, inventory);
}

/** The scenario with a slot’s room changed or taken out. Its tokens turn with it, and go under it if it is turned face down. */
export function withPlot(sheet: Sheet, board: BoardPlan, slot: Slot, plot: Plot | undefined): Sheet {
  const old = sheet.rooms.find((other) => other.slot === slot);
  const corner = areaOf(board, slot);
  const follow = (placed: Placed): Placed[] => {
    if (liesIn(board, placed) !== slot) return [placed];
    if (plot && plot.lie !== "up") return [{ token: placed.token, slot }];
    if (!plot || !placed.square) return [];
    const { x, y } = pointOf(placed.square);
    const to = turned({ x: x - corner.x, y: y - corner.y }, (plot.turns - (old?.turns ?? 0) + 4) % 4);
    return [{ ...placed, square: squareAt({ x: corner.x + to.x, y: corner.y + to.y }) }];
  };
  // A room that lay elsewhere trades places with the one that lay here.
  const traded = sheet.rooms.find((other) => other !== old && other.room === plot?.room);
  const rooms = sheet.rooms
    .filter((other) => other !== old)
    .map((other) => (other === traded && old ? { ...other, room: old.room } : other));
  const changed = { ...sheet, rooms: plot ? [...rooms, plot] : rooms, placed: sheet.placed.flatMap(follow) };
  const lines = board.lines.flatMap((_, seat) => lineOf(changed, board, seat));
  changed.placed = changed.placed.filter((placed) => liesIn(board, placed) || lines.includes(placed.square ?? ""));
  return traded && !old ? withPlot(changed, board, traded.slot, undefined) : changed;
}

/** Each token of a seat’s army, with where it is placed, if it is. */
export function armyOf(sheet: Sheet, seat: number): { token: Token; placed?: Placed }[] {
  const army = sheet.sides[seat]?.army ?? [];
  return army.map((kind, i) => {
    const token = tokenOf(seat, kind);
    const copy = army.slice(0, i).filter((other) => other === kind).length;
    return { token, placed: sheet.placed.filter((placed) => placed.token === token)[copy] };
  });
}

/** The scenario with a seat changed. Tokens that left its army leave the board. */
export function withSide(sheet: Sheet, seat: number, side: Side): Sheet {
  const order = catalog.kinds.map(({ id }) => id);
  const army = side.army.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  const changed = { ...sheet, sides: sheet.sides.with(seat, { ...side, army }) };
  const enlisted = armyOf(changed, seat).map(({ placed }) => placed);
  return { ...changed, placed: sheet.placed.filter((placed) => ownerOf(placed.token) !== seat || enlisted.includes(placed)) };
}

/** An id that reads like the name, and that no other scenario has. */
export function idFor(name: string, { scenarios }: Inventory): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-").slice(0, 36).replace(/-$/, "") ?? "scenario";
  return unused(stem, (id) => id === "none" || scenarios.some(({ about }) => about.id === id));
}

export function sheetText({ about, target, first, rooms, sides, placed }: Sheet, board: BoardPlan): string {
  const prose = (keyword: string, { en, fr }: { en: string; fr: string }) =>
    (en === fr
      ? [[keyword, en]]
      : [
          [`${keyword} en`, en],
          [`${keyword} fr`, fr],
        ]
    )
      .map(([key, text = ""]) => [key, text.replace(/[\r\n]+/g, " ").trim()])
      .flatMap(([key, text]) => (text ? `${key}: ${text}` : []));
  const plotText = (plot?: Plot) =>
    !plot
      ? "none"
      : plot.lie === "shuffled"
        ? `${plot.room} shuffled`
        : `${plot.room}${plot.turns ? ` turns ${plot.turns}` : ""} face ${plot.lie}`;
  const handicap = ({ handicap: { action, combat, jumps } }: Side, seat: number) => {
    const parts = Object.entries({ combat, action, jump: jumps ? [jumps] : [] }).filter(([, cards]) => cards.length > 0);
    return parts.length > 0
      ? `handicap ${catalog.colours[seat]}: ${parts.map(([sort, cards]) => `${sort} ${cards.join(" ")}`).join(", ")}`
      : [];
  };
  const paragraphs = [
    [
      `scenario: ${about.id}`,
      ...prose("name", about.name),
      ...prose("note", about.note),
      `players: ${sides.length}`,
      `target: ${target}`,
      `first: ${catalog.colours[first] ?? "random"}`,
    ],
    board.slots.map(({ slot }) => `room ${slot}: ${plotText(rooms.find((plot) => plot.slot === slot))}`),
    [...sides.map(({ army }, seat) => `army ${catalog.colours[seat]}: ${army.join(", ")}`), ...sides.flatMap(handicap)],
    placed.map(({ token, square, slot }) => `place ${catalog.colours[ownerOf(token)]} ${kindOf(token)}: ${square ?? slot}`),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
