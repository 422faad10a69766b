import type { VNode } from "preact";
import { narrator } from "../../kit/board/player";
import type { Line } from "../../kit/game";
import { listOf } from "../../kit/i18n/i18n";
import { ownerOf, terrainName } from "./catalog";
import { t } from "./messages/log";
import { pointOf, ROOM } from "./pieces/geometry";
import { TokenChip } from "./pieces/token";
import type { GameEvent, SideView, Slot, Square, Token } from "./types";

const chip = (token: Token) => <TokenChip token={token} />;
const chips = (tokens: Token[]) => <>{tokens.map((token, i) => [i > 0 && ", ", chip(token)])}</>;
const room = (slot: Slot) => slot.toUpperCase();
/** A square by its room, then by the figures that the rulers give. */
function place(square: Square, key: "to" | "in"): VNode {
  const { x, y } = pointOf(square);
  const figures = { x: <span class="tw-axis-x">{x}</span>, y: <span class="tw-axis-y">{y}</span> };
  const [column = 0, row = 0] = Object.values(pointOf(square)).map((n) => Math.floor((n - 1) / ROOM));
  const inRoom = Math.min(column, row) >= 0 && Math.max(column, row) <= 3;
  return (
    <>
      {inRoom ? t(key, { room: `${"ABCD"[column]}${row + 1}` }) : t("line")} <small>({t.rich("coordinates", figures)})</small>
    </>
  );
}
const sum = ({ strength, card }: SideView) => (card === undefined ? `${strength}` : `${strength} + ${card} = ${strength + card}`);

/** Puts an event into a sentence of the log. It never names a secret, since a shared device has one log. */
export function narrate(event: GameEvent, names: string[]): Line | undefined {
  const say = narrator(t, names);
  const by = (actor: Token, key: Parameters<typeof say>[1], values: Parameters<typeof say>[2] = {}) =>
    say(ownerOf(actor), key, { who: chip(actor), ...values });
  switch (event.type) {
    case "recruited":
    case "starter-picked":
    case "stepped":
      return undefined;
    case "turn-began":
      return {};
    case "rooms-dealt":
    case "last-turn":
      return say(undefined, event.type);
    case "pair-picked":
    case "card-chosen":
      return say(event.seat, event.type);
    case "token-hidden":
      return say(event.seat, event.type, { room: room(event.slot) });
    case "starters-shown":
      return say(event.seat, event.type, { tokens: chips(event.tokens) });
    case "card-played":
      return say(event.seat, event.type, { n: event.ap });
    case "room-revealed":
      return by(event.actor, event.type, { room: room(event.slot), tokens: chips(event.tokens), n: event.tokens.length });
    case "token-placed":
      return say(event.seat, event.type, { token: chip(event.token), square: place(event.square, "in") });
    case "room-turned":
      return by(event.actor, event.type, { room: room(event.slot), clockwise: event.clockwise });
    case "rooms-swapped":
      return by(event.actor, event.type, { room: room(event.slot), other: room(event.other) });
    case "room-looked-at":
      return by(event.actor, event.type, { room: room(event.slot) });
    case "barrier-changed":
      return by(event.actor, event.type, { barrier: event.barrier.replace("-", "_") });
    case "load-changed":
      return by(event.token, event.took.length === 0 ? "left" : event.left.length === 0 ? "took" : "swapped", {
        took: chips(event.took),
        left: chips(event.left),
      });
    case "moved":
      return event.by
        ? by(event.by, "pushed", { token: chip(event.token) })
        : by(event.token, event.type, { verb: event.verb.replace("-", "_"), square: place(event.square, "to") });
    case "object-moved":
      return by(event.actor, event.type, { verb: event.verb, token: chip(event.token) });
    case "object-used":
    case "summoned":
    case "charmed":
      return by(event.actor, event.type, { token: chip(event.token) });
    case "object-lost":
      return say(undefined, event.type, { token: chip(event.token), terrain: terrainName(event.terrain) });
    case "bridge-broke":
      return say(undefined, event.type);
    case "illusion-moved": {
      const terrain = terrainName(event.terrain);
      return event.actor
        ? by(event.actor, event.square ? "conjured" : "withdrew", { terrain })
        : say(event.seat, "vanished", { terrain });
    }
    case "hastened":
      return by(event.token, event.type, { n: event.ap });
    case "stood-up":
      return by(event.actor, event.type, { verb: event.verb, token: chip(event.token) });
    case "fired":
    case "attacked":
      return by(event.actor, event.type, { token: chip(event.target) });
    case "join-answered":
      return by(event.token, event.type, { joins: event.joins });
    case "confused":
      return say(event.seat, event.type);
    case "card-shown":
      return say(event.seat, event.type, { n: event.card });
    case "combat-resolved": {
      const [attack, defence] = event.sides;
      if (!attack || !defence) return undefined;
      const lead = attack.strength + (attack.card ?? 0) - defence.strength - (defence.card ?? 0);
      const values = { attack: sum(attack), defence: sum(defence) };
      return lead === 0 ? say(undefined, "combat-tied", values) : say((lead > 0 ? attack : defence).seat, event.type, values);
    }
    case "character-wounded":
      return by(event.token, event.type);
    case "character-died":
      return by(event.token, event.type, {
        cause: event.terrain ? ` (${terrainName(event.terrain)})` : "",
        n: event.points,
        scorers: listOf(event.scorers.map((seat) => names[seat] ?? "")),
      });
    case "character-escaped":
      return by(event.token, event.type, { n: event.points, load: chips(event.load), laden: event.load.length > 0 });
    case "pentacle-changed":
      return say(event.seat, event.type, { gains: event.points > 0 });
    case "game-ended":
      return say(undefined, event.type, { ending: event.ending });
  }
}
