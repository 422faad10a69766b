import type { Result } from "../../api/types";
import type { ScoreSheet } from "../../kit/game";
import { t } from "./messages";
import type { ChamberView, View } from "./types";

export type Part = keyof ChamberView["score"];

/** The parts of a score, in the order that they are counted. */
export function partsOf(withBonus: boolean): Part[] {
  const parts: Part[] = ["lords", "locations", "coalition", "pearl_master"];
  return withBonus ? [...parts, "opponent_bonus"] : parts;
}

export function score(view: View, { scores, winners }: Result): ScoreSheet {
  const tied = scores.filter((total) => total === Math.max(...scores)).length > 1;
  return {
    parts: partsOf(view.solo !== undefined).map((part) => ({
      title: t(`part.${part}`),
      points: view.chambers.map((chamber) => chamber.score[part]),
    })),
    note: tied ? t(view.solo ? "tie.solo" : winners.length > 1 ? "tie.shared" : "tie.pearls") : undefined,
  };
}
