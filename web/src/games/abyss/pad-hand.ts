import { areIn, isRecord } from "../../kit/tools";
import { allyFace, catalog } from "./catalog";
import type { Ally, Location } from "./types";

/** One side of the score pad. */
export interface Hand {
  lords: string[];
  locations: Location[];
  /** The points of the loot on each sanctuary. */
  loot: Partial<Record<Location, number[]>>;
  allies: Ally[];
  /** The points of each monster token, and of each outcast. */
  monsters: number[];
  outcasts: number[];
  outcastBonus: number;
  pearls: number;
  nebulis: number;
  wounds: number;
  kraken: boolean;
  scourge: boolean;
}

export const blankHand = (): Hand => ({
  lords: [],
  locations: [],
  loot: {},
  allies: [],
  monsters: [],
  outcasts: [],
  outcastBonus: 0,
  pearls: 0,
  nebulis: 0,
  wounds: 0,
  kraken: false,
  scourge: false,
});

const areNumbers = (value: unknown) => Array.isArray(value) && value.every(Number.isInteger);

export const isHand = (value: unknown): value is Hand =>
  isRecord(value) &&
  areIn(catalog.lords, value.lords) &&
  areIn(catalog.locations, value.locations) &&
  areIn(catalog.allies, value.allies) &&
  isRecord(value.loot) &&
  [value.monsters, value.outcasts, ...Object.values(value.loot)].every(areNumbers) &&
  areNumbers([value.outcastBonus, value.pearls, value.nebulis, value.wounds]);

export function write(hand: Hand): string {
  return [
    `lords: ${hand.lords.join(", ")}`,
    `locations: ${hand.locations.map((id) => [id, ...(hand.loot[id] ?? [])].join(" ")).join(", ")}`,
    `allies: ${hand.allies.map((id) => `${allyFace(id).race} ${allyFace(id).value}`).join(", ")}`,
    `monsters: ${hand.monsters.join(" ")}`,
    // A bonus goes in point by point, so that it is never taken for the best card in a tie.
    `outcasts: ${hand.outcasts.join(" ")} ${"1 ".repeat(hand.outcastBonus)}`,
    ...(["pearls", "nebulis", "wounds", "kraken", "scourge"] as const).map((key) => `${key}: ${hand[key]}`),
  ].join("\n");
}
