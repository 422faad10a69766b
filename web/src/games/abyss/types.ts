import type { Offer as AnyOffer, Schemas } from "../../api/types";

export type View = Schemas["AbyssView"];
export type GameEvent = Schemas["AbyssEvent"];
export type Detail = Schemas["AbyssDetail"];
export type Catalog = Schemas["AbyssCatalog"];
export type Orders = Schemas["AbyssOrders"];
export type Offer = AnyOffer<Detail>;

export type Ally = Schemas["AbyssAlly"];
export type CardFace = Schemas["AbyssCardFace"];
export type Good = Schemas["AbyssGood"];
export type Leviathan = Schemas["AbyssLeviathan"];
export type Location = Schemas["AbyssLocation"];
export type Named = Schemas["AbyssNamed"];
export type OutcastFace = Schemas["AbyssOutcastFace"];
export type Player = Schemas["AbyssPlayerView"];
export type Race = Schemas["AbyssRace"];
export type Tile = Schemas["AbyssTile"];
export type Token = Schemas["AbyssToken"];
export type Verb = Schemas["AbyssVerb"];

/** What it takes to know every card: the outcasts are not the same in all games. */
export type Cards = Pick<View, "outcasts">;
