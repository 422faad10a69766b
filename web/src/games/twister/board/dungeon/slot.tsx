import type { VNode } from "preact";
import { Spot } from "../../../../kit/board/spot";
import { Icon } from "../../../../kit/ui/icon";
import { NEUTRAL, terrainName } from "../../catalog";
import { t } from "../../messages/board";
import { t as card } from "../../messages/card";
import { emblems, signs } from "../../pieces/emblems";
import { roomNotes, terrainNote, tokenLabel } from "../../pieces/explain";
import { type Box, cellPoint, edgeLine, placed, pointOf, ROOM, slotBox, turned } from "../../pieces/geometry";
import { RoomArt } from "../../pieces/room";
import { KindArt, TokenBack, TokenSpot } from "../../pieces/token";
import type { RoomView, SlotView } from "../../types";
import { useBoard } from "../context";

/** The narrow box that lies along an edge of the drawing, once the room has turned. */
function edgeBox(edge: number, turns: number): Box {
  const { x, y, upright } = edgeLine(edge);
  const middle = turned(upright ? { x: x - 0.5, y } : { x, y: y - 0.5 }, turns);
  const [width, height] = upright === (turns % 2 === 0) ? [0.24, 0.8] : [0.8, 0.24];
  return { x: middle.x + 0.5 - width / 2, y: middle.y + 0.5 - height / 2, width, height };
}

/** The squares and portcullises of a room, which explain themselves. */
function Features({ slot, room }: { slot: SlotView; room: RoomView }): VNode {
  const turns = slot.turns ?? 0;
  const corner = pointOf(slot.corner);
  return (
    <>
      {room.squares.map((terrain, cell) => {
        if (terrain === "floor") return null;
        const potion = terrain === "pedestal" && slot.potion;
        const notes = [
          terrainNote(terrain),
          ...(terrain === "gear" ? roomNotes(room).slice(0, 1) : []),
          ...(potion ? [t("potion")] : []),
        ];
        return (
          <Spot
            key={cell}
            class="tw-feature"
            label={terrainName(terrain)}
            notes={notes}
            style={placed({ ...turned(cellPoint(cell), turns), width: 1, height: 1 })}
          >
            {potion && (
              <span class="tw-trinket tw-upright">
                <KindArt kind="speed-potion" seat={NEUTRAL} />
              </span>
            )}
          </Spot>
        );
      })}
      {slot.scrolls.map((square) => {
        const { x, y } = pointOf(square);
        return (
          <Spot
            key={square}
            class="tw-feature"
            label={t("scroll")}
            notes={[t("scroll.note")]}
            style={placed({ x: x - corner.x, y: y - corner.y, width: 1, height: 1 })}
          >
            <Icon path={signs.scroll} class="tw-sealed tw-upright" />
          </Spot>
        );
      })}
      {room.edges.map(
        (barrier, edge) =>
          barrier !== "none" &&
          barrier !== "wall" && (
            <Spot
              key={edge}
              class="tw-feature"
              label={card(`barrier.${barrier}`)}
              notes={[card(`barrier.${barrier}.note`)]}
              style={placed(edgeBox(edge, turns))}
            >
              {null}
            </Spot>
          ),
      )}
    </>
  );
}

function FaceDownTokens({ slot }: { slot: SlotView }): VNode {
  const { view, names } = useBoard();
  const spaces = view.turn.number === 0 ? Math.max(0, slot.capacity - slot.hidden.length) : 0;
  return (
    <div class="tw-hidden tw-upright">
      {slot.hidden.map(({ seat, token }, i) =>
        token ? (
          <TokenSpot key={i} token={token} label={t("hidden.known", { token: tokenLabel(token, names) })} />
        ) : (
          <Spot key={i} class="tw-loose" label={t("hidden", { name: names[seat] ?? "" })}>
            <TokenBack seat={seat} />
          </Spot>
        ),
      )}
      {Array.from({ length: spaces }, (_, i) => (
        <span key={i} class="tw-space" />
      ))}
    </div>
  );
}

/** The name of a face-up room, which is drawn after the tokens so that none hides it. */
export function RoomLabel({ slot }: { slot: SlotView }): VNode {
  const { left, top } = placed(slotBox(slot));
  return (
    <span class="tw-room-label tw-upright" style={{ left, top }} aria-hidden="true">
      {slot.slot.toUpperCase()}
    </span>
  );
}

export function SlotTile({ slot }: { slot: SlotView }): VNode {
  const { names, view, aimed } = useBoard();
  const { room, face_up, seen_by } = slot;
  const name = slot.slot.toUpperCase();
  const orienting = view.action?.verb === "look" && view.action.slot === slot.slot && aimed;
  const notes = [
    ...(face_up ? [] : [t("room.face-down")]),
    ...(room ? roomNotes(room) : []),
    ...seen_by.map((seat) => t("room.seen", { name: names[seat] ?? "" })),
    ...(room && slot.turns === undefined ? [t("room.reoriented")] : []),
  ];
  return (
    <div class={`tw-slot ${face_up ? "" : "tw-face-down"}`} data-slot={slot.slot} style={placed(slotBox(slot))}>
      {room && <RoomArt room={room} turns={orienting ? (orienting.detail.number ?? 0) : slot.turns} />}
      <Spot
        class="tw-feature"
        label={t("room", { slot: name })}
        notes={notes}
        style={placed({ x: 0, y: 0, width: ROOM, height: ROOM })}
      >
        {!room && <Icon path={signs.gear} class="tw-crest" />}
        {!face_up && (
          <span class="tw-slot-name tw-upright" aria-hidden="true">
            {name}
            {seen_by.length > 0 && <Icon path={emblems.prophet} />}
          </span>
        )}
      </Spot>
      {room && face_up ? <Features slot={slot} room={room} /> : <FaceDownTokens slot={slot} />}
    </div>
  );
}
