import type { ComponentChildren, VNode } from "preact";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { opponentCard, opponentName } from "../catalog";
import { t as cardText } from "../messages/card";
import { t } from "../messages/tool";
import { narrate } from "../narrate";
import { conditionSigns } from "../pieces/emblems";
import type { Condition, GameEvent, Opponent, View } from "../types";
import type { Props } from "./companion-opponent";

function reason(opponent: Opponent, fired: Condition): ComponentChildren {
  const { conditions } = opponentCard(opponent);
  const earlier = conditions.slice(0, conditions.indexOf(fired)).map((condition) => cardText(`condition.${condition}`));
  return t.rich("why", {
    sign: <Icon path={conditionSigns[fired]} />,
    condition: <b>{cardText(`condition.${fired}`)}</b>,
    unmet: listOf(earlier, "disjunction") || "none",
    rule: cardText(`condition.${fired}.long`),
  });
}

/** One turn of the opponent, as things to do on the table and the reasons for them. */
export function TurnReport({ view: { solo }, events }: { view: View; events: GameEvent[] }): VNode {
  const say = (event: GameEvent) => {
    if (!solo) return undefined;
    if (event.type === "condition-met") return reason(solo.opponent, event.condition);
    if (event.type === "location-hidden") return <b>{t("give-location")}</b>;
    return narrate(event, ["", opponentName(solo.opponent)]).text;
  };
  return <ol class="companion-turn-report">{events.map(say).map((line, i) => line && <li key={i}>{line}</li>)}</ol>;
}

export function EarlierTurns({ standing, turns, rewind }: Props): VNode | null {
  if (turns.length === 0) return null;
  return (
    <details class="bay companion-past">
      <summary>{t("earlier")}</summary>
      {turns
        .map(({ line, events }, i) => (
          <div key={line}>
            <h3>{t("turn", { n: i + 1 })}</h3>
            <TurnReport view={standing.view} events={events} />
            <button type="button" class="button" onClick={() => rewind(line)}>
              {t("turn.back", { n: i + 1 })}
            </button>
          </div>
        ))
        .reverse()}
    </details>
  );
}
