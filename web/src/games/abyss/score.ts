import type { Result } from "../../api/types";
import type { ScoreSheet } from "../../kit/game";
import { t } from "./messages";
import type { Player, View } from "./types";

type Part = keyof Player["score"];

const partsBySet: Record<string, Part[]> = {
  base: ["lords", "locations", "allies", "monsters"],
  "de-profundis": ["outcasts"],
  kraken: ["nebulis", "kraken"],
  leviathan: ["wounds", "scourge"],
};

export const partsOf = (view: View): Part[] => view.sets.flatMap((set) => partsBySet[set] ?? []);

export function score(view: View, { scores, winners }: Result): ScoreSheet {
  const tied = scores.filter((total) => total === Math.max(...scores)).length > 1;
  return {
    parts: partsOf(view).map((part) => ({ title: t(`part.${part}`), points: view.players.map((player) => player.score[part]) })),
    note: tied ? t(winners.length > 1 ? "tie.shared" : "tie.broken") : undefined,
  };
}
