import type { VNode } from "preact";
import { stacked } from "../../../kit/board/cards";
import { withVerb } from "../../../kit/board/context";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { tokenName } from "../catalog";
import { t } from "../messages/board";
import { Card } from "../pieces/cards";
import { emblems, signs } from "../pieces/emblems";
import { TokenArt, TokenSpot } from "../pieces/token";
import type { GameEvent, SideView } from "../types";
import { useBoard } from "./context";

const aftermath: GameEvent["type"][] = [
  "character-wounded",
  "character-died",
  "object-lost",
  "illusion-moved",
  "pentacle-changed",
  "last-turn",
  "game-ended",
];

/** The combat just fought, which stays on show until something else happens. */
export function lastCombat(events: GameEvent[]): SideView[] | undefined {
  const latest = events.findLast(({ type }) => !aftermath.includes(type));
  return latest?.type === "combat-resolved" ? latest.sides : undefined;
}

const isKnown = ({ card, no_card }: SideView): boolean => card !== undefined || no_card === true;
export const totalOf = ({ strength, card = 0 }: SideView): number => strength + card;

/** Who fights on one side, and their strength before any card. */
export function Fighters({ side }: { side: SideView }): VNode {
  return (
    <>
      <span class="tw-fighters">
        {side.fighters.map(({ token }) => (
          <TokenArt key={token} token={token} />
        ))}
      </span>
      <b>{side.strength}</b>
    </>
  );
}

function Side({ side, other }: { side: SideView; other: SideView }): VNode {
  const { names } = useBoard();
  const decided = isKnown(side) && isKnown(other);
  const sum = side.fighters.map(({ token, value }) => `${tokenName(token)} ${value}`).join(" + ");
  const card = side.no_card
    ? t("combat.no-card")
    : side.card !== undefined
      ? t("card.combat", { n: side.card })
      : t(side.confused ? "combat.confused" : side.chosen ? "combat.chosen" : "combat.choosing");
  return (
    <Spot
      class={`tw-side side-${side.seat} ${decided && totalOf(side) > totalOf(other) ? "tw-victor" : ""}`}
      label={t("combat.side", { name: names[side.seat] ?? "", n: decided ? totalOf(side) : side.strength })}
      notes={[sum, card]}
    >
      <Fighters side={side} />
      <span
        class={`tw-played ${side.card !== undefined ? "tw-played-up" : side.chosen && !side.no_card ? "tw-played-down" : ""}`}
      >
        {side.card !== undefined ? (
          `+${side.card}`
        ) : side.confused ? (
          <Icon path={emblems["confusion-scroll"]} />
        ) : (
          side.no_card && "–"
        )}
      </span>
      {decided && <b class="tw-sum">{totalOf(side)}</b>}
    </Spot>
  );
}

/** Says how a card would fare against each that the other side may play. */
function oddsOf(value: number, own: SideView, other: SideView, hand: number[]): string {
  const theirs = isKnown(other) ? [other.card ?? 0] : hand;
  const count = (sign: number) =>
    theirs.filter((card) => Math.sign(own.strength + value - other.strength - card) === sign).length;
  if (theirs.length === 1) return t("odds.sure", { outcome: count(1) ? "win" : count(0) ? "tie" : "loss" });
  return t("odds", { wins: count(1), ties: count(0), losses: count(-1), n: theirs.length });
}

export function Combat({ sides: [attack, defence] }: { sides: SideView[] }): VNode | null {
  const board = useBoard();
  const { view, seat, draft } = board;
  if (!attack || !defence) return null;
  const [own, other] = attack.seat === seat ? [attack, defence] : [defence, attack];
  const offers = withVerb(board, "fight");
  return (
    <div class="tw-duel">
      <div>
        <Side side={attack} other={defence} />
        <Icon path={signs.combat} />
        <Side side={defence} other={attack} />
      </div>
      <div class="tw-hand">
        {offers.length > 0 &&
          stacked(view.players[seat]?.combat_cards ?? []).map(([value, copies]) => (
            <Card
              key={value}
              kind="combat"
              value={value}
              copies={copies}
              note={[
                oddsOf(value, own, other, view.players[other.seat]?.combat_cards ?? []),
                t(value === 0 ? "card.returns" : "card.spent"),
              ].join(" ")}
              offer={offers.find(({ detail }) => (detail.number ?? 0) === value)}
              play={draft.choose}
            />
          ))}
        {withVerb(board, "confuse").map(
          (offer) =>
            offer.detail.token && (
              <TokenSpot
                key={offer.move}
                token={offer.detail.token}
                label={t("confuse", { who: tokenName(offer.detail.token) })}
                notes={[]}
                move={offer.move}
                final={offer.final}
                onPick={() => draft.choose(offer)}
              />
            ),
        )}
      </div>
    </div>
  );
}
