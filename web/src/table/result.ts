import type { MarkedResult, Result } from "../api/types";
import { t as app } from "../shell/messages";
import { t } from "./messages";
import { namesOf } from "./seats";

/** The sides in first place. With no seat among them, the side that the rules play has won. */
export function winningSides({ winners, scores }: Result): number[] {
  return winners.length > 0 ? winners : [scores.length - 1];
}

/** A seat that a bot finished does not go by its player's name alone. */
export const namesWithBots = ({ replaced }: Pick<MarkedResult, "replaced">, names: string[]): string[] =>
  names.map((name, seat) => (replaced?.includes(seat) ? t("stand-in", { name }) : name));

export function resultText(result: MarkedResult, names: string[], mine: number[]): string {
  const sides = winningSides(result);
  if (mine.length === 1 && sides.join() === mine.join()) return app("end.you");
  return app("end.winners", { n: sides.length, names: namesOf(sides, namesWithBots(result, names)) });
}
