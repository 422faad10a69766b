import { fetchReview } from "../../api/records";
import { fetchGameStudy } from "../../api/studies";
import { fetchLog, fetchTable } from "../../api/tables";
import { type LogEntry, type Schemas, SPECTATOR, type Table } from "../../api/types";
import { type LoadedGame, loadGame } from "../../shell/load-game";
import type { MistakeAt } from "../../table/coach/drills";
import { type Mistake, ownFirst } from "../../table/coach/mistake";

/** A review's mistake, with the game as it stood just before. */
export interface LoadedExercise {
  table: Table;
  game: LoadedGame;
  mistake: Mistake;
  position: Schemas["Position"];
  log: LogEntry[];
  /** The mistake that the review lists after it. */
  following?: Mistake;
}

/** Gives nothing if the review lists no such mistake. */
export async function loadExercise({ table: id, seq }: MistakeAt): Promise<LoadedExercise | undefined> {
  const [table, review] = await Promise.all([fetchTable(id), fetchReview(id)]);
  const mistakes = ownFirst(review.mistakes ?? [], table);
  const mistake = mistakes.find((listed) => listed.seq === seq);
  if (!mistake) return undefined;
  const [{ steps, content }, log, game] = await Promise.all([
    fetchGameStudy(id, { step: seq - 1, steps: 1 }),
    fetchLog(id, SPECTATOR, seq - 1),
    loadGame(table.game),
  ]);
  const following = mistakes[mistakes.indexOf(mistake) + 1];
  return steps[0] && { table, game, mistake, position: { ...steps[0].position, content }, log, following };
}
