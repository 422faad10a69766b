import { startEventFrame } from "../../../kit/board/event-frame";
import { type Flight, LONG_PAUSE, SHORT_PAUSE } from "../../../kit/board/motion";
import type { EventFrame } from "../../../kit/game";
import { type Cell, type CellView, type GameEvent, type Legend, startingCells, type View } from "../types";

/** The names of the places between which cards fly. */
export const anchors = {
  deck: "deck",
  hand: "hand",
  discard: "discard",
  legendDeck: "legend-deck",
  cell: (seat: number, cell: Cell) => `cell:${seat}:${cell}`,
  legend: (legend: Legend) => `legend:${legend}`,
  legendsOf: (seat: number) => `legends:${seat}`,
};

/** Moves the cards that an event names. Scores and links are the server's to work out, and come with the step's own view. */
export function animate(before: View, event: GameEvent, target: View): EventFrame<View> {
  const { view, frame } = startEventFrame(before);
  const show = (seat: number, shown: CellView) => {
    const kingdom = view.kingdoms[seat];
    if (kingdom) {
      kingdom.cells = kingdom.cells.map((cell) => (cell.cell === shown.cell ? shown : cell));
      kingdom.links = kingdom.links.filter((link) => !link.path.includes(shown.cell));
    }
    return anchors.cell(seat, shown.cell);
  };
  const cornerAt = (seat: number, cell: Cell) => view.kingdoms[seat]?.cells.find((at) => at.cell === cell)?.corner;

  switch (event.type) {
    case "arranged":
      for (const [i, cell] of startingCells.entries()) show(event.seat, { cell, ...event.cards[i] });
      Object.assign(view.kingdoms[event.seat] ?? {}, { to_arrange: [] });
      return frame(SHORT_PAUSE);
    case "discard-started":
      view.deck--;
      view.discard.unshift(event.card);
      return frame(SHORT_PAUSE, { from: anchors.deck, to: anchors.discard, flip: true });
    case "spiders-added":
      view.deck += event.count;
      return frame(LONG_PAUSE);
    case "turn-began":
    case "game-ended":
      return { view: target, pause: event.type === "game-ended" ? LONG_PAUSE : 0 };
    case "card-drawn":
      view.deck--;
      view.hand = event.card;
      return frame(LONG_PAUSE, { from: anchors.deck, to: anchors.hand, flip: true });
    case "card-taken":
      view.hand = view.discard.shift();
      return frame(0, { from: anchors.discard, to: anchors.hand });
    case "reshuffled":
      Object.assign(view, { deck: event.count, discard: [] });
      return frame(SHORT_PAUSE, { from: anchors.discard, to: anchors.deck });
    case "card-discarded":
      view.hand = undefined;
      view.discard.unshift(event.card);
      return frame(0, { from: anchors.hand, to: anchors.discard });
    case "card-placed": {
      const cell = show(event.seat, { cell: event.cell, card: event.card, corner: event.corner });
      view.hand = undefined;
      view.discard.unshift(event.replaced);
      return frame(LONG_PAUSE, { from: anchors.hand, to: cell }, { from: cell, to: anchors.discard, flip: event.was_face_down });
    }
    case "turned-up": {
      const cell = show(event.seat, { cell: event.cell, card: event.card });
      return frame(view.closing ? 0 : LONG_PAUSE, { from: cell, to: cell, flip: true });
    }
    case "card-replaced": {
      const cell = show(event.seat, { cell: event.cell, card: event.card });
      view.deck--;
      view.discard.unshift(event.replaced);
      return frame(LONG_PAUSE, { from: cell, to: anchors.discard }, { from: anchors.deck, to: cell, flip: true });
    }
    case "oriented":
      show(event.seat, { cell: event.cell, card: event.card, corner: event.corner });
      return frame(SHORT_PAUSE);
    case "legend-claimed": {
      const flights: Flight[] = [{ from: anchors.legend(event.legend), to: anchors.legendsOf(event.seat) }];
      if (event.replacement) flights.push({ from: anchors.legendDeck, to: anchors.legend(event.replacement), flip: true });
      Object.assign(view, { river: target.river, legend_deck: target.legend_deck });
      Object.assign(view.kingdoms[event.seat] ?? {}, { legends: target.kingdoms[event.seat]?.legends });
      return frame(LONG_PAUSE, ...flights);
    }
    case "offer-answered":
      if (event.offers) view.offers.push(event.seat);
      return frame(LONG_PAUSE);
    case "card-covered": {
      const cell = show(event.seat, {
        cell: event.cell,
        card: event.card,
        corner: cornerAt(event.seat, event.cell),
        covered: true,
      });
      view.hand = undefined;
      return frame(LONG_PAUSE, { from: anchors.hand, to: cell });
    }
    case "spiders-shed": {
      const cell = show(event.owner, { cell: event.cell, card: event.card, corner: cornerAt(event.owner, event.cell) });
      view.hand = undefined;
      view.discard.unshift("spider", "spider");
      return frame(LONG_PAUSE, { from: anchors.hand, to: anchors.discard }, { from: cell, to: anchors.discard });
    }
    case "closing-began":
      view.closing = true;
      return frame(LONG_PAUSE);
  }
}
