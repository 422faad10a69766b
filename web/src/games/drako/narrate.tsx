import { narrator, PlayerName } from "../../kit/board/player";
import type { Line } from "../../kit/game";
import { legendName } from "./catalog";
import { t } from "./messages/log";
import { CardChip } from "./pieces/card";
import type { Card, Cell, Corner, GameEvent } from "./types";

const chip = (card: Card, corner?: Corner) => <CardChip card={card} corner={corner} />;
const at = (cell: Cell) => cell.toUpperCase();

/** Puts an event into a sentence of the log. */
export function narrate(event: GameEvent, names: string[]): Line {
  const say = narrator(t, names);
  switch (event.type) {
    case "turn-began":
      return {};
    case "arranged":
      return say(event.seat, event.type, { cards: <>{event.cards.map(({ card, corner }) => chip(card, corner))}</> });
    case "discard-started":
      return say(undefined, event.type, { card: chip(event.card) });
    case "spiders-added":
    case "reshuffled":
      return say(undefined, event.type, { n: event.count });
    case "card-drawn":
    case "card-taken":
    case "card-discarded":
      return say(event.seat, event.type, { card: chip(event.card) });
    case "card-placed":
      return say(event.seat, event.type, {
        card: chip(event.card, event.corner),
        cell: at(event.cell),
        replaced: chip(event.replaced),
      });
    case "card-replaced":
      return say(event.seat, event.type, { card: chip(event.card), cell: at(event.cell), replaced: chip(event.replaced) });
    case "turned-up":
      return say(event.seat, event.type, { card: chip(event.card), cell: at(event.cell) });
    case "oriented":
      return say(event.seat, event.type, { card: chip(event.card, event.corner), cell: at(event.cell) });
    case "legend-claimed":
      return say(event.seat, event.replacement ? "legend-replaced" : event.type, {
        legend: <b>{legendName(event.legend)}</b>,
        next: event.replacement && legendName(event.replacement),
      });
    case "offer-answered":
      return say(event.seat, event.offers ? "offers" : "declines");
    case "card-covered":
      return say(event.seat, event.refused.length > 0 ? "refuses" : event.type, { card: chip(event.card), cell: at(event.cell) });
    case "spiders-shed":
      return say(event.seat, event.owner === event.seat ? event.type : "accepts", {
        card: chip(event.card),
        owner: <PlayerName side={event.owner} name={names[event.owner] ?? ""} />,
      });
    case "closing-began":
      return event.stalled ? say(undefined, "stalled") : say(event.seat, event.type);
    case "game-ended":
      return say(undefined, event.type);
  }
}
