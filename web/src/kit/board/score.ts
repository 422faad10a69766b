import type { Result } from "../../api/types";
import type { ScoreSheet } from "../game";

/** Whether first place was level on points, so that a tie-break settled it or left it shared. */
export const isTied = ({ scores }: Result): boolean => scores.filter((total) => total === Math.max(...scores)).length > 1;

/** The lines of a score sheet, for a game that keeps each side’s score part by part. */
export function partLines<Part extends string>(
  parts: readonly Part[],
  sides: { score: Record<Part, number> }[],
  titleOf: (part: Part) => string,
): ScoreSheet["parts"] {
  return parts.map((part) => ({ title: titleOf(part), points: sides.map(({ score }) => score[part]) }));
}
