import type { VNode } from "preact";
import { Gain, pointsNote } from "../../../kit/board/panel";
import { Spot, type SpotProps } from "../../../kit/board/spot";
import { Icon } from "../../../kit/ui/icon";
import { t } from "../messages/board";
import { signs } from "../pieces/emblems";
import { LEGEND, type Offer } from "../types";
import { useBoard } from "./context";

/** Whether a move's points are known before it is played. */
function hasPoints({ detail }: Offer): boolean {
  return Boolean(detail.lords ?? detail.location ?? detail.slots);
}

function consequences(offer: Offer, forOpponent: boolean): string {
  const { points, detail } = offer;
  const parts = [
    forOpponent && t("hint.for"),
    pointsNote(points),
    detail.locations && t("hint.locations", { n: detail.locations }),
    detail.pearl_master && t("hint.pearl-master"),
    detail.replay && t("hint.replay"),
    detail.fills && t("hint.fills"),
  ];
  return parts.filter(Boolean).join(" ");
}

interface ChoiceProps extends SpotProps {
  offer?: Offer;
  /** An earlier choice plays the same move, and bears the coach’s marks for both. */
  repeated?: boolean;
}

/** A thing on the board that plays a move when there is one, and shows beforehand what the move would bring. */
export function Choice({ offer, repeated, notes = [], children, ...spot }: ChoiceProps): VNode {
  const { view, play, aim } = useBoard();
  if (!offer) {
    return (
      <Spot {...spot} notes={notes}>
        {children}
      </Spot>
    );
  }
  const { points, detail } = offer;
  const forOpponent = view.solo !== undefined && detail.side === LEGEND;
  return (
    <Spot
      {...spot}
      notes={hasPoints(offer) ? [...notes, consequences(offer, forOpponent)] : notes}
      move={repeated ? undefined : offer.move}
      final={offer.final}
      onPick={() => play(offer)}
      onAim={(aimed) => aim(aimed ? offer : undefined)}
    >
      {children}
      {hasPoints(offer) && (
        <Gain points={points} bad={forOpponent || points < 0}>
          {detail.locations && <Icon path={signs.location} />}
          {detail.replay && <Icon path={signs.replay} />}
        </Gain>
      )}
    </Spot>
  );
}
