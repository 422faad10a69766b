import { without } from "../../../kit/board/cards";
import { type Flight, LONG_PAUSE, SHORT_PAUSE } from "../../../kit/board/motion";
import type { EventFrame } from "../../../kit/game";
import { cardFace } from "../catalog";
import type { GameEvent, Location, Tile, View } from "../types";
import { anchors } from "./context";

const bare = (location: Location): Tile => ({ location, points: 0, under: [], loot: [] });

/** Changes a view by an event about the court, the locations or what a player owns. */
export function animateHoldings(view: View, event: GameEvent, target: View): Omit<EventFrame<View>, "view"> {
  const frame = (pause: number, ...flights: Flight[]) => ({ pause, flights });
  const moving = (anchor: string): Flight => ({ from: anchor, to: anchor });
  const seat = "seat" in event ? event.seat : view.turn;
  const player = view.players[seat];
  if (!player) return frame(SHORT_PAUSE);
  const others = (tiles: Tile[], location: Location) => tiles.filter((tile) => tile.location !== location);
  const tileOf = (location: Location, tiles: Tile[]): Tile => ({
    ...bare(location),
    points: tiles.find((tile) => tile.location === location)?.points ?? 0,
  });
  const gained = (location: Location) => tileOf(location, target.players[seat]?.locations ?? []);
  const lift = (id: string) => {
    view.court = view.court.map((slot) => (slot.card === id ? { cost: 0 } : slot));
    view.peeked = view.peeked.filter(({ card }) => card !== id);
    player.free = without(player.free, [id]);
    player.buried = without(player.buried, [id]);
    for (const tile of player.locations) tile.under = without(tile.under, [id]);
    return moving(anchors.card(id));
  };

  switch (event.type) {
    case "goods-changed":
      player[event.good] += event.change;
      return frame(SHORT_PAUSE);
    case "goods-given": {
      const receiver = view.players[event.to];
      player[event.good] -= event.count;
      if (receiver) receiver[event.good] += event.count;
      return frame(0, { from: anchors.goods(seat, event.good), to: anchors.goods(event.to, event.good) });
    }
    case "tokens-drawn":
      view.tokens[event.pile] -= event.count;
      player.tokens[event.pile] += event.count;
      return frame(LONG_PAUSE);
    case "card-dealt": {
      const { id, outcast } = event.card;
      lift(id);
      view[outcast ? "outcast_deck" : "lord_deck"]--;
      view.court[event.slot - 1] = { card: id, cost: cardFace(view, id).cost };
      return frame(0, { from: anchors.cardDeck(outcast), to: anchors.card(id), flip: true });
    }
    case "court-slid":
      view.court = [...view.court.filter(({ card }) => !card), ...view.court.filter(({ card }) => card)];
      return frame(0, ...view.court.flatMap(({ card }) => (card ? [moving(anchors.card(card))] : [])));
    case "card-summoned":
      if (event.from_deck) view[event.card.outcast ? "outcast_deck" : "lord_deck"]--;
      view.arriving = event.card.id;
      return frame(SHORT_PAUSE, lift(event.card.id));
    case "card-arrived":
    case "lord-freed": {
      const flight = lift(event.card.id);
      view.arriving = undefined;
      player.free.push(event.card.id);
      return frame(SHORT_PAUSE, flight);
    }
    case "lord-discarded":
      lift(event.card.id);
      return frame(LONG_PAUSE);
    case "lord-disabled":
      player.disabled.push(event.card.id);
      return frame(LONG_PAUSE);
    case "card-tucked": {
      const flight = lift(event.card.id);
      (player.locations.find(({ location }) => location === event.location)?.under ?? player.buried).push(event.card.id);
      return frame(0, flight);
    }
    case "locations-drawn":
      view.location_deck -= event.locations.length;
      view.drawn = event.locations.map((location) => tileOf(location, [...target.drawn, ...target.available]));
      return frame(
        LONG_PAUSE,
        ...event.locations.map((id) => ({ from: anchors.locationDeck, to: anchors.tile(id), flip: true })),
      );
    case "location-taken": {
      const to = anchors.tile(event.location);
      if (event.from_deck) view.location_deck--;
      view.available = others([...view.available, ...view.drawn.splice(0)], event.location);
      player.locations.push(gained(event.location));
      return frame(SHORT_PAUSE, event.from_deck ? { from: anchors.locationDeck, to, flip: true } : moving(to));
    }
    case "location-given-up":
      player.locations = others(player.locations, event.location);
      if (!event.gone) view.available.push(tileOf(event.location, target.available));
      return frame(SHORT_PAUSE, moving(anchors.tile(event.location)));
    case "reconquered": {
      const victim = view.players[event.victim];
      if (!victim) return frame(0);
      victim.buried.push(...(victim.locations.find(({ location }) => location === event.location)?.under ?? []));
      victim.locations = others(victim.locations, event.location);
      player.locations.push(gained(event.location));
      return frame(LONG_PAUSE, moving(anchors.tile(event.location)));
    }
    case "sentinel-placed":
      view.sentinels.push(event.sentinel);
      return frame(LONG_PAUSE);
    case "sentinel-returned":
      view.sentinels = view.sentinels.filter(({ area }) => area !== event.area);
      return frame(SHORT_PAUSE);
    case "loot-drawn":
      for (const tile of player.locations.filter(({ location }) => location === event.location)) {
        tile.loot = event.duplicate ? without(tile.loot, [event.loot]) : [...tile.loot, event.loot];
      }
      return frame(2 * LONG_PAUSE);
    default:
      return frame(event.type === "offer-passed" ? SHORT_PAUSE : LONG_PAUSE);
  }
}
