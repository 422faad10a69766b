import type { Result } from "../../api/types";
import type { ScoreSheet } from "../game";

/** Whether first place was level on points, so that a tie-break settled it or left it shared. */
export function isTied({ scores, forfeited = [] }: Result): boolean {
  const ranked = scores.filter((_, side) => !forfeited.includes(side));
  return ranked.filter((total) => total === Math.max(...ranked)).length > 1;
}

/** The lines of a score sheet, for a game that keeps each side’s score part by part. */
export function partLines<Part extends string>(
  parts: readonly Part[],
  sides: { score: Record<Part, number> }[],
  titleOf: (part: Part) => string,
): ScoreSheet["parts"] {
  return parts.map((part) => ({ title: titleOf(part), points: sides.map(({ score }) => score[part]) }));
}
