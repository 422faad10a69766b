import { useRef, useState } from "preact/hooks";
import { gradeGuess, showPosition } from "../../api/analysis";
import { hostOf } from "../../api/hosts";
import type { Preview } from "../../kit/game";
import { type Loading, useLoaded } from "../../shell/loading";
import { showMoveFailure } from "../../shell/notice";
import { noteFound, noteMissed } from "../../table/coach/drills";
import type { LoadedExercise } from "./load";

/** The last three end the exercise. Each is also the key of its sentence. */
export type Verdict = "judging" | "worse" | "same" | "found" | "as-good" | "shown";

export const isAnswered = (verdict?: Verdict): boolean => verdict === "found" || verdict === "as-good" || verdict === "shown";

interface Guesses {
  /** The board after the moves of an action that is not yet whole, which `after` names. */
  board: Loading<Preview & { after: string }>;
  begun: string;
  verdict?: Verdict;
  /** Grows whenever the board must start afresh. */
  tries: number;
  play(move: string): void;
  preview(move: string): Promise<Preview | undefined>;
  restart(): void;
  giveUp(): void;
}

/** Has the coach judge the player's moves, and schedules the drill. It tells `onFirstTry` whether the first one was good. */
export function useGuesses({ table, mistake, position }: LoadedExercise, onFirstTry?: (found: boolean) => void): Guesses {
  const [{ begun, verdict, tries }, setState] = useState<Pick<Guesses, "begun" | "verdict" | "tries">>({ begun: "", tries: 0 });
  const counted = useRef(false);
  const host = hostOf(table.id);
  const at = { position, seat: mistake.seat };
  const board = useLoaded(async () => ({ ...(await showPosition({ ...at, preview: begun }, host)), after: begun }), [begun]);
  const extended = (move: string) => (begun ? `${begun}; ${move}` : move);

  const conclude = (verdict: Verdict) => {
    setState({ begun: "", verdict, tries: tries + 1 });
    if (counted.current) return;
    counted.current = true;
    const found = verdict === "found" || verdict === "as-good";
    (found ? noteFound : noteMissed)({ table: table.id, seq: mistake.seq });
    onFirstTry?.(found);
  };
  const restart = () => setState({ begun: "", tries: tries + 1 });
  const play = async (next: string) => {
    const [move, better, played] = [extended(next), mistake.better.move, mistake.played.move];
    setState({ begun, tries, verdict: "judging" });
    try {
      const { grade } = await gradeGuess({ ...at, move, better, played }, host);
      if (grade === "unfinished") setState({ begun: move, tries });
      else if (grade === "as-good") conclude(move === better ? "found" : "as-good");
      else conclude(move === played ? "same" : "worse");
    } catch (error) {
      showMoveFailure(error);
      restart();
    }
  };
  const preview = (move: string) =>
    showPosition({ ...at, preview: extended(move) }, host).catch((error: unknown) => void showMoveFailure(error));
  return { board, begun, verdict, tries, play, preview, restart, giveUp: () => conclude("shown") };
}
