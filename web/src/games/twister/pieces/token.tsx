import "./token.css";
import type { VNode } from "preact";
import { Spot, type SpotProps } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { kindFace, kindOf, ownerOf, tokenName } from "../catalog";
import type { Kind, Token } from "../types";
import { emblems } from "./emblems";
import { kindNotes } from "./explain";

/** A token as it is printed. Each colour has a shape of its own, and its size is the font's. */
export function KindArt({ kind, seat }: { kind: Kind; seat: number }): VNode {
  const { character, speed, combat } = kindFace(kind);
  const make = character ? "tw-character" : kind.endsWith("scroll") ? "tw-object tw-scroll" : "tw-object";
  return (
    <span class={`tw-token tw-seat-${seat} ${make}`}>
      <Icon path={emblems[kind]} />
      {character && (
        <span aria-hidden="true">
          <b class="tw-speed">{speed}</b>
          <b class="tw-combat">{combat}</b>
        </span>
      )}
    </span>
  );
}

export const TokenArt = ({ token }: { token: Token }): VNode => <KindArt kind={kindOf(token)} seat={ownerOf(token)} />;

export const TokenBack = ({ seat }: { seat: number }): VNode => <span class={`tw-token tw-seat-${seat} tw-back`} />;

/** A token in a sentence. */
export function TokenChip({ token }: { token: Token }): VNode {
  return (
    <span class={`tw-chip side-${ownerOf(token)}`}>
      <TokenArt token={token} /> {tokenName(token)}
    </span>
  );
}

/** A token off the board, which explains itself and may be chosen. */
export function TokenSpot({ token, ...spot }: { token: Token } & Partial<SpotProps>): VNode {
  return (
    <Spot label={tokenName(token)} notes={kindNotes(kindOf(token))} class={`tw-loose tw-seat-${ownerOf(token)}`} {...spot}>
      <TokenArt token={token} />
    </Spot>
  );
}
