import { byId } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import type { Card, Catalog, Corner, Legend } from "./types";

export let catalog: Catalog = { cards: [], corners: [], legends: [] };

export function setCatalog(printed: Catalog): void {
  catalog = printed;
}

export const cardFace = (id: Card) => byId(catalog.cards, id);
export const legendFace = (id: Legend) => byId(catalog.legends, id);
export const cornerEdges = (id: Corner) => byId(catalog.corners, id).edges;

export const cardName = (id: Card): string => cardFace(id).name[language.value];
export const legendName = (id: Legend): string => legendFace(id).name[language.value];
export const isMixed = (id?: Card): boolean => id !== undefined && cardFace(id).kind === "mixed";

export const FIRST_CORNER: Corner = "nw";

/** The corner after a quarter turn. */
export function nextCorner(corner: Corner = FIRST_CORNER): Corner {
  const { corners } = catalog;
  return corners[(corners.findIndex(({ id }) => id === corner) + 1) % corners.length]?.id ?? corner;
}
