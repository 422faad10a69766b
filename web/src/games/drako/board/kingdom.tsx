import "./kingdom.css";
import type { VNode } from "preact";
import { Gain, pointsNote } from "../../../kit/board/panel";
import { Spot, type SpotProps } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { cardName, FIRST_CORNER, isMixed, legendName, nextCorner } from "../catalog";
import { t } from "../messages/board";
import { CardFace } from "../pieces/card";
import { cellNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { Links } from "../pieces/links";
import { type CellView, type KingdomView, type Offer, startingCells } from "../types";
import { anchors } from "./animate";
import { type BoardState, cornerOf, drafted, heldCard, offerAt, useBoard } from "./context";

export interface SideProps {
  side: number;
  kingdom: KingdomView;
}

/** A cell as the viewer is about to leave it: in a draft, turned, or under the card being aimed. */
function imagined(board: BoardState, { side, kingdom }: SideProps, cell: CellView): CellView {
  const own = side === board.seat;
  const start = startingCells.indexOf(cell.cell);
  const waiting = kingdom.to_arrange[start];
  if (waiting) return { ...cell, ...((own && board.draft?.[start]) || { card: waiting }) };
  if (!own) return cell;
  if (drafted(board)?.detail.cell === cell.cell) return { ...cell, corner: cornerOf(board) };
  const aimed = board.aimed?.detail;
  if (aimed?.cell !== cell.cell) return cell;
  if (aimed.verb === "cover") return { ...cell, covered: true };
  return aimed.verb === "explore" ? cell : { cell: cell.cell, card: heldCard(board), corner: aimed.corner };
}

/** The sixteen cards, with the lines that their score rests on. A still kingdom is only a picture. */
export function Kingdom({ side, kingdom, still }: SideProps & { still?: boolean }): VNode {
  const board = useBoard();
  const preview = side === board.seat ? (board.aimed ?? drafted(board))?.detail : undefined;
  const changed = (cell: string) =>
    side !== board.seat && board.recent.some((event) => "cell" in event && event.seat === side && event.cell === cell);
  return (
    <span class="dk-kingdom">
      {kingdom.cells.map((cell) => {
        const shown = imagined(board, { side, kingdom }, cell);
        const face = <CardFace {...shown} inKingdom={cell.card !== undefined} anchor={anchors.cell(side, cell.cell)} />;
        const unsettled = !cell.card && !cell.face_down && side !== board.seat;
        const className = `dk-cell ${changed(cell.cell) ? "dk-changed" : ""} ${unsettled ? "dk-unsettled" : ""}`;
        return still ? (
          <span key={cell.cell} class={className}>
            {face}
          </span>
        ) : (
          <CellSpot key={cell.cell} side={side} kingdom={kingdom} cell={board.aimed ? cell : shown} class={className}>
            {face}
          </CellSpot>
        );
      })}
      <Links
        links={kingdom.links.filter(({ path }) => preview?.verb === "explore" || !path.some((cell) => cell === preview?.cell))}
        fresh={preview?.links}
      />
    </span>
  );
}

function consequences({ points, detail }: Offer, board: BoardState): string {
  const held = heldCard(board);
  return [
    held ? t("hint.lay", { card: cardName(held) }) : t(detail.verb === "cover" ? "hint.cover" : "hint.explore"),
    detail.verb !== "explore" && pointsNote(points),
    detail.meets && t("hint.meets", { names: listOf(detail.meets.map(legendName)) }),
    detail.ends && t("hint.ends"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What tapping a card of the starting square does: choose it, turn it, or swap it with the one chosen. */
function arranging({ draft, chosen, setDraft }: BoardState, index: number): Partial<SpotProps> {
  const here = draft?.[index];
  if (!draft || !here) return {};
  const onPick = () => {
    if (chosen === undefined) setDraft(draft, index);
    else if (chosen === index && here.corner) setDraft(draft.with(index, { ...here, corner: nextCorner(here.corner) }), index);
    else setDraft(draft.with(index, draft[chosen] ?? here).with(chosen, here));
  };
  return { onPick, selected: chosen === index };
}

function CellSpot({
  side,
  kingdom,
  cell,
  children,
  class: className,
}: SideProps & { cell: CellView } & Pick<SpotProps, "children" | "class">): VNode {
  const board = useBoard();
  const own = side === board.seat;
  const offer = own ? offerAt(board, cell.cell) : undefined;
  const turning = own && drafted(board)?.detail.cell === cell.cell;
  const notes = cellNotes(cell, kingdom.links);

  let action = own ? arranging(board, startingCells.indexOf(cell.cell)) : {};
  if (turning) action = { onPick: () => board.setSelection({ corner: nextCorner(cell.corner ?? FIRST_CORNER) }) };
  if (offer) {
    action = {
      move: offer.move,
      final: offer.final,
      onPick: () => board.play(offer),
      onAim: (on) => board.aim(on ? offer : undefined),
    };
  }
  return (
    <Spot
      {...action}
      mark={own ? cell.cell : undefined}
      class={className}
      label={t("cell", {
        cell: cell.cell.toUpperCase(),
        card: cell.card ? cardName(cell.card) : t(cell.face_down ? "cell.face-down" : "cell.empty"),
      })}
      notes={offer ? [consequences(offer, board)] : notes}
    >
      {children}
      <span class="dk-coordinate" data-name={cell.cell.toUpperCase()} />
      {offer && offer.detail.verb !== "explore" && (
        <Gain points={offer.points}>
          {offer.detail.meets && <Icon path={signs.legend} />}
          {offer.detail.ends && <Icon path={signs.ends} />}
        </Gain>
      )}
      {offer?.detail.verb === "explore" && offer.detail.ends && (
        <span class="gain">
          <Icon path={signs.ends} />
        </span>
      )}
      {(turning || (action.selected !== undefined && isMixed(cell.card))) && <Icon path={signs.turn} class="dk-turn" />}
    </Spot>
  );
}
