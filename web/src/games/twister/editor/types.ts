import type { Schemas } from "../../../api/types";

export type Inventory = Schemas["TwisterInventory"];
export type BoardPlan = Schemas["TwisterBoardPlan"];
export type Plot = Schemas["TwisterPlotSheet"];
export type Placed = Schemas["TwisterPlaceSheet"];
export type RoomEntry = Schemas["TwisterRoomEntry"];
export type Sheet = Schemas["TwisterScenarioSheet"];
export type Side = Schemas["TwisterSideSheet"];
