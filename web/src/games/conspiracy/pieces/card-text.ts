import { locationCard, locationName, lordCard } from "../catalog";
import { t } from "../messages/card";
import type { Colour, Location, Lord, SlotView } from "../types";

const colours: Colour[] = ["yellow", "red", "green", "blue", "purple"];

export function lordEffect(lord: Lord): string {
  const { power, key, pearls } = lordCard(lord);
  return t(`lord.${power}`, { key, pearls });
}

/** The guild that a location rewards, if any. */
export function locationGuild(location: Location): Colour | undefined {
  return colours.find((colour) => locationCard(location).unit.endsWith(`-${colour}`));
}

/** What a location does, briefly enough for the card, or in full. */
export function locationEffect(location: Location, length: "short" | "long"): string {
  const { base, per_unit: each, pearls, unit, power } = locationCard(location);
  const colour = locationGuild(location);
  const value = unit.match(/^alliance-lord-(\d)$/)?.[1];
  const counted = colour || value ? unit.slice(0, unit.lastIndexOf("-")) : unit;
  const kind = power !== "none" ? power : pearls > 0 ? "pearls" : counted;
  const key = `location.${kind}.${length}`;
  return t.has(key) ? t(key, { base, each, pearls, value: value ?? "", guild: colour ?? "" }) : "";
}

/** What there is to say of a lord in a chamber, and of any location on it. */
export function slotNotes({ lord, location, face_down: faceDown, worth }: SlotView, keyOpen: boolean): string[] {
  const notes = [lordCard(lord).key === "none" || keyOpen ? lordEffect(lord) : t("lord.key.spent", { key: lordCard(lord).key })];
  if (faceDown) notes.push(t("location.face-down", { worth: worth ?? 0 }));
  if (faceDown && location) notes.push(t("location.was", { name: locationName(location) }));
  if (!faceDown && location) {
    notes.push(t("location.here", { name: locationName(location), worth: worth ?? 0 }), locationEffect(location, "long"));
  }
  return notes;
}
