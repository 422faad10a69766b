import "./location-card.css";
import type { VNode } from "preact";
import { Icon } from "../../../kit/ui/icon";
import { locationCard, locationName } from "../catalog";
import type { Location, SlotView } from "../types";
import { locationEffect, locationGuild } from "./card-text";
import { guildSymbols, locationEmblems, signs } from "./emblems";

function tint(location: Location): string {
  const guild = locationGuild(location);
  return guild ? `guild-${guild}` : "guild-none";
}

/** A location. Its seal shows the points: those printed on it, or what it is worth to its owner. */
export function LocationCard({ location, worth, anchor }: { location: Location; worth?: number; anchor?: string }): VNode {
  const { base, per_unit: each } = locationCard(location);
  const guild = locationGuild(location);
  const points = worth ?? (each === 0 ? base : undefined);
  return (
    <span class={`location ${tint(location)}`} data-anchor={anchor}>
      <span class="location-face">
        <span class="location-picture jewel">
          <Icon path={locationEmblems[location]} />
          {guild && <Icon path={guildSymbols[guild]} class="location-guild" />}
          {points !== undefined && <b class="seal">{points}</b>}
        </span>
        <span class="location-words">
          <b>{locationName(location)}</b>
          <span>{locationEffect(location, "short")}</span>
        </span>
      </span>
    </span>
  );
}

/** A location as it lies on a lord. */
export function LocationTag({ slot, anchor }: { slot: SlotView; anchor?: string }): VNode {
  const shown = slot.face_down ? undefined : slot.location;
  return (
    <span class={`plaque ${shown ? tint(shown) : "plaque-down"}`} data-anchor={anchor}>
      <Icon path={slot.location ? locationEmblems[slot.location] : signs.location} />
      <b>{slot.worth ?? 0}</b>
    </span>
  );
}

/** Only a location’s picture. */
export function LocationBadge({ location }: { location: Location }): VNode {
  return (
    <span class={`location-badge jewel ${tint(location)}`}>
      <Icon path={locationEmblems[location]} />
    </span>
  );
}

export function LocationChip({ location }: { location: Location }): VNode {
  return (
    <span class={`location-chip ${tint(location)}`} title={locationEffect(location, "long")}>
      <Icon path={locationEmblems[location]} /> {locationName(location)}{" "}
    </span>
  );
}
