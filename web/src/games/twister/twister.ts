import type { GameModule } from "../../kit/game";
import { listOf } from "../../kit/i18n";
import { advise } from "./advise";
import { Board } from "./board";
import { learn, tokenName } from "./catalog";
import { t } from "./messages";
import { narrate } from "./narrate";
import { score } from "./score";
import { isSecret } from "./secrets";
import { stage } from "./stage";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const twister: GameModule<View, GameEvent, Detail, Catalog> = {
  learn,
  Board,
  reference: () => import("./reference"),
  tools: {
    aid: () => import("./aid"),
  },
  stage,
  narrate,
  advise,
  score,
  warning: ({ detail: { deaths = [], ends } }) =>
    [deaths.length > 0 && t("warning.death", { who: listOf(deaths.map(tokenName)) }), ends && t("warning.end")]
      .filter(Boolean)
      .join(" "),
  isSecret,
};
