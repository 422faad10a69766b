import { byId } from "../../kit/board/cards";
import type { GameModule } from "../../kit/game";
import { language, listOf } from "../../kit/i18n/i18n";
import { advise } from "./advise";
import { animate } from "./board/animate";
import { Board } from "./board/board";
import { catalog, setCatalog, tokenName } from "./catalog";
import { explain } from "./explain";
import { t } from "./messages/board";
import { narrate } from "./narrate";
import { partTitle, score } from "./score";
import { secrets } from "./secrets";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const twister: GameModule<View, GameEvent, Detail, Catalog> = {
  setCatalog,
  Board,
  reference: () => import("./reference"),
  tools: {
    aid: () => import("./pad/aid"),
  },
  animate,
  narrate,
  advise,
  explain,
  score,
  partTitle,
  lineups: {
    kindTitle: (kind) => t(kind === "army" ? "lineups.army" : "lineups.starters"),
    pieceName: (piece) => byId(catalog.kinds, piece).name[language.value],
  },
  warning: ({ detail: { deaths = [], ends } }) =>
    [deaths.length > 0 && t("warning.death", { who: listOf(deaths.map(tokenName)) }), ends && t("warning.end")]
      .filter(Boolean)
      .join(" "),
  secrets,
};
