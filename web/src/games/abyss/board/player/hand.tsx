import type { VNode } from "preact";
import { stacked, without } from "../../../../kit/board/cards";
import { withVerb } from "../../../../kit/board/context";
import { Gain } from "../../../../kit/board/panel";
import { Spot } from "../../../../kit/board/spot";
import { t } from "../../messages/board";
import { t as cards } from "../../messages/card";
import { allyName, allyNotes } from "../../pieces/card-text";
import { AllyCard, AllyChip, TokenFace } from "../../pieces/pieces";
import type { Ally, Offer, Player } from "../../types";
import { type BoardState, foeOf, offerOn, playing, useBoard } from "../context";

function offerFor(board: BoardState, ally: Ally): Offer | undefined {
  const step = board.view.question?.step;
  if (step === "executioner-loss" || step === "federate") return undefined; // those cards lie elsewhere
  const attack = withVerb(board, "attack").find(({ detail }) => detail.objects.join() === `${foeOf(board)},${ally}`);
  return attack ?? offerOn(board, ally, "pay", "discard", "federate");
}

/** The viewer's own allies and monster tokens. */
export function Hand({ player }: { player: Player }): VNode {
  const board = useBoard();
  const { view, seat, selection, quote, setSelection, recent, shared, peek } = board;
  const { paying } = selection;
  const held = stacked(without(player.hand, paying?.allies ?? view.question?.picked ?? []));
  const stolen = shared
    ? []
    : recent.flatMap((event) => (event.type === "allies-stolen" && event.victim === seat ? (event.allies ?? []) : []));
  return (
    <div class="ab-hand" data-many={held.length > 9 ? "" : undefined}>
      {held.map(([ally, copies]) => {
        const offer = offerFor(board, ally);
        const odds = offer?.detail.verb === "attack" ? Math.round((100 * (offer.detail.odds ?? 0)) / 36) : undefined;
        const add = paying &&
          quote?.addable.includes(ally) && {
            move: `pay ${ally}`,
            onPick: () => setSelection({ paying: { ...paying, allies: [...paying.allies, ally] } }),
          };
        return (
          <Spot
            key={ally}
            label={copies > 1 ? `${allyName(ally)} × ${copies}` : allyName(ally)}
            notes={[...allyNotes(ally), ...(odds === undefined ? [] : [t("odds", { n: odds })])]}
            mark={ally}
            {...(add || playing(board, offer))}
          >
            <AllyCard ally={ally} />
            {copies > 1 && <span class="count">×{copies}</span>}
            {odds !== undefined && <span class="gain">{odds}%</span>}
            {offer?.detail.verb === "federate" && <Gain points={offer.points} />}
          </Spot>
        );
      })}
      {peek && (
        <button type="button" class="button" onClick={peek.toggle}>
          {t(peek.on ? "hand.cover" : "hand.show", { name: board.names[seat] ?? "" })}
        </button>
      )}
      {player.hand_size === 0 && <p>{t("hand.none")}</p>}
      {stolen.length > 0 && (
        <p>
          {t("stolen")}{" "}
          {stolen.map((ally, i) => (
            <AllyChip key={i} ally={ally} />
          ))}
        </p>
      )}
      <div class="ab-tokens">
        {player.faces.map((token, i) => (
          <Spot key={i} label={cards(`token.${token}`)} notes={[t("stat.tokens")]}>
            <TokenFace token={token} />
          </Spot>
        ))}
      </div>
    </div>
  );
}
