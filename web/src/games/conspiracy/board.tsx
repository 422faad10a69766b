import "./board.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAutoplay } from "./autoplay";
import { Decision, deciderOf } from "./decision";
import { Piles } from "./piles";
import { DisplayStrip, Places } from "./places";
import { Recruits } from "./recruits";
import { type Props, type Scene, SceneContext } from "./scene";
import { OwnSide, RivalSide } from "./sides";
import { LEGEND, type Offer } from "./types";

const PHONE = "(max-width: 699px)";

export function Board(props: Props): VNode {
  const { view, seat, moves } = props;
  const [aimed, aim] = useState<Offer>();
  const [firstSlot, startSwap] = useState<number>();
  const swaps = moves.some((offer) => offer.detail.slots);
  const swapping = swaps ? firstSlot : undefined;
  const placeAll = useAutoplay(props);
  const scene: Scene = {
    ...props,
    aimed: aimed && moves.includes(aimed) ? aimed : undefined,
    aim,
    swapping,
    startSwap,
    placeAll,
  };

  // Each new decision of the viewer's starts afresh, and in sight.
  const board = useRef<HTMLDivElement>(null);
  const choices = moves.map((offer) => offer.move).join();
  useEffect(() => {
    startSwap(undefined);
    if (choices) board.current?.parentElement?.scrollTo({ top: 0 });
  }, [choices]);

  const centre = Math.max(seat, 0);
  const sides = view.chambers.map((chamber, side) => ({ side, chamber }));
  const [own, ...rivals] = [...sides.slice(centre), ...sides.slice(0, centre)];
  // A phone shows the opponent's chamber large while its lords are being placed.
  const forLegend = view.solo && view.turn === LEGEND && view.decision !== "over" && matchMedia(PHONE).matches;
  const large = forLegend ? sides[LEGEND] : own;
  const classes = ["conspiracy sea", view.solo ? "solo" : `rivals-${rivals.length}`, swaps && "swapping"];
  const choosingLocation = seat === deciderOf(view) && view.decision.includes("location");
  return (
    <SceneContext.Provider value={scene}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape rises here from whichever card has the focus */}
      <div
        ref={board}
        class={[...classes, choosingLocation && "choosing-location"].filter(Boolean).join(" ")}
        data-decision={view.decision}
        onKeyDown={(event) => event.key === "Escape" && startSwap(undefined)}
      >
        <Decision />
        <div class="conspiracy-table">
          <Recruits />
          <Piles />
          <DisplayStrip />
          <Places side={centre} />
          {large && <OwnSide key={large.side} {...large} />}
          <div class="rivals">
            {rivals.map((rival) => (
              <RivalSide key={rival.side} {...rival} />
            ))}
          </div>
        </div>
      </div>
    </SceneContext.Provider>
  );
}
