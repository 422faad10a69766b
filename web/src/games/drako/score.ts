import type { Result } from "../../api/types";
import { isTied, partLines } from "../../kit/board/score";
import type { ScoreSheet } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { t } from "./messages/board";
import type { View } from "./types";

export const parts = ["elves", "dwarves", "humans", "goblins", "dragons", "legends", "wars"] as const;

export const partTitle = (part: string): string => captionsOf(t)(`part.${part}`).title;

export function score(view: View, result: Result): ScoreSheet {
  return {
    parts: partLines(parts, view.kingdoms, (part) => t(`part.${part}`)),
    note: isTied(result) ? t(result.winners.length > 1 ? "tie.shared" : "tie.parts") : undefined,
  };
}
