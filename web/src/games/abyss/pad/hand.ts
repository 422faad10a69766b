import { areIn } from "../../../kit/pad/tools";
import { isRecord } from "../../../kit/stored";
import { allyFace, catalog } from "../catalog";
import type { Ally, Location } from "../types";

export const THEME = "abyss ab-water";
export const MOST = 99;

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
  /** The ids of the outcasts chosen from the owner’s box, and of those among them that a reconquest has used. */
  named: string[];
  spent: string[];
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
  named: [],
  spent: [],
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
  [value.named, value.spent].every((ids) => Array.isArray(ids) && ids.every((id) => typeof id === "string")) &&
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
    ...hand.named.map((id) => `outcasts: id:${id} (${hand.spent.includes(id) ? "spent" : "free"})`),
    ...(["pearls", "nebulis", "wounds", "kraken", "scourge"] as const).map((key) => `${key}: ${hand[key]}`),
  ].join("\n");
}
