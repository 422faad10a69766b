import "./board.css";
import type { VNode } from "preact";
import { fromSeat, useAiming, useMoveSelection } from "../../../kit/board/context";
import { isPhone } from "../../../kit/board/screen";
import { LEGEND } from "../types";
import { useAutoplay } from "./autoplay";
import { BoardContext, type BoardState, type Props } from "./context";
import { Decision, deciderOf } from "./decision";
import { Piles } from "./piles";
import { DisplayStrip, Places } from "./places";
import { Recruits } from "./recruits";
import { OwnSide, RivalSide } from "./sides";
import "./phone.css"; // last, to outrank the parts’ own styles

export function Board(props: Props): VNode {
  const { view, seat, moves } = props;
  const [swapping, startSwap, root] = useMoveSelection<number>(moves);
  const board: BoardState = { ...props, ...useAiming(moves), swapping, startSwap, placeAll: useAutoplay(props) };
  const swaps = moves.some((offer) => offer.detail.slots);
  const sides = view.chambers.map((chamber, side) => ({ side, chamber }));
  const [own, ...rivals] = fromSeat(sides, seat);
  // A phone shows the opponent's chamber large while its lords are being placed.
  const forLegend = view.solo && view.turn === LEGEND && view.decision !== "over" && isPhone.value;
  const large = forLegend ? sides[LEGEND] : own;
  const classes = ["board conspiracy sea", view.solo ? "solo" : `rivals-${rivals.length}`, swaps && "swapping"];
  const choosingLocation = seat === deciderOf(view) && view.decision.includes("location");
  return (
    <BoardContext.Provider value={board}>
      <div
        ref={root}
        class={[...classes, choosingLocation && "choosing-location"].filter(Boolean).join(" ")}
        data-decision={view.decision}
      >
        <Decision />
        <div class="conspiracy-table">
          <Recruits />
          <Piles />
          <DisplayStrip side={own?.side ?? 0} />
          <Places side={own?.side ?? 0} />
          {large && <OwnSide key={large.side} {...large} />}
          <div class="rivals">
            {rivals.map((rival) => (
              <RivalSide key={rival.side} {...rival} />
            ))}
          </div>
        </div>
      </div>
    </BoardContext.Provider>
  );
}
