import type { Pad } from "../../kit/pad/tools";
import { isRecord, recall, remember } from "../../kit/stored";

export interface PadSide {
  /** Empty until someone types one. */
  name: string;
  hand: unknown;
}

export const FEWEST_SIDES = 2;

export const blankSide = (pad: Pad, name = ""): PadSide => ({ name, hand: pad.fresh() });

/** The pad as this browser last left it, or a blank one. */
export function recallPad(game: string, pad: Pad): PadSide[] {
  const isPad = (value: unknown): value is PadSide[] =>
    Array.isArray(value) &&
    value.length >= FEWEST_SIDES &&
    value.length <= pad.mostSides &&
    value.every((side) => isRecord(side) && typeof side.name === "string" && pad.isHand(side.hand));
  return recall(`pad.${game}`, isPad) ?? Array.from({ length: FEWEST_SIDES }, () => blankSide(pad));
}

export const rememberPad = (game: string, sides: PadSide[]): void => remember(`pad.${game}`, sides);
