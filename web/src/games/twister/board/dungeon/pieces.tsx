import type { VNode } from "preact";
import { Spot } from "../../../../kit/board/spot";
import { Icon } from "../../../../kit/ui/icon";
import { isCharacter, ownerOf } from "../../catalog";
import { emblems, signs } from "../../pieces/emblems";
import { pieceNotes, squareName, tokenLabel } from "../../pieces/explain";
import { isIn, pointOf, UNIT } from "../../pieces/geometry";
import { TokenArt } from "../../pieces/token";
import type { Piece, View } from "../../types";
import { actorOf, canAct } from "../choices";
import { useBoard } from "../context";

/** Where a piece is drawn in its square: 0 in the middle, or else in a corner. A mover comes before anyone that it passes. */
function berthOf(piece: Piece, { pieces, action }: View, mover = action?.actor): number {
  const rank = ({ token, wounded }: Piece) => (token === mover ? 0 : isCharacter(token) ? (wounded ? 2 : 1) : 3);
  return pieces
    .filter(({ square }) => square === piece.square)
    .toSorted((a, b) => rank(a) - rank(b))
    .indexOf(piece);
}

function PieceSpot({ piece, berth }: { piece: Piece; berth: number }): VNode {
  const board = useBoard();
  const { view, names, selection, setSelection, aimed } = board;
  const { token, square, wounded, spent, charmed, ap } = piece;
  const { x, y } = pointOf(square);
  const selected = actorOf(board) === token;
  const fighters = (aimed?.detail.combat ?? view.combat).flatMap((side) => side.fighters);
  const fighter = fighters.find((candidate) => candidate.token === token);
  const states = [wounded && "tw-wounded", fighter && "tw-fighter", selection.actor && !selected && "tw-aside"]
    .filter(Boolean)
    .join(" ");
  return (
    <div
      class={`tw-piece tw-berth-${Math.min(berth, 3)} ${isCharacter(token) ? "" : "tw-thing"}`}
      data-slot={view.slots.find((slot) => isIn(slot, square))?.slot}
      data-token={token}
      style={{ translate: `${x * UNIT}px ${y * UNIT}px` }}
    >
      <div class="tw-upright">
        <Spot
          class={`tw-seat-${ownerOf(token)} ${states}`}
          label={`${tokenLabel(token, names)}, ${squareName(square)}`}
          mark={token}
          notes={pieceNotes(piece)}
          selected={selected || undefined}
          onPick={canAct(board, token) ? () => setSelection({ actor: token }) : undefined}
        >
          <TokenArt token={token} />
          {(wounded || spent || charmed) && (
            <Icon path={wounded ? signs.wound : spent ? signs.spent : emblems["charm-scroll"]} class="tw-state" />
          )}
          {(fighter || ap) && (
            <b class={fighter ? "tw-value" : "tw-private"} aria-hidden="true">
              {fighter ? fighter.value : `+${ap}`}
            </b>
          )}
        </Spot>
      </div>
    </div>
  );
}

export function Pieces(): VNode {
  const { view, events } = useBoard();
  const { pieces } = view;
  const latest = events.at(-1);
  const mover = latest?.type === "stepped" ? latest.token : undefined;
  // A steady order and steady keys let a piece slide from square to square.
  const ordered = pieces.toSorted((a, b) => a.token.localeCompare(b.token));
  return (
    <>
      {ordered.map((piece, i) => (
        <PieceSpot
          key={`${piece.token} ${i - ordered.findIndex(({ token }) => token === piece.token)}`}
          piece={piece}
          berth={berthOf(piece, view, mover)}
        />
      ))}
    </>
  );
}
