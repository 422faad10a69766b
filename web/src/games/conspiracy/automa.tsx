import { byId } from "../../kit/board/cards";
import type { AutomaCard } from "../../kit/game";
import { Icon } from "../../kit/ui/icon";
import { catalog } from "./catalog";
import { t } from "./messages/card";
import { opponentEmblems } from "./pieces/emblems";
import type { Opponent } from "./types";

/** The cards print none. These follow how often a bot loses to each: see “Solo Conspiracy” in docs/bots.md. */
const difficulties: Record<Opponent, number> = { farmer: 1, politician: 2, merchant: 2, mage: 2, military: 3 };

export function automa(value: string): AutomaCard {
  const { id, colour, conditions, bonus, power } = byId(catalog.opponents, value);
  return {
    portrait: (
      <span class={`jewel guild-${colour}`}>
        <Icon path={opponentEmblems[id]} />
      </span>
    ),
    difficulty: difficulties[id],
    powers: [
      t("conditions", { list: conditions.map((condition) => t(`condition.${condition}`)).join(" › ") }),
      t(`bonus.${bonus}`),
      t(`power.${power}`),
    ],
  };
}
