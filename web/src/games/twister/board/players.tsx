import type { VNode } from "preact";
import { PanelHead, SidePanel, Unfold } from "../../../kit/board/panel";
import { Spot } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { t } from "../messages/board";
import { signs } from "../pieces/emblems";
import { TokenBack } from "../pieces/token";
import type { PlayerView } from "../types";
import { useBoard } from "./context";
import { TokenCount } from "./tallies";

const actionCards = [2, 3, 4, 5];

export function PlayerPanel({ side, player }: { side: number; player: PlayerView }): VNode {
  const board = useBoard();
  const { view } = board;
  const { score } = player;
  const onTurn = view.turn.number === 0 ? view.to_act.includes(side) : view.turn.seat === side;
  return (
    <SidePanel side={side} onTurn={onTurn && !view.ending} class="tw-player">
      <TokenBack seat={side} />
      <PanelHead board={board} side={side}>
        <Spot class="total" label={t("points", { n: score, target: view.target })}>
          {score}
          <small>/{view.target}</small>
        </Spot>
      </PanelHead>
      <Holdings player={player} />
      <Unfold title={board.names[side] ?? ""} class="tw-vault">
        <Holdings player={player} />
      </Unfold>
    </SidePanel>
  );
}

function Holdings({ player: { action_cards, combat_cards, jumps, dead, escaped } }: { player: PlayerView }): VNode {
  return (
    <div class="tw-holdings">
      <Spot
        class="tw-minis"
        label={t("hand.action", { cards: listOf(action_cards.map(String)) })}
        notes={[t("hand.action.note")]}
      >
        {actionCards.map((value) => (
          <i key={value} class={action_cards.includes(value) ? "tw-card-action" : undefined}>
            {action_cards.includes(value) && value}
          </i>
        ))}
      </Spot>
      <Spot class="tw-heap" label={t("hand.jumps", { n: jumps })}>
        <Icon path={signs.jump} /> <b>{jumps}</b>
      </Spot>
      <Spot
        class="tw-minis"
        label={t("hand.combat", { cards: listOf(combat_cards.map((value) => `+${value}`)) })}
        notes={[t("hand.combat.note")]}
      >
        {combat_cards.map((value, i) => (
          <i key={i} class="tw-card-combat">
            {value}
          </i>
        ))}
      </Spot>
      <span class="tw-gone">
        <TokenCount icon={signs.exit} label={t("escaped", { n: escaped.length })} tokens={escaped} />
        <TokenCount icon={signs.death} label={t("dead", { n: dead.length })} tokens={dead} />
      </span>
    </div>
  );
}
