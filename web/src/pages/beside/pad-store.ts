import type { Pad } from "../../kit/pad/tools";
import { type Saved, saved } from "../../kit/saved";
import { isRecord } from "../../kit/stored";

export interface PadSide {
  /** Empty until someone types one. */
  name: string;
  hand: unknown;
}

export const FEWEST_SIDES = 2;

export const blankSide = (pad: Pad, name = ""): PadSide => ({ name, hand: pad.fresh() });

export const blankPad = (pad: Pad): PadSide[] => Array.from({ length: FEWEST_SIDES }, () => blankSide(pad));

export const isBlank = (pad: Pad, hand: unknown): boolean => pad.write(hand) === pad.write(pad.fresh());

/** The pad as this browser last left it, in any tab. */
export function savedPad(game: string, pad: Pad): Saved<PadSide[]> {
  const isPad = (value: unknown): value is PadSide[] =>
    Array.isArray(value) &&
    value.length >= FEWEST_SIDES &&
    value.length <= pad.mostSides &&
    value.every((side) => isRecord(side) && typeof side.name === "string" && pad.isHand(side.hand));
  return saved(`pad.${game}`, isPad);
}
