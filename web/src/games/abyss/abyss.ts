import type { GameModule } from "../../kit/game";
import { advise } from "./advise";
import { Board } from "./board";
import { learn } from "./catalog";
import { narrate } from "./narrate";
import { score } from "./score";
import { isSecret } from "./secrets";
import { stage } from "./stage";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const abyss: GameModule<View, GameEvent, Detail, Catalog> = {
  learn,
  Board,
  reference: () => import("./reference"),
  tools: {
    pad: () => import("./pad"),
  },
  stage,
  narrate,
  advise,
  score,
  isSecret,
};
