import type { GameEntry } from "../kit/game";
import { abyss } from "./abyss/entry";
import { conspiracy } from "./conspiracy/entry";
import { drako } from "./drako/entry";
import { twister } from "./twister/entry";

/** The list of games: the only file that imports them. */
export const games: GameEntry[] = [conspiracy, drako, twister, abyss];

export function findGame(id: string): GameEntry | undefined {
  return games.find((game) => game.id === id);
}
