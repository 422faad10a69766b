import "./solo.css";
import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { opponentCard, opponentName } from "../catalog";
import { t } from "../messages/board";
import { t as cardText } from "../messages/card";
import { conditionSigns, opponentEmblems, signs } from "../pieces/emblems";
import type { SoloView } from "../types";
import { Choice } from "./choice";
import { offered, useBoard } from "./context";

/** The legendary opponent's card, with the condition that fired lit up. */
export function OpponentCard({ solo }: { solo: SoloView }): VNode {
  const { colour, conditions, bonus, power } = opponentCard(solo.opponent);
  const abilities = `${cardText(`bonus.${bonus}`)} ${cardText(`power.${power}`)}`;
  return (
    <div class={`opponent guild-${colour}`}>
      <Spot class="opponent-who" label={opponentName(solo.opponent)} notes={[t("opponent.note"), abilities]}>
        <span class="opponent-portrait jewel">
          <Icon path={opponentEmblems[solo.opponent]} />
        </span>
        <span class="opponent-abilities">{abilities}</span>
      </Spot>
      <ol aria-label={t("conditions")}>
        {conditions.map((condition, i) => (
          <li key={condition}>
            <Spot
              class={`condition ${solo.fired === condition ? "condition-fired" : ""}`}
              label={t("condition", { n: i + 1, name: cardText(`condition.${condition}`) })}
              notes={[cardText(`condition.${condition}.long`), ...(solo.fired === condition ? [t("condition.fired")] : [])]}
            >
              <Icon path={conditionSigns[condition]} />
              {cardText(`condition.${condition}`)}
            </Spot>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function ReplayToken({ solo }: { solo: SoloView }): VNode {
  const board = useBoard();
  return (
    <div class="replay">
      {solo.extra_turns > 0 && <p>{t("replay.owed", { n: solo.extra_turns })}</p>}
      <Choice
        class={`replay-token ${solo.has_replay ? "replay-held" : ""}`}
        label={t("replay.token")}
        notes={[t(solo.has_replay ? "replay.held" : "replay.away")]}
        offer={offered(board, { verb: "replay" })}
      >
        <Icon path={signs.replay} />
        {t("replay")}
      </Choice>
    </div>
  );
}
