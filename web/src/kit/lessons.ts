// What a game's folder says of its lessons. The server has their positions and moves; the ids here are the server's.
import type { Dictionary } from "./i18n/i18n";

/** What a step talks about, beside the move that it asks for. */
export interface Subject {
  /** A selector of the parts of the board to outline. */
  parts?: string;
  /** What a camera must keep in view, by the names that the game's `advise` gives. */
  marks?: string[];
}

export interface LessonWords {
  icon: string;
  /**
   * It holds "$title", "$note" and "$recap", and for each step its reason under the step's id. A step with a move also has
   * "ID.do", which says what to tap, and may have "ID.else", which answers any other move.
   */
  t: Dictionary<string>;
  /** By step. */
  subjects: Record<string, Subject>;
}

/** By lesson. */
export type Lessons = Record<string, LessonWords>;

/** The lesson that every game with lessons begins with. */
export const FIRST_GAME = "first-game";
