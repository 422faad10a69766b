import "./pieces.css";
import "./cards.css";
import "./tiles.css";
import "./tokens.css";
import type { VNode } from "preact";
import { Icon } from "../../../kit/ui/icon";
import { anchors, useBoard } from "../board/context";
import { allyFace, cardFace, locationFace, nameOf, pointsIn } from "../catalog";
import { t } from "../messages/card";
import type { Ally, CardFace, Good, Race, Tile, Token } from "../types";
import { locationText, lootText, powerText } from "./card-text";
import { cardEmblem, locationEmblems, raceEmblems, signs } from "./emblems";

export function AllyCard({ ally, anchor }: { ally: Ally; anchor?: string }): VNode {
  const { race, value, nebulis, bonus } = allyFace(ally);
  return (
    <span class={`ab-ally ab-glow ab-${race ?? "monster"}`} data-anchor={anchor}>
      <Icon path={race ? raceEmblems[race] : signs.monster} class="ab-emblem" />
      {race && <b>{value}</b>}
      <span class="ab-extra">
        {nebulis > 0 && (
          <>
            {nebulis}
            <Sign of="nebulis" />
          </>
        )}
        {bonus === "dice" && <Icon path={signs.dice} />}
        {bonus === "pearls" && (
          <>
            +<Sign of="pearls" />
          </>
        )}
      </span>
    </span>
  );
}

export function Back({ path, tone, anchor }: { path: string; tone: string; anchor?: string }): VNode {
  return (
    <span class={`ab-back ab-${tone}`} data-anchor={anchor}>
      <Icon path={path} />
    </span>
  );
}

export function Sign({ of }: { of: Good }): VNode {
  return of === "pearls" || of === "nebulis" ? (
    <span class={`ab-bead ab-bead-${of}`} />
  ) : (
    <Icon path={signs[of]} class={`ab-sign-${of}`} />
  );
}

/** A lord or an outcast at court: what it brings above, and what it costs below. */
export function CourtCard({ id, cost }: { id: string; cost: number }): VNode {
  const { view } = useBoard();
  return <CardArt face={cardFace(view, id)} text={powerText(view, id)} cost={cost} />;
}

export function CardArt({ face, text, cost = face.cost }: { face: CardFace; text: string; cost?: number }): VNode {
  const { id } = face;
  return (
    <span class={`ab-card ab-glow ab-${face.guild ?? "outcast"}`} data-anchor={anchors.card(id)}>
      <Icon path={cardEmblem(id)} class="ab-emblem" />
      <span class="ab-card-top">
        <b class="ab-points">{face.points}</b>
        {!face.guild && <small>{t("guild.outcast")}</small>}
        <span>
          {Array.from({ length: face.keys }, (_, i) => (
            <Sign key={i} of="keys" />
          ))}
        </span>
      </span>
      <span class="ab-card-name">{nameOf(face)}</span>
      <span class="ab-card-text">{text}</span>
      <span class="ab-cost">
        <b data-changed={cost === face.cost ? undefined : ""}>{cost}</b>
        {face.required && <RaceMark race={face.required} />}
        {Array.from({ length: face.races - (face.required ? 1 : 0) }, (_, i) => (
          <i key={i} />
        ))}
      </span>
    </span>
  );
}

/** A card that a player owns. */
export function Medal({ id, tucked }: { id: string; tucked?: boolean }): VNode {
  const face = cardFace(useBoard().view, id);
  return (
    <span class={`ab-medal ab-glow ab-${face.guild ?? "outcast"}`} data-anchor={anchors.card(id)}>
      <Icon path={cardEmblem(id)} class="ab-emblem" />
      <b>{face.points}</b>
      {!tucked && face.guild && face.keys > 0 && <Sign of="keys" />}
    </span>
  );
}

export function TileFace({ tile }: { tile: Pick<Tile, "location"> & Partial<Tile> }): VNode {
  const face = locationFace(tile.location);
  const name = nameOf(face);
  const [article = ""] = name.match(/^(The |Les? |La |L’)/) ?? [];
  return (
    <span class={`ab-tile ab-${face.guild ?? face.race ?? "stone"}`} data-anchor={anchors.tile(face.id)}>
      <Icon path={locationEmblems[face.id]} />
      <span class="ab-tile-text">
        <b>
          <span class="ab-article">{article}</span>
          {name.slice(article.length)}
        </b>
        <small>{tile.loot?.length ? lootText(tile.loot) : locationText(face.id)}</small>
      </span>
      {tile.points !== undefined && <b class="ab-points">{tile.points}</b>}
    </span>
  );
}

export function RaceMark({ race }: { race: Race }): VNode {
  return (
    <span class={`ab-mark ab-${race}`}>
      <Icon path={raceEmblems[race]} />
    </span>
  );
}

export function TokenFace({ token }: { token: Token }): VNode {
  return (
    <span class="ab-token">
      {pointsIn(token)}
      {token.endsWith("pearls") && <Sign of="pearls" />}
      {token === "token-key" && <Sign of="keys" />}
      {token === "token-council" && <Icon path={signs.hand} />}
    </span>
  );
}

/** An ally, small enough for a sentence. */
export function AllyChip({ ally }: { ally: Ally }): VNode {
  const face = allyFace(ally);
  return (
    <span class={`ab-chip ab-${face.race ?? "monster"}`} role="img" aria-label={nameOf(face)} title={nameOf(face)}>
      <Icon path={face.race ? raceEmblems[face.race] : signs.monster} />
      {face.race && face.value}
    </span>
  );
}

/** The sentinel that reserves a card, a stack or a tile, if one does. */
export function Guard({ on }: { on: string }): VNode | null {
  const sentinel = useBoard().view.sentinels.find(({ card, race, location }) => (card?.id ?? race ?? location) === on);
  return sentinel ? (
    <span class={`ab-guard side-${sentinel.seat}`}>
      <Icon path={signs.sentinel} />
    </span>
  ) : null;
}
