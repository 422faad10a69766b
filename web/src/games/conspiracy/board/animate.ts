import { without } from "../../../kit/board/cards";
import { startEventFrame } from "../../../kit/board/event-frame";
import { LONG_PAUSE, SHORT_PAUSE } from "../../../kit/board/motion";
import type { EventFrame } from "../../../kit/game";
import { lordCard } from "../catalog";
import { type GameEvent, LEGEND, type Lord, type SlotView, type View } from "../types";

/** The names of the places between which cards fly. */
export const anchors = {
  lordDeck: "lord-deck",
  locationDeck: "location-deck",
  pile: (lord: Lord) => `pile:${lord}`,
  hand: (lord: Lord) => `hand:${lord}`,
  slot: (side: number, slot: number) => `slot:${side}:${slot}`,
  site: (side: number, slot: number) => `site:${side}:${slot}`,
  location: (id: string) => `location:${id}`,
};

/**
 * Moves the cards that an event names, and nothing else: scores, coalitions and open keys are the server's to work out,
 * and are copied from the step's own view.
 */
export function animate(before: View, event: GameEvent, target: View): EventFrame<View> {
  const { view, frame } = startEventFrame(before);
  const toPiles = (lords: Lord[]) => {
    for (const lord of lords) discard(view, lord);
    return lords.map((lord) => ({ from: anchors.hand(lord), to: anchors.pile(lord) }));
  };
  const slotOf = (side: number, slot: number): Partial<SlotView> => view.chambers[side]?.slots[slot - 1] ?? {};

  switch (event.type) {
    case "turn-began":
      view.chambers = view.chambers.map((chamber, side) => (side === view.turn ? target.chambers[side] : undefined) ?? chamber);
      Object.assign(view, { turn: event.side, decision: "recruit", force: target.force && view.force });
      if (view.solo && event.side === LEGEND) view.solo.fired = undefined;
      if (view.solo && event.extra) view.solo.extra_turns--;
      return frame(SHORT_PAUSE);
    case "lords-drawn":
      view.lord_deck -= event.lords.length;
      Object.assign(view, { drawn_lords: event.lords, decision: event.lords.length > 1 ? "keep-lord" : view.decision });
      return frame(LONG_PAUSE, ...event.lords.map((lord) => ({ from: anchors.lordDeck, to: anchors.hand(lord), flip: true })));
    case "lords-rejected":
      view.drawn_lords = without(view.drawn_lords, event.lords);
      return frame(0, ...toPiles(event.lords));
    case "pile-taken":
      for (const guild of view.guilds) if (guild.colour === event.colour) guild.pile = [];
      view.waiting = event.lords;
      return frame(
        SHORT_PAUSE,
        ...[...new Set(event.lords)].map((lord) => ({ from: anchors.pile(lord), to: anchors.hand(lord) })),
      );
    case "lord-placed": {
      const hand = view.drawn_lords.length > 0 ? "drawn_lords" : "waiting";
      view[hand] = without(view[hand], [event.lord]);
      const chamber = view.chambers[event.side];
      chamber?.slots.push({ lord: event.lord });
      if (lordCard(event.lord).key !== "none") chamber?.open_keys.push(event.slot);
      return frame(SHORT_PAUSE, { from: anchors.hand(event.lord), to: anchors.slot(event.side, event.slot) });
    }
    case "lords-returned":
      view.waiting = [];
      return frame(SHORT_PAUSE, ...toPiles(event.lords));
    case "lord-turned-up":
      view.lord_deck--;
      discard(view, event.lord);
      return frame(SHORT_PAUSE, { from: anchors.lordDeck, to: anchors.pile(event.lord), flip: true });
    case "lords-swapped": {
      slotOf(event.side, event.first_slot).lord = event.second;
      slotOf(event.side, event.second_slot).lord = event.first;
      const [a, b] = [anchors.slot(event.side, event.first_slot), anchors.slot(event.side, event.second_slot)];
      return frame(SHORT_PAUSE, { from: a, to: b }, { from: b, to: a });
    }
    case "pearls-gained":
      Object.assign(view.chambers[event.side] ?? {}, { pearls: event.total });
      return frame(SHORT_PAUSE);
    case "pearl-master-taken":
      view.pearl_master = event.side;
      return frame(SHORT_PAUSE, { from: "pearl-master", to: "pearl-master" });
    case "locations-drawn":
      view.location_deck -= event.locations.length;
      Object.assign(view, { offered: event.locations, decision: "keep-location" });
      return frame(
        LONG_PAUSE,
        ...event.locations.map((id) => ({ from: anchors.locationDeck, to: anchors.location(id), flip: true })),
      );
    case "locations-rejected":
      view.offered = without(view.offered, event.locations);
      view.display.push(...event.locations);
      return frame(0, ...event.locations.map((id) => ({ from: anchors.location(id), to: anchors.location(id) })));
    case "location-taken": {
      const unseen = event.searched && view.offered.length === 0;
      if (event.searched) view.location_deck--;
      Object.assign(view, { offered: [], display: without(view.display, [event.location]) });
      Object.assign(view.chambers[event.side] ?? {}, { open_keys: [] });
      Object.assign(slotOf(event.side, event.slot), target.chambers[event.side]?.slots[event.slot - 1]);
      const from = unseen ? anchors.locationDeck : anchors.location(event.location);
      return frame(LONG_PAUSE, { from, to: anchors.site(event.side, event.slot), flip: unseen });
    }
    case "location-hidden": {
      const gone = view.display.find((id) => !event.display.includes(id));
      if (!event.from_display) view.location_deck--;
      view.display = event.display;
      Object.assign(view.chambers[LEGEND] ?? {}, { open_keys: [] });
      Object.assign(slotOf(LEGEND, event.slot), target.chambers[LEGEND]?.slots[event.slot - 1]);
      return frame(SHORT_PAUSE, {
        from: gone ? anchors.location(gone) : anchors.locationDeck,
        to: anchors.site(LEGEND, event.slot),
      });
    }
    case "lords-recalled": {
      const recalled = new Set(view.guilds.flatMap((guild) => guild.pile));
      for (const guild of view.guilds) guild.pile = [];
      view.lord_deck += event.count;
      return frame(LONG_PAUSE, ...[...recalled].map((lord) => ({ from: anchors.pile(lord), to: anchors.lordDeck })));
    }
    case "locations-recalled":
      view.display = [];
      view.location_deck += event.count;
      return frame(LONG_PAUSE, ...before.display.map((id) => ({ from: anchors.location(id), to: anchors.locationDeck })));
    case "force-imposed":
      view.force = { owner: event.side, draw: event.draw };
      return frame(SHORT_PAUSE);
    case "condition-met":
      if (view.solo) view.solo.fired = event.condition;
      return frame(LONG_PAUSE);
    case "replay-earned":
    case "replay-spent":
      if (view.solo) view.solo.has_replay = event.type === "replay-earned";
      if (view.solo && event.type === "replay-spent") view.solo.extra_turns++;
      return frame(SHORT_PAUSE);
    case "last-round-began":
      view.ender = event.side;
      return frame(LONG_PAUSE);
    case "deck-searched":
    case "location-missed":
      return frame(SHORT_PAUSE);
    case "game-ended":
      return { view: target, pause: LONG_PAUSE };
  }
}

function discard(view: View, lord: Lord): void {
  for (const guild of view.guilds) {
    if (guild.colour === lordCard(lord).colour) guild.pile = [...guild.pile, lord].sort();
  }
}
