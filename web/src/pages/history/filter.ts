import type { PlayedGame } from "../../api/types";
import { encountersIn } from "./encounters";

/** By the names in the page's query: "game", "against", "players", and "option.ID" for each of the game's options. */
export type Filter = Record<string, string>;

export const OPTION = "option.";

export const filterOf = (query: URLSearchParams): Filter =>
  Object.fromEntries([...query].filter(([name, value]) => value && /^(game|against|players|option\..+)$/.test(name)));

function meets(played: PlayedGame, name: string, wanted: string): boolean {
  if (name === "game") return played.game === wanted;
  if (name === "players") return String(played.players) === wanted;
  if (name === "against") return encountersIn(played).some(({ key }) => key === wanted);
  return played.options[name.slice(OPTION.length)] === wanted;
}

export const matching = (games: PlayedGame[], filter: Filter): PlayedGame[] =>
  games.filter((played) => Object.entries(filter).every(([name, wanted]) => meets(played, name, wanted)));

/** An empty value lifts a condition. Another game lifts those that were about the game before. */
export function withCondition(filter: Filter, name: string, value: string): Filter {
  const kept = Object.entries(filter).filter(([other]) => other !== name && (name !== "game" || other === "against"));
  return Object.fromEntries(value ? [...kept, [name, value]] : kept);
}
