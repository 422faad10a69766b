import type { Offer } from "../../api/types";
import type { Advised, Rank } from "../../kit/board/advice";
import type { GameModule } from "../../kit/game";
import { language } from "../../kit/i18n/i18n";

/** Has a game word a move that the server spelled out, in the view in which it is to be played. */
export function advised(game: GameModule, rank: Rank, parts: Offer[], view: unknown, names: string[]): Advised {
  return { ...game.advise(parts, view, names), rank, parts };
}

export const percent = (share: number): string => share.toLocaleString(language.value, { style: "percent" });
