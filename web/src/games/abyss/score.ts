import type { Result } from "../../api/types";
import { isTied, partLines } from "../../kit/board/score";
import type { ScoreSheet } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { t } from "./messages/board";
import type { Player, View } from "./types";

type Part = keyof Player["score"];

const partsBySet: Record<string, Part[]> = {
  base: ["lords", "locations", "allies", "monsters"],
  "de-profundis": ["outcasts"],
  kraken: ["nebulis", "kraken"],
  leviathan: ["wounds", "scourge"],
};

export const partsOf = (view: View): Part[] => view.sets.flatMap((set) => partsBySet[set] ?? []);

export const partTitle = (part: string): string => captionsOf(t)(`part.${part}`).title;

export function score(view: View, result: Result): ScoreSheet {
  return {
    parts: partLines(partsOf(view), view.players, (part) => t(`part.${part}`)),
    note: isTied(result) ? t(result.winners.length > 1 ? "tie.shared" : "tie.broken") : undefined,
  };
}
