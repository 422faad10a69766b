import { byId } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import type { Catalog, Location, Lord, Opponent } from "./types";

export let catalog: Catalog = { lords: [], locations: [], opponents: [] };

export function setCatalog(printed: Catalog): void {
  catalog = printed;
}

export const lordCard = (id: Lord) => byId(catalog.lords, id);
export const locationCard = (id: Location) => byId(catalog.locations, id);
export const opponentCard = (id: Opponent) => byId(catalog.opponents, id);

/** The values that lords have, rising. */
export const lordValues = (): number[] => [...new Set(catalog.lords.map((card) => card.value))];

export const lordName = (id: Lord): string => lordCard(id).name[language.value];
export const locationName = (id: Location): string => locationCard(id).name[language.value];
export const opponentName = (id: Opponent): string => opponentCard(id).name[language.value];
