import { byId } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import type { CardFace, Cards, Catalog, Named } from "./types";

export let catalog: Catalog = {
  allies: [],
  lords: [],
  locations: [],
  rewards: [],
  leviathans: [],
  spaces: [],
  outcasts: [],
  tokens: [],
  loot: [],
};

export function setCatalog(printed: Catalog): void {
  catalog = printed;
}

/** The cards away from any table. */
export const houseCards = (): Cards => ({ outcasts: catalog.outcasts });

export const allyFace = (id: string) => byId(catalog.allies, id);
export const locationFace = (id: string) => byId(catalog.locations, id);
export const leviathanFace = (id: string) => byId(catalog.leviathans, id);
export const outcastOf = (view: Cards, id: string) => view.outcasts.find(({ card }) => card.id === id);
export const cardFace = (view: Cards, id: string): CardFace => outcastOf(view, id)?.card ?? byId(catalog.lords, id);

export const nameOf = ({ name }: Pick<CardFace, "name">): string => name[language.value];
export const named = ({ id, outcast }: Named): string => nameOf(outcast ? { name: outcast } : byId(catalog.lords, id));

/** The number on a leviathan’s card, which tells it from others of the same races. */
export const leviathanNumber = (id: string): number => Number(id.slice(id.indexOf("-") + 1));

/** The number in the id of a loot card or of a base monster token, which is its points. */
export const pointsIn = (id: string): string => id.replace(/\D/g, "");
