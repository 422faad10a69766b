import "./targets.css";
import type { ComponentChildren, VNode } from "preact";
import { signed } from "../../../../kit/board/cards";
import { Spot } from "../../../../kit/board/spot";
import { Icon } from "../../../../kit/ui/icon";
import { t } from "../../messages/board";
import { signs, verbEmblems } from "../../pieces/emblems";
import { offerLabel, targetNotes } from "../../pieces/explain";
import { type Box, isIn, offsets, placed, slotBox, squareBox, turnedSquare } from "../../pieces/geometry";
import { RoomArt } from "../../pieces/room";
import { TokenArt } from "../../pieces/token";
import type { Offer, Square, View } from "../../types";
import { bySquare, walks } from "../choices";
import { type BoardState, useBoard } from "../context";
import { Trail } from "./trail";

/** Where on the board an offer is tapped, if anywhere. */
export function boxOf(view: View, { detail: { square, side, slot } }: Offer): Box | undefined {
  const room = view.slots.find((candidate) => candidate.slot === slot);
  if (room) return slotBox(room);
  if (!square) return undefined;
  const box = squareBox(square);
  return side
    ? { x: box.x + 0.12 + offsets[side].x * 0.6, y: box.y + 0.12 + offsets[side].y * 0.6, width: 0.76, height: 0.76 }
    : box;
}

interface TargetProps {
  offer: Offer;
  box: Box;
  class: string;
  label?: string;
  onPick?: () => void;
  children?: ComponentChildren;
}

function Target({ offer, box, class: className, label, onPick, children }: TargetProps): VNode {
  const { view, names, aim, draft } = useBoard();
  return (
    <Spot
      class={`tw-target ${className}`}
      style={placed(box)}
      label={label ?? offerLabel(offer, names)}
      notes={targetNotes(view, offer)}
      noHoverTip
      move={offer.move}
      final={offer.final}
      onAim={(aimed) => aim(aimed ? offer : undefined)}
      onPick={onPick ?? (() => draft.choose(offer))}
    >
      <span class="tw-upright tw-target-badge" aria-hidden="true">
        {children}
      </span>
    </Spot>
  );
}

/** What a square's offer would bring, at a glance. */
function Badge({ offer: { detail, points, fatal } }: { offer: Offer }): VNode | null {
  const [attack, defence] = detail.combat ?? [];
  const [taken] = detail.takes ?? [];
  const content =
    attack && defence ? (
      <>
        {attack.strength} <Icon path={signs.combat} /> {defence.strength}
      </>
    ) : fatal || detail.deaths || detail.escapes || points !== 0 ? (
      <>
        {(detail.deaths || detail.escapes) && <Icon path={detail.escapes ? signs.exit : signs.death} />}
        {points !== 0 && signed(points)}
      </>
    ) : undefined;
  if (content) return <span class={`tw-badge ${fatal ? "tw-badge-bad" : ""}`}>{content}</span>;
  const shown = taken ?? detail.leaves?.[0];
  return shown ? (
    <span class="tw-haul">
      {taken ? "+" : "−"}
      <TokenArt token={shown} />
    </span>
  ) : null;
}

function SquareTarget({ offers }: { offers: Offer[] }): VNode | null {
  const { view, selection, setSelection } = useBoard();
  const [offer] = offers;
  const box = offer && boxOf(view, offer);
  if (!offer || !box) return null;
  const { verb, partial, token } = offer.detail;
  const onSomeone = token && !["place", "levitate", "summon"].includes(verb);
  const look = offer.fatal || verb === "attack" ? "tw-peril" : onSomeone ? "tw-mark" : "tw-reach";
  const occupied = look === "tw-reach" && view.pieces.some(({ square }) => square === offer.detail.square);
  const distant = view.decision === "step" && !partial && walks.includes(verb) && offer.move.includes(";");
  return (
    <Target
      offer={offer}
      box={box}
      class={`${look} ${occupied ? "tw-occupied" : distant ? "tw-distant" : ""}`}
      onPick={offers.length > 1 ? () => setSelection({ ...selection, among: offers }) : undefined}
    >
      <Badge offer={offer} />
    </Target>
  );
}

