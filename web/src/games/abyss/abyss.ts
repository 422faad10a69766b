import type { GameModule } from "../../kit/game";
import { advise } from "./advise";
import { animate } from "./board/animate";
import { Board } from "./board/board";
import { setCatalog } from "./catalog";
import { explain } from "./explain";
import { narrate } from "./narrate";
import { partTitle, score } from "./score";
import { secrets } from "./secrets";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const abyss: GameModule<View, GameEvent, Detail, Catalog> = {
  setCatalog,
  Board,
  reference: () => import("./reference"),
  tools: {
    pad: () => import("./pad/pad"),
  },
  animate,
  narrate,
  advise,
  explain,
  score,
  partTitle,
  secrets,
};
