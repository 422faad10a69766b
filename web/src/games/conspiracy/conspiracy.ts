import type { GameModule } from "../../kit/game";
import { advise } from "./advise";
import { automa } from "./automa";
import { animate } from "./board/animate";
import { Board } from "./board/board";
import { Settings } from "./board/settings";
import { opponentName, setCatalog } from "./catalog";
import { explain } from "./explain";
import { narrate } from "./narrate";
import { partTitle, score } from "./score";
import { secrets } from "./secrets";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const conspiracy: GameModule<View, GameEvent, Detail, Catalog> = {
  setCatalog,
  Board,
  reference: () => import("./reference"),
  Settings,
  tools: {
    pad: () => import("./pad/pad"),
    solo: () => import("./pad/companion"),
  },
  animate,
  narrate,
  advise,
  explain,
  score,
  partTitle,
  automa,
  otherSides: (view) => (view.solo ? [opponentName(view.solo.opponent)] : []),
  secrets,
};
