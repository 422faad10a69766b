// Moves the pieces that an event names. It takes nothing from the step's own view but the room just revealed: on a shared
// device that view may be the next player's.

import { LONG_PAUSE, SHORT_PAUSE } from "../../../kit/board/motion";
import type { EventFrame } from "../../../kit/game";
import { isCharacter, ownerOf } from "../catalog";
import { drawnCell, drawnEdge, isIn, pointOf, squareAt, turnedSquare } from "../pieces/geometry";
import type { GameEvent, Piece, Slot, SlotView, Square, Token, View } from "../types";
import { TURN_TIME } from "./dungeon/effects";
import { SHOWDOWN_TIME } from "./showdown";

const STEP_TIME = 170;

function without(pieces: Piece[], tokens: Token[], square?: Square): Piece[] {
  return tokens.reduce((rest, token) => {
    const i = rest.findIndex((piece) => piece.token === token && (isCharacter(token) || piece.square === square));
    return i < 0 ? rest : rest.toSpliced(i, 1);
  }, pieces);
}

const whereIs = (view: View, token: Token): Square | undefined => view.pieces.find((piece) => piece.token === token)?.square;

function carried(view: View, mover: Token, load: Token[], square: Square): View {
  const rest = without(view.pieces, [mover, ...load], whereIs(view, mover));
  return {
    ...view,
    pieces: [...rest, ...view.pieces.filter((piece) => !rest.includes(piece)).map((piece) => ({ ...piece, square }))],
  };
}

const added = (view: View, token: Token, square: Square): View => ({ ...view, pieces: [...view.pieces, { token, square }] });
const removed = (view: View, tokens: Token[], square?: Square): View => ({
  ...view,
  pieces: without(view.pieces, tokens, square),
});

const changed = (view: View, token: Token, change: Partial<Piece>): View => ({
  ...view,
  pieces: view.pieces.map((piece) => (piece.token === token ? { ...piece, ...change } : piece)),
});

const scored = (view: View, seats: number[], points: number): View => ({
  ...view,
  players: view.players.map((player, seat) => (seats.includes(seat) ? { ...player, score: player.score + points } : player)),
});

const inSlots = (view: View, change: (slot: SlotView) => Partial<SlotView> | false): View => ({
  ...view,
  slots: view.slots.map((slot) => ({ ...slot, ...change(slot) })),
});

/** Sends everything that lies on a square elsewhere. */
function displaced(view: View, to: (square: Square) => Square): View {
  return {
    ...inSlots(view, ({ scrolls }) => ({ scrolls: scrolls.map(to) })),
    pieces: view.pieces.map((piece) => ({ ...piece, square: to(piece.square) })),
    illusions: view.illusions.map((illusion) => ({ ...illusion, square: to(illusion.square) })),
    dead_squares: [],
  };
}

function roomTurned(view: View, id: Slot, quarters: number): View {
  const room = view.slots.find(({ slot }) => slot === id);
  const moved = displaced(view, (square) => (room && isIn(room, square) ? turnedSquare(room, square, quarters) : square));
  return inSlots(moved, ({ slot, turns = 0 }) => slot === id && { turns: (turns + quarters) % 4 });
}

function roomsSwapped(view: View, ids: Slot[]): View {
  const [a, b] = view.slots.filter(({ slot }) => ids.includes(slot));
  if (!a || !b) return view;
  const shifted = (square: Square, from: SlotView, to: SlotView) => {
    const [at, start, end] = [pointOf(square), pointOf(from.corner), pointOf(to.corner)];
    return squareAt({ x: at.x - start.x + end.x, y: at.y - start.y + end.y });
  };
  const moved = displaced(view, (square) =>
    isIn(a, square) ? shifted(square, a, b) : isIn(b, square) ? shifted(square, b, a) : square,
  );
  const slots = moved.slots.map((here) => {
    const other = ids.includes(here.slot) && moved.slots.find(({ slot }) => slot !== here.slot && ids.includes(slot));
    return other ? { ...other, slot: here.slot, corner: here.corner, capacity: here.capacity } : here;
  });
  return { ...moved, slots };
}

