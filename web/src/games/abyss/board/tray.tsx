import "./tray.css";
import type { ComponentChildren, VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Gain } from "../../../kit/board/panel";
import { PlayerName } from "../../../kit/board/player";
import { Spot } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { allyFace, locationFace, pointsIn } from "../catalog";
import { t } from "../messages/board";
import { t as cards } from "../messages/card";
import { allyName, allyNotes, rewardText } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { AllyCard, Medal, RaceMark, Sign, TileFace, TokenFace } from "../pieces/pieces";
import type { Offer, Race, Token } from "../types";
import { anchors, type BoardState, offerOn, playing, useBoard } from "./context";
import { Payment } from "./payment";
import { TileSpot } from "./places";

/** The label and the picture of an answer that is nowhere on the table. */
function option({ view, names }: BoardState, { detail }: Offer): [string, ComponentChildren] | undefined {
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
  const board = useBoard();
  const { view, selection, moves } = board;
  const step = view.question?.step;
  const options = moves.flatMap((offer) => {
    const shown = option(board, offer);
    return shown ? [{ offer, label: shown[0], picture: shown[1] }] : [];
  });
  const allies =
    step === "healer" ? withVerb(board, "keep").map(({ detail }) => allyFace(detail.objects[0] ?? "").id) : view.laid;
  const tiles =
    step === "black-smokers"
      ? withVerb(board, "control").map(({ detail }) => ({ location: locationFace(detail.objects[0] ?? "").id }))
      : view.drawn;
  const searched =
    step === "search-on"
      ? view.players.flatMap((player) => player.locations).find(({ location }) => location === view.question?.location)
      : undefined;
  if (!selection.paying && !view.arriving && !searched && options.length + allies.length + tiles.length === 0) return null;
  return (
    <section class="panel ab-tray" aria-label={t("tray")}>
      {selection.paying && <Payment paying={selection.paying} />}
      {view.arriving && <Medal id={view.arriving} />}
      {allies.map((ally, i) => {
        const offer = allies.indexOf(ally) === i ? offerOn(board, ally, "keep", "federate") : undefined;
        return (
          <Spot key={i} label={allyName(ally)} notes={allyNotes(ally)} {...playing(board, offer)}>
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
        <Spot key={offer.move} label={label} class="ab-option" {...playing(board, offer)}>
          {picture}
        </Spot>
      ))}
    </section>
  );
}
