import type { GameModule } from "../../kit/game";
import { Board } from "./board";
import { learn } from "./catalog";
import { Help } from "./help";
import { t } from "./messages";
import { narrate } from "./narrate";
import { score } from "./score";
import { stage } from "./stage";
import type { Catalog, Detail, GameEvent, View } from "./types";

export const drako: GameModule<View, GameEvent, Detail, Catalog> = {
  learn,
  Board,
  Help,
  stage,
  narrate,
  score,
  warning: () => t("warning"),
  otherSides: () => [],
  isSecret: () => false,
};