function after(view: View, event: GameEvent, target: View): View {
  switch (event.type) {
    case "starters-shown": {
      const dots = view.players[event.seat]?.dots ?? [];
      const players = view.players.map((player, seat) =>
        seat === event.seat ? { ...player, dots: dots.map(({ square }) => ({ square })) } : player,
      );
      return event.tokens.reduce((shown, token, i) => added(shown, token, dots[i]?.square ?? ""), { ...view, players });
    }
    case "turn-began":
      return { ...view, turn: { number: event.number, seat: event.seat }, ap: 0 };
    case "card-played":
      return { ...view, ap: event.ap };
    case "room-revealed":
      return {
        ...inSlots(view, ({ slot }) => slot === event.slot && (target.slots.find((same) => same.slot === slot) ?? false)),
        placing: event.tokens,
      };
    case "token-placed":
      return { ...added(view, event.token, event.square), placing: view.placing.toSpliced(view.placing.indexOf(event.token), 1) };
    case "room-turned":
      return roomTurned(view, event.slot, event.clockwise ? 1 : 3);
    case "rooms-swapped":
      return roomsSwapped(view, [event.slot, event.other]);
    case "barrier-changed":
      return inSlots(view, (slot) => {
        const { room } = slot;
        return (
          !!room &&
          isIn(slot, event.square) && {
            room: { ...room, edges: room.edges.with(drawnEdge(slot, event.square, event.side), event.barrier) },
          }
        );
      });
    case "bridge-broke":
      return inSlots(view, (slot) => {
        const { room } = slot;
        return (
          !!room &&
          isIn(slot, event.square) && {
            room: { ...room, squares: room.squares.with(drawnCell(slot, event.square), event.terrain) },
          }
        );
      });
    case "stepped":
    case "moved":
      return carried(view, event.token, event.load, event.square);
    case "object-moved":
      return added(event.from ? removed(view, [event.token], event.from) : view, event.token, event.square);
    case "object-used":
      return removed(view, [event.token], whereIs(view, event.actor));
    case "object-lost":
      return removed(view, [event.token], event.square);
    case "illusion-moved": {
      const { seat, terrain, square } = event;
      const others = view.illusions.filter((illusion) => illusion.seat !== seat || illusion.terrain !== terrain);
      return { ...view, illusions: square ? [...others, { seat, terrain, square }] : others };
    }
    case "summoned":
      return added(view, event.token, event.square);
    case "stood-up":
      return changed(view, event.token, { wounded: undefined });
    case "character-wounded":
      return changed(view, event.token, { wounded: true });
    case "character-died":
      return scored(removed(view, [event.token]), event.scorers, event.points);
    case "character-escaped":
      return scored(removed(view, [event.token, ...event.load], event.square), [ownerOf(event.token)], event.points);
    case "pentacle-changed":
      return scored(view, [event.seat], event.points);
    case "combat-resolved":
      return { ...view, combat: event.sides };
    default:
      return view;
  }
}

const pauses: Partial<Record<GameEvent["type"], number>> = {
  recruited: 0,
  "pair-picked": 0,
  "starter-picked": 0,
  "card-chosen": 0,
  attacked: 2 * SHORT_PAUSE,
  "load-changed": SHORT_PAUSE,
  "turn-began": SHORT_PAUSE,
  "token-hidden": SHORT_PAUSE,
  "object-used": SHORT_PAUSE,
  stepped: STEP_TIME,
  moved: 2 * SHORT_PAUSE,
  "token-placed": 2 * SHORT_PAUSE,
  "room-turned": TURN_TIME + SHORT_PAUSE,
  "rooms-swapped": TURN_TIME + SHORT_PAUSE,
  "room-revealed": TURN_TIME + LONG_PAUSE,
  "combat-resolved": SHOWDOWN_TIME,
  "character-died": 2 * LONG_PAUSE,
  "character-escaped": 2 * LONG_PAUSE,
};

export function animate(view: View, event: GameEvent, target: View): EventFrame<View> {
  return { view: after(view, event, target), pause: pauses[event.type] ?? LONG_PAUSE };
}
