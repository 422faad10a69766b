import { byId } from "../../kit/board/cards";
import { language } from "../../kit/i18n/i18n";
import type { Catalog, Kind, Terrain, Token } from "./types";

export let catalog: Catalog = {
  kinds: [],
  terrains: [],
  armies: [],
  colours: [],
  characters: 0,
  objects: 0,
  rooms: [],
  targets: [],
  cards: { action: [], combat: [], jumps: 0 },
};

export function setCatalog(printed: Catalog): void {
  catalog = printed;
}

export const kindFace = (kind: Kind) => byId(catalog.kinds, kind);
const faceOf = (token: Token) => byId(catalog.kinds, token.slice(token.indexOf("-") + 1));
export const kindOf = (token: Token): Kind => faceOf(token).id;
export const isCharacter = (token: Token): boolean => faceOf(token).character;

/** The seat whose colour a token has, or NEUTRAL. */
export const ownerOf = (token: Token): number => catalog.colours.indexOf(token.slice(0, token.indexOf("-")));
export const NEUTRAL = 4;

export const kindName = (kind: Kind): string => kindFace(kind).name[language.value];
export const tokenName = (token: Token): string => kindName(kindOf(token));
export const terrainName = (terrain: Terrain): string => byId(catalog.terrains, terrain).name[language.value];