/** One way to turn a room. Pointing at it shows the ghost; a finger shows it with a first tap, and turns with a second. */
function TurnTarget({ offer, others }: { offer: Offer; others: Offer[] }): VNode | null {
  const { view, names, selection, setSelection, aimed } = useBoard();
  const room = boxOf(view, offer);
  if (!room) return null;
  const { slot, clockwise = false } = offer.detail;
  const shift = others.some((other) => other !== offer && other.detail.slot === slot) ? (clockwise ? 0.5 : -0.5) : 0;
  const shown = aimed === offer || selection.pending === offer;
  return (
    <Target
      offer={offer}
      box={{ x: room.x + 2.05 + shift, y: room.y + 0.08, width: 0.9, height: 0.9 }}
      class={`tw-control ${shown ? "tw-faint" : ""}`}
      label={`${offerLabel(offer, names)}, ${t("way", { clockwise })}`}
      onPick={shown ? undefined : () => setSelection({ ...selection, pending: offer })}
    >
      <Icon path={signs.clockwise} class={clockwise ? "" : "tw-mirrored"} />
    </Target>
  );
}

/** A room as it would lie after a turn, tokens and all. */
function Ghost({ view, offer }: { view: View; offer: Offer }): VNode | null {
  const slot = view.slots.find((candidate) => candidate.slot === offer.detail.slot);
  if (!slot?.room) return null;
  const quarters = offer.detail.clockwise ? 1 : 3;
  return (
    <div class="tw-ghost">
      <div style={placed(slotBox(slot))}>
        <RoomArt room={slot.room} turns={((slot.turns ?? 0) + quarters) % 4} />
      </div>
      {view.pieces
        .filter(({ square }) => isIn(slot, square))
        .toReversed()
        .map(({ token, square }, i) => (
          <span key={i} class="tw-upright" style={placed(squareBox(turnedSquare(slot, square, quarters)))}>
            <TokenArt token={token} />
          </span>
        ))}
    </div>
  );
}

/** The squares of the walk so far, then those of the offer being pointed at. */
function trailOf({ view, aimed, draft, selection }: BoardState): Square[] {
  const { actor, path, square, from, verb, side } = aimed?.detail ?? {};
  const at = (pieces: View["pieces"]) =>
    pieces.find(({ token }) => token === (view.action?.actor ?? actor ?? selection.actor))?.square ?? [];
  const drawn = draft.legs.flatMap(({ after }) => at(after.view.pieces));
  if (!aimed || side || !actor) return drawn;
  return [...drawn, ...(verb === "repel" ? [] : [from ?? at(view.pieces)].flat()), ...(path ?? (square ? [square] : []))];
}

function AimedTrail(): VNode {
  const board = useBoard();
  const verb = board.aimed?.detail.verb ?? "move";
  return <Trail squares={trailOf(board)} class={`tw-trail-${walks.includes(verb) ? "walk" : verb}`} />;
}

/** All that is lit on the dungeon, but for the characters who may act. */
export function Targets({ offers }: { offers: Offer[] }): VNode {
  const { view, aimed, selection } = useBoard();
  const turning = [aimed, selection.pending].find((offer) => offer?.detail.verb === "rotate");
  return (
    <>
      {turning && <Ghost view={view} offer={turning} />}
      <AimedTrail />
      {offers.map((offer) => {
        const { verb, slot, side } = offer.detail;
        const box = boxOf(view, offer);
        if (verb === "rotate") return <TurnTarget key={offer.move} offer={offer} others={offers} />;
        return (
          box &&
          (slot || side) && (
            <Target key={offer.move} offer={offer} box={box} class={side ? "tw-control" : "tw-whole-room"}>
              {verb !== "hide" && <Icon path={verbEmblems[verb] ?? ""} />}
            </Target>
          )
        );
      })}
      {[...bySquare(offers)].map(([square, here]) => (
        <SquareTarget key={square} offers={here} />
      ))}
    </>
  );
}
