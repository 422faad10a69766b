import type { Result } from "../../api/types";
import type { ScoreSheet } from "../../kit/game";
import { t } from "./messages";
import type { View } from "./types";

export const parts = ["elves", "dwarves", "humans", "goblins", "dragons", "legends", "wars"] as const;

export function score(view: View, { scores, winners }: Result): ScoreSheet {
  const tied = scores.filter((total) => total === Math.max(...scores)).length > 1;
  return {
    parts: parts.map((part) => ({ title: t(`part.${part}`), points: view.kingdoms.map((kingdom) => kingdom.score[part]) })),
    note: tied ? t(winners.length > 1 ? "tie.shared" : "tie.parts") : undefined,
  };
}
