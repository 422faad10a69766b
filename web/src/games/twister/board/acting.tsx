import type { ComponentChildren, VNode } from "preact";
import { Spot } from "../../../kit/board/spot";
import { Icon, icons } from "../../../kit/ui/icon";
import { variantMark } from "../advise";
import { terrainName, tokenName } from "../catalog";
import { t } from "../messages/board";
import { signs, terrainEmblems, verbEmblems } from "../pieces/emblems";
import { loadLabel, offerLabel, offerNotes, verbCaption } from "../pieces/explain";
import { RoomArt } from "../pieces/room";
import { TokenArt, TokenSpot } from "../pieces/token";
import type { Offer } from "../types";
import { actorOf, type Choices, loadOf, variantOf, verbOf, walks } from "./choices";
import { useBoard } from "./context";

interface KeyProps {
  label: string;
  notes?: string[];
  offer?: Offer;
  mark?: string;
  selected?: boolean;
  onPick(): void;
  children: ComponentChildren;
}

/** A button of the tray: a picture over a word. */
function Key({ label, notes, offer, mark, selected, onPick, children }: KeyProps): VNode {
  return (
    <Spot
      class="tw-key"
      label={label}
      notes={notes}
      move={offer?.move}
      mark={mark}
      final={offer?.final}
      selected={selected}
      onPick={onPick}
    >
      <span class="tw-key-art">{children}</span>
      <span>{label}</span>
    </Spot>
  );
}

/** What the chosen character can do. An action with nothing to aim is played at once. */
function Actions(): VNode {
  const board = useBoard();
  const { moves, selection, setSelection, draft } = board;
  const own = moves.filter(({ detail }) => detail.actor === selection.actor);
  const walk = own.find(({ detail }) => detail.verb === (selection.verb ?? "move") && walks.includes(detail.verb));
  return (
    <>
      {own.map((offer) => {
        const { verb, partial } = offer.detail;
        const { title, note } = verbCaption(verb);
        const pick = () =>
          partial
            ? setSelection({ actor: selection.actor, verb: selection.verb === verb ? undefined : verb })
            : draft.choose(offer);
        return (
          <Key
            key={verb}
            label={title}
            notes={[note, ...offerNotes(offer)]}
            offer={offer}
            selected={partial && selection.verb === verb}
            onPick={pick}
          >
            <Icon path={verbEmblems[verb] ?? ""} />
          </Key>
        );
      })}
      {walk && (
        <Key label={t("edit")} notes={[t("edit.note")]} onPick={() => draft.choose(walk)}>
          <Icon path={signs.path} />
        </Key>
      )}
    </>
  );
}

/** The loads, markers or tokens to choose from before tapping the board. */
function Variants({ choices: { variants, variant } }: { choices: Choices }): VNode {
  const board = useBoard();
  const { selection, setSelection } = board;
  return (
    <>
      {variants.map(({ detail }) => {
        const key = variantOf(board, detail);
        const choice = { selected: key === variant, onPick: () => setSelection({ ...selection, variant: key }) };
        const { token, marker, load = [] } = detail;
        if (token && key) return <TokenSpot key={key} token={token} mark={token} {...choice} />;
        if (variants.length < 2) return null;
        return (
          <Key
            key={key}
            label={marker ? terrainName(marker) : loadLabel(loadOf(board.view, actorOf(board)), load)}
            mark={variantMark(key)}
            {...choice}
          >
            {marker ? <Icon path={terrainEmblems[marker] ?? ""} /> : load.length === 0 && <Icon path={icons.close} />}
            {load.map((held, i) => (
              <TokenArt key={i} token={held} />
            ))}
          </Key>
        );
      })}
    </>
  );
}

/** Offers that are not a place on the board: an orientation, an object, a marker to take back. */
function Answers({ offers }: { offers: Offer[] }): VNode {
  const { view, names, draft, aim } = useBoard();
  const room = view.slots.find(({ slot }) => slot === view.action?.slot)?.room;
  return (
    <>
      {offers.map((offer) => {
        const { token, verb, number = 0 } = offer.detail;
        const choice = { move: offer.move, final: offer.final, onPick: () => draft.choose(offer) };
        if (token) return <TokenSpot key={offer.move} token={token} label={offerLabel(offer, names)} {...choice} />;
        return room && verb === "look" ? (
          <Spot
            key={offer.move}
            class="tw-orientation"
            label={t("orientation", { n: number })}
            onAim={(aimed) => aim(aimed ? offer : undefined)}
            {...choice}
          >
            <RoomArt room={room} turns={number} />
          </Spot>
        ) : (
          <Key key={offer.move} label={t("withdraw")} offer={offer} onPick={choice.onPick}>
            <Icon path={icons.undo} />
          </Key>
        );
      })}
    </>
  );
}

/** The tray while a character acts: what it can do, with what, and the way back. */
export function Acting({ choices }: { choices: Choices }): VNode {
  const board = useBoard();
  const { view, selection, setSelection, draft } = board;
  const actor = actorOf(board);
  const unplaced = choices.offers.filter(({ detail }) => !detail.square && !detail.slot);
  const narrowed = selection.among || (verbOf(board) && (unplaced.length > 0 || choices.variants.length > 1));
  const back =
    draft.legs.length > 0
      ? () => draft.trim(draft.legs.length - 1)
      : () => setSelection(narrowed ? { actor: selection.actor } : undefined);
  return (
    <>
      {actor && <TokenSpot token={actor} label={tokenName(actor)} />}
      {view.decision === "action" && !narrowed ? <Actions /> : !selection.among && <Variants choices={choices} />}
      <Answers offers={selection.among ?? unplaced} />
      {(selection.actor || selection.among || draft.legs.length > 0) && (
        <Key label={t(narrowed || draft.legs.length > 1 ? "back" : "cancel")} onPick={back}>
          <Icon path={narrowed || draft.legs.length > 1 ? icons.previous : icons.close} />
        </Key>
      )}
    </>
  );
}
