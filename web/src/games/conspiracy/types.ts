import type { Offer as AnyOffer, Schemas } from "../../api/types";

export type View = Schemas["ConspiracyView"];
export type GameEvent = Schemas["ConspiracyEvent"];
export type Detail = Schemas["ConspiracyDetail"];
export type Catalog = Schemas["ConspiracyCatalog"];
export type Offer = AnyOffer<Detail>;

export type Lord = Schemas["ConspiracyLord"];
export type Location = Schemas["ConspiracyLocation"];
export type Colour = Schemas["ConspiracyColour"];
export type Opponent = Schemas["ConspiracyOpponent"];
export type Condition = Schemas["ConspiracyCondition"];
export type ChamberView = Schemas["ConspiracyChamberView"];
export type SlotView = Schemas["ConspiracySlotView"];
export type SoloView = Schemas["ConspiracySoloView"];

/** The sides of a solo game. */
export const HUMAN = 0;
export const LEGEND = 1;

export type PadDetail = Schemas["ConspiracyPadDetail"];
export type Standing = Schemas["ConspiracyCompanionStanding"];
