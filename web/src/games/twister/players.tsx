import type { VNode } from "preact";
import { listOf } from "../../kit/i18n";
import { Icon } from "../../kit/icon";
import { PanelHead } from "../../kit/panel";
import { Spot } from "../../kit/spot";
import { Pips } from "./cards";
import { signs } from "./emblems";
import { namesOf } from "./explain";
import { t } from "./messages";
import { useScene } from "./scene";
import { TokenArt, TokenBack } from "./token";
import type { PlayerView, Token } from "./types";

const actionCards = [2, 3, 4, 5];

function Heap({ icon, label, tokens }: { icon: string; label: string; tokens: Token[] }): VNode {
  return (
    <Spot class="tw-heap" label={label} notes={tokens.length > 0 ? [namesOf(tokens)] : []}>
      <Icon path={icon} /> <b>{tokens.length}</b>
      <span class="tw-heap-tokens">
        {tokens.slice(-4).map((token, i) => (
          <TokenArt key={i} token={token} />
        ))}
      </span>
    </Spot>
  );
}

export function PlayerPanel({ side, player }: { side: number; player: PlayerView }): VNode {
  const scene = useScene();
  const { view } = scene;
  const { score, action_cards, combat_cards, jumps, dead, escaped } = player;
  const onTurn = view.turn.number === 0 ? view.to_act.includes(side) : view.turn.seat === side;
  return (
    <section class={`panel tw-player side-${side} ${onTurn && !view.ending ? "on-turn" : ""}`}>
      <TokenBack seat={side} />
      <PanelHead board={scene} side={side}>
        <Spot class="total" label={t("points", { n: score, target: view.target })}>
          {score}
          <small>/{view.target}</small>
        </Spot>
      </PanelHead>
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
          <Heap icon={signs.exit} label={t("escaped", { n: escaped.length })} tokens={escaped} />
          <Heap icon={signs.death} label={t("dead", { n: dead.length })} tokens={dead} />
        </span>
      </div>
    </section>
  );
}

/** The counts that belong to nobody: action points, turns without progress, the discard. */
export function Tallies(): VNode {
  const { view, events, peek } = useScene();
  const played = events.findLast(({ type }) => type === "card-played" || type === "turn-began");
  return (
    <header class="tw-tallies">
      <Spot class={`tw-heap tw-ap side-${view.turn.seat}`} label={t("ap", { n: view.ap })}>
        <span>{t("ap.short")}</span> <b>{view.ap}</b> <Pips lit={view.ap} of={played?.type === "card-played" ? played.ap : 0} />
      </Spot>
      {peek && (
        <button type="button" class="tool" aria-pressed={peek.on} aria-label={t("peek")} title={t("peek")} onClick={peek.toggle}>
          <Icon path={signs.peek} />
        </button>
      )}
      <Spot class="tw-heap" label={t("idle", { n: view.idle, limit: view.idle_limit })} notes={[t("idle.note")]}>
        <Icon path={signs.idle} /> <b>{`${view.idle}/${view.idle_limit}`}</b>
      </Spot>
      <Heap icon={signs.discard} label={t("discard", { n: view.discard.length })} tokens={view.discard} />
    </header>
  );
}
