import type { Offer as AnyOffer, Schemas } from "../../api/types";

export type View = Schemas["DrakoView"];
export type GameEvent = Schemas["DrakoEvent"];
export type Detail = Schemas["DrakoDetail"];
export type Catalog = Schemas["DrakoCatalog"];
export type Offer = AnyOffer<Detail>;

export type Card = Schemas["DrakoCard"];
export type Cell = Schemas["DrakoCell"];
export type Corner = Schemas["DrakoCorner"];
export type Laid = Schemas["DrakoLaid"];
export type Legend = Schemas["DrakoLegend"];
export type Link = Schemas["DrakoLink"];
export type CellView = Schemas["DrakoCellView"];
export type KingdomView = Schemas["DrakoKingdomView"];
export type LegendView = Schemas["DrakoLegendView"];

/** The cells of an arrangement, in its order. */
export const startingCells: Cell[] = ["b2", "c2", "b3", "c3"];
