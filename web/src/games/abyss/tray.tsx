import "./tray.css";
import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../../kit/icon";
import { Gain } from "../../kit/panel";
import { PlayerName } from "../../kit/player";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { t as cards } from "./card-messages";
import { allyName, allyNotes, rewardText } from "./card-text";
import { allyFace, locationFace, pointsIn } from "./catalog";
import { signs } from "./emblems";
import { t } from "./messages";
import { Payment } from "./payment";
import { AllyCard, Medal, RaceMark, Sign, TileFace, TokenFace } from "./pieces";
import { TileSpot } from "./places";
import { anchors, offerOn, playing, type Scene, useScene } from "./scene";
import type { Offer, Race, Token } from "./types";

/** The label and the picture of an answer that is nowhere on the table. */
function option({ view, names }: Scene, { detail }: Offer): [string, ComponentChildren] | undefined {
  const [object = ""] = detail.objects;
  const [n, count] = [Number(object), view.question?.count ?? 0];
  const worded = (label: string): [string, string] => [label, label];
  switch (detail.verb) {
    case "reward":
      return [
        rewardText(object),
        object.split("-").map((part, i) =>
          part === "token" ? (
            <span key={i} class="ab-token">
              <Icon path={signs.monster} />
            </span>
          ) : (
            <Sign key={i} of={part === "key" ? "keys" : "pearls"} />
          ),
        ),
      ];
    case "target":
      return [names[n] ?? "", <PlayerName key={n} side={n} name={names[n] ?? ""} />];
    case "name":
      return [cards(`race.${object as Race}`), <RaceMark key={object} race={object as Race} />];
    case "reveal":
      return [cards(`token.${object as Token}`), <TokenFace key={object} token={object as Token} />];
    case "pile":
      return worded(t(object === "base" ? "pile.base" : "pile.leviathan"));
    case "nebulis":
      return worded(t("option.nebulis", { n, pearls: count - n }));
    case "leviathan-tokens":
      return worded(t("option.tokens", { n, base: Math.min(count, view.tokens.base + view.tokens.leviathan) - n }));
    case "boost":
      return worded(t("option.boost", { n, steps: detail.steps ?? 0 }));
    default:
      return undefined;
  }
}

/** What is on the table for one decision only: a payment, cards turned up, rewards. It covers the available locations. */
export function Tray(): VNode | null {
  const scene = useScene();
  const { view, half, moves } = scene;
  const step = view.question?.step;
  const options = moves.flatMap((offer) => {
    const shown = option(scene, offer);
    return shown ? [{ offer, label: shown[0], picture: shown[1] }] : [];
  });
  const allies =
    step === "healer" ? withVerb(scene, "keep").map(({ detail }) => allyFace(detail.objects[0] ?? "").id) : view.laid;
  const tiles =
    step === "black-smokers"
      ? withVerb(scene, "control").map(({ detail }) => ({ location: locationFace(detail.objects[0] ?? "").id }))
      : view.drawn;
  const searched =
    step === "search-on"
      ? view.players.flatMap((player) => player.locations).find(({ location }) => location === view.question?.location)
      : undefined;
  if (!half.paying && !view.arriving && !searched && options.length + allies.length + tiles.length === 0) return null;
  return (
    <section class="panel ab-tray" aria-label={t("tray")}>
      {half.paying && <Payment paying={half.paying} />}
      {view.arriving && <Medal id={view.arriving} />}
      {allies.map((ally, i) => {
        const offer = allies.indexOf(ally) === i ? offerOn(scene, ally, "keep", "federate") : undefined;
        return (
          <Spot key={i} label={allyName(ally)} notes={allyNotes(ally)} {...playing(scene, offer)}>
            <AllyCard ally={ally} anchor={i === 0 ? anchors.laid : undefined} />
            {offer?.detail.verb === "federate" && <Gain points={offer.points} />}
          </Spot>
        );
      })}
      {tiles.length > 0 && (
        <div class="ab-tiles" data-many={tiles.length > 8 ? "" : undefined}>
          {tiles.map((tile) => (
            <TileSpot key={tile.location} tile={tile} />
          ))}
        </div>
      )}
      {searched && (
        <>
          <TileFace tile={searched} />
          {searched.loot.map((loot) => (
            <b key={loot} class="ab-loot ab-glow ab-farmer">
              {pointsIn(loot)}
            </b>
          ))}
          <p class="ab-sum">{cards("tile.loot")}</p>
        </>
      )}
      {options.map(({ offer, label, picture }) => (
        <Spot key={offer.move} label={label} class="ab-option" {...playing(scene, offer)}>
          {picture}
        </Spot>
      ))}
    </section>
  );
}
