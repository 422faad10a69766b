import "./dungeon.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Advised, useAdvice } from "../../../../kit/board/advice";
import { Spot } from "../../../../kit/board/spot";
import { isCharacter, ownerOf, terrainName } from "../../catalog";
import { t } from "../../messages/board";
import { terrainNote } from "../../pieces/explain";
import { around, type Box, boardBox, isIn, placed, slotBox, squareBox, UNIT } from "../../pieces/geometry";
import { Paints, pairPaint, TerrainArt } from "../../pieces/terrain";
import { TokenBack, TokenSpot } from "../../pieces/token";
import type { Detail, Offer, PlayerView } from "../../types";
import { actorOf, type Choices, canAct } from "../choices";
import { type BoardState, useBoard } from "../context";
import { AdvisedRoutes, routesOf } from "./advised";
import { Camera } from "./camera";
import { useEffects } from "./effects";
import { Pieces } from "./pieces";
import { RoomLabel, SlotTile } from "./slot";
import { boxOf, Targets } from "./targets";

function StartingLine({ player, side }: { player: PlayerView; side: number }): VNode {
  const { names, seat, view, starters, setStarters } = useBoard();
  const name = names[side] ?? "";
  const free = player.dots.filter(({ face_down }) => !face_down);
  return (
    <>
      <Spot
        class={`tw-line tw-seat-${side}`}
        style={placed(around(player.line.map(squareBox)))}
        label={t("line", { name })}
        notes={[t("line.note", { name })]}
      >
        {null}
      </Spot>
      {player.dots.map((dot) => {
        const drafted = side === seat && view.decision === "starters" ? starters[free.indexOf(dot)] : undefined;
        const token = dot.token ?? drafted;
        return (
          <div key={dot.square} class={`tw-dot tw-upright tw-seat-${side}`} style={placed(squareBox(dot.square))}>
            {token ? (
              <TokenSpot token={token} onPick={drafted && (() => setStarters(starters.filter((other) => other !== drafted)))} />
            ) : (
              dot.face_down && <TokenBack seat={side} />
            )}
          </div>
        );
      })}
    </>
  );
}

/** Illusions, and the squares where a Magophage cancels magic. */
function Enchantments(): VNode {
  const { view, names } = useBoard();
  return (
    <>
      {view.dead_squares.map((square) => (
        <div key={square} class="tw-dead" style={placed(squareBox(square))} />
      ))}
      {view.illusions.map(({ seat, terrain, square }) => (
        <div
          key={`${seat} ${terrain}`}
          class={`tw-illusion tw-seat-${seat}`}
          style={{ translate: translation(squareBox(square)) }}
          data-token={terrain}
          data-slot={view.slots.find((slot) => isIn(slot, square))?.slot}
        >
          <Spot
            label={t("illusion", { terrain: terrainName(terrain), name: names[seat] ?? "" })}
            notes={[terrainNote(terrain), t("illusion.note")]}
          >
            <svg viewBox={`0 0 ${UNIT} ${UNIT}`} aria-hidden="true">
              <TerrainArt terrain={terrain} />
            </svg>
          </Spot>
        </div>
      ))}
    </>
  );
}

const translation = ({ x, y }: Box): string => `${x * UNIT}px ${y * UNIT}px`;

/** Outlines the room that the chosen character could turn, and its twin. */
function Twins(): VNode {
  const board = useBoard();
  const { view, plans } = board;
  const turnable = plans.filter(({ detail }) => detail.verb === "rotate" && detail.actor === actorOf(board));
  return (
    <>
      {view.slots
        .filter(({ slot }) => turnable.some(({ detail }) => detail.slot === slot))
        .map((slot) => (
          <div key={slot.slot} class="tw-twin" style={{ ...placed(slotBox(slot)), color: pairPaint(slot.room?.pair ?? 1) }} />
        ))}
    </>
  );
}

/** What the prompt is about: the targets and their actor, or else the fighters. With neither, the whole dungeon shows. */
function subjectOf(board: BoardState, offers: Offer[], advice: Advised<Detail>[]): Box | undefined {
  const { view, seat } = board;
  const shown = advice.flatMap(({ marks = [] }) => marks);
  const concerned = [actorOf(board), ...shown, ...view.combat.flatMap((side) => side.fighters.map(({ token }) => token))];
  const boxes = [
    ...offers.flatMap((offer) => boxOf(view, offer) ?? []),
    ...routesOf(view, advice).flatMap(({ squares, target }) => [...squares.map(squareBox), ...(target ? [target] : [])]),
    ...view.pieces.filter(({ token }) => concerned.includes(token)).map(({ square }) => squareBox(square)),
    ...view.slots.filter(({ slot }) => slot === view.action?.slot || shown.includes(slot)).map(slotBox),
    ...(view.decision === "starters" ? (view.players[seat]?.line.map(squareBox) ?? []) : []),
  ];
  return boxes.length > 0 && view.decision !== "hide" ? around(boxes, 0.3) : undefined;
}

/** The surroundings of the latest thing done in this turn. */
function newsOf({ view, events }: BoardState): Box | undefined {
  const latest = events.findLast((event) => event.type === "turn-began" || "square" in event || "slot" in event);
  const room = latest && "slot" in latest && view.slots.find(({ slot }) => slot === latest.slot);
  if (view.turn.number === 0 || view.ending) return undefined;
  if (room) return around([slotBox(room)], 3);
  return latest && "square" in latest && latest.square ? around([squareBox(latest.square)], 5) : undefined;
}

/** The surroundings of the viewer’s characters. */
function armyOf(board: BoardState): Box | undefined {
  const { view, seat } = board;
  const own = view.pieces.filter(({ token }) => canAct(board, token) || (ownerOf(token) === seat && isCharacter(token)));
  const boxes = own.map(({ square }) => squareBox(square));
  return boxes.length > 0 && view.turn.number > 0 && !view.ending ? around(boxes, 2.5) : undefined;
}

export function Dungeon({ choices }: { choices: Choices }): VNode {
  const board = useBoard();
  const { view, seat, events, moves } = board;
  const advice = useAdvice<Detail>();
  const world = useRef<HTMLDivElement>(null);
  useEffects(world, view, events);
  // The camera keeps still between one's own actions, and shows everything in another player's turn.
  const subject = useRef<Box>(undefined);
  if (moves.length > 0 || advice.length > 0 || view.combat.length > 0 || view.turn.seat !== seat)
    subject.current = subjectOf(board, choices.offers, advice);
  return (
    <Camera
      board={boardBox(view)}
      subject={subject.current}
      news={view.turn.seat === seat ? armyOf(board) : newsOf(board)}
      portraitAngle={(board.facing ?? seat) === 1 ? 90 : -90}
      world={world}
    >
      <Paints />
      {view.players.map((player, side) => (
        <StartingLine key={side} player={player} side={side} />
      ))}
      {view.slots.map((slot) => (
        <SlotTile key={slot.slot} slot={slot} />
      ))}
      <Enchantments />
      <Twins />
      <Pieces />
      {view.slots.map((slot) => slot.face_up && <RoomLabel key={slot.slot} slot={slot} />)}
      <Targets offers={choices.offers} />
      <AdvisedRoutes />
    </Camera>
  );
}
