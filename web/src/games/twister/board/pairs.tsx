import "./setup.css";
import type { VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { listOf } from "../../../kit/i18n/i18n";
import { terrainName } from "../catalog";
import { t } from "../messages/board";
import { RoomArt } from "../pieces/room";
import { Paints } from "../pieces/terrain";
import { useBoard } from "./context";

/** Every pair of rooms on offer, drawn. */
export function PairPicker(): VNode {
  const { view, seat, moves, play } = useBoard();
  return (
    <div class="tw-setup tw-pairs">
      <Paints />
      {[...new Set(view.pairs.map(({ pair }) => pair))].map((pair) => {
        const twins = view.pairs.filter((room) => room.pair === pair);
        const offer = moves.find(({ detail }) => detail.number === pair);
        const terrains = new Set(
          twins.flatMap(({ squares }) => squares).filter((terrain) => terrain !== "floor" && terrain !== "gear"),
        );
        const standing = twins[0]?.standing ?? "own";
        return (
          <Spot
            key={pair}
            class="tw-pair"
            label={t("pair", { pair })}
            notes={[t(`room.${standing}`), listOf([...terrains].map(terrainName))]}
            move={offer?.move}
            final={offer?.final}
            selected={view.players[seat]?.pairs.includes(pair)}
            onPick={offer && (() => play(offer))}
          >
            {twins.map((room) => (
              <RoomArt key={room.id} room={room} />
            ))}
            <span>
              <b>{t("pair", { pair })}</b> {t(`standing.${standing}`)}
            </span>
          </Spot>
        );
      })}
    </div>
  );
}
