import "./places.css";
import type { VNode } from "preact";
import { Unfold } from "../../../kit/board/panel";
import { Spot } from "../../../kit/board/spot";
import { locationName } from "../catalog";
import { t } from "../messages/board";
import { locationEffect } from "../pieces/card-text";
import { LocationBadge, LocationCard } from "../pieces/location-card";
import type { ChamberView, Location } from "../types";
import { anchors } from "./animate";
import { Choice } from "./choice";
import { offered, useBoard } from "./context";
import { Deck, Draws } from "./deck";

/** With more cards than this to show, they shrink. */
const ROOMY = 8;
/** The rows of cards that a tablet has space for. */
const MOST_ROWS = 4;

/** The location deck, the display, any locations being chosen from, and those that one side holds. */
export function Places({ side }: { side: number }): VNode {
  const { view, names } = useBoard();
  const chamber = view.chambers[side];
  const crowded = view.display.length + view.offered.length > ROOMY;
  const lists = [view.offered, view.display, chamber ? heldIn(chamber) : []];
  const thirdHeading = view.offered.length > 0 ? 1 : 0;
  const rows = lists.reduce((sum, { length }) => sum + Math.ceil(length / (crowded ? 3 : 2)), thirdHeading);
  return (
    <section
      class={`places panel ${crowded ? "places-crowded" : ""} ${rows > MOST_ROWS ? "places-long" : ""}`}
      aria-label={t("locations")}
    >
      <h2>{t("locations")}</h2>
      <div class="deck-row">
        <Deck of="locations" />
        <Draws of="locations" />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the display is large */}
      <div class="places-lists" tabIndex={0}>
        {view.offered.length > 0 && (
          <>
            <h3>{t(view.decision === "search-locations" ? "locations.searched" : "locations.drawn")}</h3>
            <Offers locations={view.offered} verb="keep-location" />
          </>
        )}
        <div class="display">
          <h3>{t("locations.display")}</h3>
          {view.display.length > 0 ? <Offers locations={view.display} verb="take-location" /> : <p>{t("locations.none")}</p>}
        </div>
        {chamber && <Holdings chamber={chamber} name={names[side] ?? ""} />}
      </div>
    </section>
  );
}

/** The display in one line, for a phone, which shows the locations’ own panel only while one is being chosen. */
export function DisplayStrip({ side }: { side: number }): VNode {
  const { display } = useBoard().view;
  return (
    <div class="display-strip">
      <span>{t(display.length > 0 ? "locations.display" : "locations.none")}</span>
      {display.map((location) => (
        <Spot key={location} label={locationName(location)} notes={[locationEffect(location, "long")]}>
          <LocationBadge location={location} />
        </Spot>
      ))}
      <Unfold title={t("locations")} class="sea">
        <Places side={side} />
      </Unfold>
    </div>
  );
}

function Offers({ locations, verb }: { locations: Location[]; verb: "keep-location" | "take-location" }): VNode {
  const board = useBoard();
  return (
    <div class="location-grid">
      {locations.map((location) => (
        <Choice
          key={location}
          label={locationName(location)}
          notes={[locationEffect(location, "long")]}
          offer={offered(board, { verb, location })}
        >
          <LocationCard location={location} anchor={anchors.location(location)} />
        </Choice>
      ))}
    </div>
  );
}

/** The locations that lie face up in a chamber, with what each is worth. */
function heldIn({ slots }: ChamberView): { location: Location; worth: number }[] {
  return slots.flatMap(({ location, face_down: faceDown, worth = 0 }) => (location && !faceDown ? { location, worth } : []));
}

export function Holdings({ chamber, name }: { chamber: ChamberView; name: string }): VNode | null {
  const held = heldIn(chamber);
  if (held.length === 0) return null;
  return (
    <div class="holdings">
      <h3>{t("locations.owned", { name })}</h3>
      <div class="location-grid">
        {held.map(({ location, worth }) => (
          <Spot
            key={location}
            label={locationName(location)}
            notes={[locationEffect(location, "long"), t("points", { n: worth })]}
          >
            <LocationCard location={location} worth={worth} />
          </Spot>
        ))}
      </div>
    </div>
  );
}
