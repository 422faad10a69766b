import type { Result } from "../../api/types";
import { isTied, partLines } from "../../kit/board/score";
import type { ScoreSheet } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { t } from "./messages/board";
import type { ChamberView, View } from "./types";

type Part = keyof ChamberView["score"];

/** The parts of a score, in the order that they are counted. */
export function partsOf(withBonus: boolean): Part[] {
  const parts: Part[] = ["lords", "locations", "coalition", "pearl_master"];
  return withBonus ? [...parts, "opponent_bonus"] : parts;
}

export const partTitle = (part: string): string => captionsOf(t)(`part.${part}`).title;

export function score(view: View, result: Result): ScoreSheet {
  return {
    parts: partLines(partsOf(view.solo !== undefined), view.chambers, (part) => t(`part.${part}`)),
    note: isTied(result) ? t(view.solo ? "tie.solo" : result.winners.length > 1 ? "tie.shared" : "tie.pearls") : undefined,
  };
}
