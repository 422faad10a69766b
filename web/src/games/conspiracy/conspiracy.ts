import type { GameModule } from "../../kit/game";
import { advise } from "./advise";
import { Board } from "./board";
import { learn, opponentName } from "./catalog";
import { Help, Settings } from "./help";
import { narrate } from "./narrate";
import { score } from "./score";
import { stage } from "./stage";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const conspiracy: GameModule<View, GameEvent, Detail, Catalog> = {
  learn,
  Board,
  Help,
  Settings,
  stage,
  narrate,
  advise,
  score,
  otherSides: (view) => (view.solo ? [opponentName(view.solo.opponent)] : []),
  isSecret: (view) => view.decision === "search-locations",
};
