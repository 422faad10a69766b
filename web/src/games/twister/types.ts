import type { Offer as AnyOffer, Schemas } from "../../api/types";

export type View = Schemas["TwisterView"];
export type GameEvent = Schemas["TwisterEvent"];
export type Detail = Schemas["TwisterDetail"];
export type Catalog = Schemas["TwisterCatalog"];
export type Offer = AnyOffer<Detail>;

export type Barrier = Schemas["TwisterBarrier"];
export type Direction = Schemas["TwisterDirection"];
export type Kind = Schemas["TwisterKind"];
export type Piece = Schemas["TwisterPiece"];
export type PlayerView = Schemas["TwisterPlayerView"];
export type RoomView = Schemas["TwisterRoomView"];
export type SideView = Schemas["TwisterSideView"];
export type Slot = Schemas["TwisterSlot"];
export type SlotView = Schemas["TwisterSlotView"];
export type Terrain = Schemas["TwisterTerrain"];
export type Token = Schemas["TwisterToken"];
export type Verb = Schemas["TwisterVerb"];

/** A place on the whole board, as "x,y". */
export type Square = string;
