import type { VNode } from "preact";
import { narrator } from "../../kit/board/player";
import type { Line } from "../../kit/game";
import { Icon } from "../../kit/ui/icon";
import { t as cardText } from "./messages/card";
import { t } from "./messages/log";
import { conditionSigns, signs } from "./pieces/emblems";
import { LocationChip } from "./pieces/location-card";
import { LordChip } from "./pieces/lord-card";
import { type GameEvent, HUMAN, LEGEND, type Location, type Lord } from "./types";

const lords = (list: Lord[]): VNode => (
  <>
    {list.map((lord, i) => (
      <LordChip key={i} lord={lord} />
    ))}
  </>
);

const locations = (list: Location[]): VNode => (
  <>
    {list.map((location) => (
      <LocationChip key={location} location={location} />
    ))}
  </>
);

/** Puts an event into a sentence of the log. */
export function narrate(event: GameEvent, names: string[]): Line {
  const say = narrator(t, names);
  switch (event.type) {
    case "turn-began":
      return event.extra ? say(event.side, "extra-turn") : {};
    case "lords-drawn":
    case "lords-rejected":
    case "pile-taken":
    case "lords-returned":
      return say(event.side, event.type, { cards: lords(event.lords) });
    case "lord-placed":
      return say(event.side, event.type, { cards: lords([event.lord]) });
    case "lord-turned-up":
      return say(event.side, event.by_six ? "six-reveals" : event.type, { cards: lords([event.lord]) });
    case "lords-swapped":
      return say(event.side, event.type, { first: lords([event.first]), second: lords([event.second]) });
    case "pearls-gained":
      return say(event.side, event.type, { gain: event.gain, total: event.total });
    case "pearl-master-taken":
      return say(event.side, event.type, { sign: <Icon path={signs.pearlMaster} /> });
    case "locations-drawn":
    case "locations-rejected":
      return say(event.side, event.type, { cards: locations(event.locations) });
    case "location-taken":
      return say(event.side, event.type, { cards: locations([event.location]) });
    case "location-hidden":
      return say(LEGEND, event.type, { shown: String(event.from_display) });
    case "deck-searched":
    case "location-missed":
    case "last-round-began":
      return say(event.side, event.type);
    case "force-imposed":
      return say(event.side, event.type, { n: event.draw });
    case "lords-recalled":
    case "locations-recalled":
      return say(undefined, event.type, { n: event.count });
    case "condition-met":
      return say(LEGEND, event.type, {
        sign: <Icon path={conditionSigns[event.condition]} />,
        condition: cardText(`condition.${event.condition}`),
      });
    case "replay-earned":
    case "replay-spent":
      return say(HUMAN, event.type, { sign: <Icon path={signs.replay} /> });
    case "game-ended":
      return say(undefined, event.type);
  }
}
