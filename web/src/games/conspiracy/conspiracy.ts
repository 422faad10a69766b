import type { GameModule } from "../../kit/game";
import { advise } from "./advise";
import { Board } from "./board";
import { learn, opponentName } from "./catalog";
import { narrate } from "./narrate";
import { score } from "./score";
import { Settings } from "./settings";
import { stage } from "./stage";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const conspiracy: GameModule<View, GameEvent, Detail, Catalog> = {
  learn,
  Board,
  reference: () => import("./reference"),
  Settings,
  tools: {
    pad: () => import("./pad"),
    solo: () => import("./companion"),
  },
  stage,
  narrate,
  advise,
  score,
  otherSides: (view) => (view.solo ? [opponentName(view.solo.opponent)] : []),
  isSecret: (view) => view.decision === "search-locations",
};
