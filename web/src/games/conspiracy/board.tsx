import "./board.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAutoplay } from "./autoplay";
import { Decision, deciderOf } from "./decision";
import { Piles } from "./piles";
import { Places } from "./places";
import { Recruits } from "./recruits";
import { type Props, type Scene, SceneContext } from "./scene";
import { OwnSide, RivalSide } from "./sides";
import type { Offer } from "./types";

export function Board(props: Props): VNode {
  const { view, seat, moves } = props;
  const [aimed, aim] = useState<Offer>();
  const [firstSlot, startSwap] = useState<number>();
  const swapping = moves.some((offer) => offer.detail.slots) ? firstSlot : undefined;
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
  const choosingLocation = seat === deciderOf(view) && view.decision.includes("location");
  return (
    <SceneContext.Provider value={scene}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape rises here from whichever card has the focus */}
      <div
        ref={board}
        class={`conspiracy sea ${view.solo ? "solo" : `rivals-${rivals.length}`} ${choosingLocation ? "choosing-location" : ""}`}
        data-decision={view.decision}
        onKeyDown={(event) => event.key === "Escape" && startSwap(undefined)}
      >
        <Decision />
        <div class="conspiracy-table">
          <Recruits />
          <Piles />
          <Places side={centre} />
          {own && <OwnSide key={own.side} {...own} />}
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
