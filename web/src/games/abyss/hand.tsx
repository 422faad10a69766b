import type { VNode } from "preact";
import { stacked, without } from "../../kit/cards";
import { Gain } from "../../kit/panel";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { t as cards } from "./card-messages";
import { allyName, allyNotes } from "./card-text";
import { t } from "./messages";
import { AllyCard, AllyChip, TokenFace } from "./pieces";
import { foeOf, offerOn, playing, type Scene, useScene } from "./scene";
import type { Ally, Offer, Player } from "./types";

function offerFor(scene: Scene, ally: Ally): Offer | undefined {
  const step = scene.view.question?.step;
  if (step === "executioner-loss" || step === "federate") return undefined; // those cards lie elsewhere
  const attack = withVerb(scene, "attack").find(({ detail }) => detail.objects.join() === `${foeOf(scene)},${ally}`);
  return attack ?? offerOn(scene, ally, "pay", "discard", "federate");
}

/** The viewer's own allies and monster tokens. */
export function Hand({ player }: { player: Player }): VNode {
  const scene = useScene();
  const { view, seat, half, quote, setHalf, recent, shared, peek } = scene;
  const { paying } = half;
  const held = stacked(without(player.hand, paying?.allies ?? view.question?.picked ?? []));
  const stolen = shared
    ? []
    : recent.flatMap((event) => (event.type === "allies-stolen" && event.victim === seat ? (event.allies ?? []) : []));
  return (
    <div class="ab-hand" data-many={held.length > 9 ? "" : undefined}>
      {held.map(([ally, copies]) => {
        const offer = offerFor(scene, ally);
        const odds = offer?.detail.verb === "attack" ? Math.round((100 * (offer.detail.odds ?? 0)) / 36) : undefined;
        const add = paying &&
          quote?.addable.includes(ally) && {
            move: `pay ${ally}`,
            onPick: () => setHalf({ paying: { ...paying, allies: [...paying.allies, ally] } }),
          };
        return (
          <Spot
            key={ally}
            label={copies > 1 ? `${allyName(ally)} × ${copies}` : allyName(ally)}
            notes={[...allyNotes(ally), ...(odds === undefined ? [] : [t("odds", { n: odds })])]}
            mark={ally}
            {...(add || playing(scene, offer))}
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
          {t(peek.on ? "hand.cover" : "hand.show")}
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
