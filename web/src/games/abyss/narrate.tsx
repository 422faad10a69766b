import type { ComponentChildren } from "preact";
import { narrator, PlayerName } from "../../kit/board/player";
import type { Line } from "../../kit/game";
import { Icon } from "../../kit/ui/icon";
import { catalog, leviathanFace, locationFace, named, nameOf, pointsIn } from "./catalog";
import { t as cards } from "./messages/card";
import { t } from "./messages/log";
import { cardEmblem, locationEmblems } from "./pieces/emblems";
import { AllyChip } from "./pieces/pieces";
import type { Ally, GameEvent, Location, Named } from "./types";

const chips = (allies: Ally[]) => (
  <>
    {allies.map((ally, i) => (
      <AllyChip key={i} ally={ally} />
    ))}
  </>
);
const badge = (tone: string, path: string, text: string) => (
  <span key={text} class={`ab-chip ab-${tone}`}>
    <Icon path={path} /> {text}
  </span>
);
const card = (which: Named) =>
  badge(catalog.lords.find(({ id }) => id === which.id)?.guild ?? "outcast", cardEmblem(which.id), named(which));
const tile = (id: Location) => badge("stone", locationEmblems[id], nameOf(locationFace(id)));

/** The message values that most events have, each named after the event’s field. */
function figuresOf(event: GameEvent, names: string[]): Record<string, ComponentChildren> {
  const other = "victim" in event ? event.victim : "to" in event ? event.to : undefined;
  const cause =
    "reason" in event && event.reason ? t(`reason.${event.reason}`) : "card" in event && event.card ? named(event.card) : "none";
  return {
    cause,
    other: other !== undefined && <PlayerName side={other} name={names[other] ?? ""} />,
    n: "count" in event ? event.count : 0,
    ally: "ally" in event && chips([event.ally]),
    card: "card" in event && event.card && card(event.card),
    location: "location" in event && event.location && tile(event.location),
    race: "race" in event && cards(`race.${event.race}`),
    leviathan: "leviathan" in event && <b>{nameOf(leviathanFace(event.leviathan))}</b>,
  };
}

/** Puts an event into a sentence of the log. None names a secret, since the log of a shared device is read by all. */
export function narrate(event: GameEvent, names: string[]): Line | undefined {
  const side = "seat" in event && event.seat >= 0 ? event.seat : undefined;
  const say = (key: keyof typeof t.messages, more: Record<string, ComponentChildren> = {}, about = side) =>
    t.has(key) ? narrator(t, names)(about, key, { ...figuresOf(event, names), ...more }) : undefined;
  switch (event.type) {
    case "turn-began":
      return event.extra ? say("extra-turn") : {};
    case "court-slid":
    case "card-arrived":
      return undefined;
    case "goods-changed":
      return say(event.change > 0 ? "gains" : "loses", { goods: cards(`good.${event.good}`, { n: Math.abs(event.change) }) });
    case "goods-given":
      return say(event.type, { goods: cards(`good.${event.good}`, { n: event.count }) });
    case "track-cleared":
      return event.allies.length > 0 ? say(event.type, { allies: chips(event.allies) }) : undefined;
    case "allies-discarded": // the rest of a payment goes without saying
      return event.from === "laid" && !event.card ? undefined : say(event.type, { allies: chips(event.allies) });
    case "allies-paid":
      return say(event.type, { allies: chips(event.allies) });
    case "monster-fought":
    case "threat-moved":
      return say(event.type, { n: event.threat });
    case "lord-discarded":
      return say(event.from_court ? "court-discarded" : event.type);
    case "locations-drawn":
      return say(event.type, { locations: <>{event.locations.map(tile)}</> });
    case "card-tucked":
      return say(event.location ? event.type : "card-buried");
    case "kraken-moved":
      return say(side === undefined ? "kraken-returned" : event.type);
    case "sentinel-placed": {
      const { seat, card: on, race, location } = event.sentinel;
      return say(event.type, { thing: on ? card(on) : location ? tile(location) : race && cards(`race.${race}`) }, seat);
    }
    case "loot-drawn":
      return say(event.duplicate ? "loot-doubled" : event.type, { n: pointsIn(event.loot) });
    case "leviathan-added":
      return say(event.attacker ? "leviathan-attacks" : event.type, {
        space: event.space,
        attacker: event.attacker && nameOf(leviathanFace(event.attacker)),
      });
    case "attacked":
      return say(event.type, { dice: event.dice.filter(Boolean).join(", "), n: event.power });
    case "leviathan-hurt":
      return say(event.killed ? "leviathan-killed" : event.type, { n: event.steps });
    case "token-revealed":
      return say(event.type, { token: cards(`token.${event.token}`) });
    case "end-triggered":
      return say(`end.${event.cause}`);
    default:
      return say(event.type);
  }
}
