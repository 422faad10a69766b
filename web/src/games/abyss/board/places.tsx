import "./places.css";
import type { VNode } from "preact";
import { withVerb } from "../../../kit/board/context";
import { Gain, pointsNote } from "../../../kit/board/panel";
import { matching } from "../../../kit/board/screen";
import { Spot } from "../../../kit/board/spot";
import { locationFace, nameOf } from "../catalog";
import { t } from "../messages/board";
import { guardNotes, tileNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { Back, Guard, TileFace } from "../pieces/pieces";
import type { Tile } from "../types";
import { anchors, isPosting, offerOn, playing, useBoard } from "./context";

/** More than a phone can show in one row. */
const MANY_TILES = 6;
/** The locations then share their row with the border. */
const isUpright = matching("(max-width: 699px) and (min-height: 500px), (max-width: 559px)");

/** The location deck and the available tiles. */
export function Places(): VNode {
  const board = useBoard();
  const { view } = board;
  const loot = view.sets.includes("kraken") ? [t("loot.left", { n: view.loot_deck })] : [];
  const folded = view.available.length >= MANY_TILES || (view.border && isUpright.value);
  return (
    <section class="panel ab-places" aria-label={t("places")} data-folded={folded ? "" : undefined}>
      <Spot label={t("deck.locations", { n: view.location_deck })} notes={[t("places.note"), ...loot]}>
        <Back path={signs.location} tone="stone" anchor={anchors.locationDeck} />
        <span class="count">{view.location_deck}</span>
      </Spot>
      {withVerb(board, "draw").map((offer) => (
        <Spot
          key={offer.move}
          label={t("draw", { n: Number(offer.detail.objects[0]) })}
          notes={[t("draw.note")]}
          class="ab-option"
          {...playing(board, offer)}
        >
          <small>{t("draw.short")}</small> <b>{offer.detail.objects[0]}</b>
        </Spot>
      ))}
      <div class="ab-tiles" data-many={view.available.length > 4 ? "" : undefined}>
        {view.available.map((tile) => (
          <TileSpot key={tile.location} tile={tile} />
        ))}
        {view.available.length === 0 && <p>{t("places.none")}</p>}
      </div>
    </section>
  );
}

/** A location, wherever it lies, with whatever can be done to it. */
export function TileSpot({ tile }: { tile: Pick<Tile, "location"> & Partial<Tile> }): VNode {
  const board = useBoard();
  const id = tile.location;
  const offer = isPosting(board) ? offerOn(board, id, "reserve-location") : offerOn(board, id, "control", "give-up", "reconquer");
  const taking = offer && ["control", "reconquer"].includes(offer.detail.verb);
  const loss = offer?.detail.verb === "reconquer" ? [t("reconquer.note", { n: offer.detail.loss ?? 0 })] : [];
  return (
    <Spot
      mark={id}
      label={nameOf(locationFace(id))}
      notes={[...tileNotes(tile), ...guardNotes(board, id), ...(taking ? [pointsNote(offer.points)] : []), ...loss]}
      {...playing(board, offer)}
    >
      <TileFace tile={tile} />
      {taking && (loss.length > 0 || offer.points !== tile.points) && <Gain points={offer.points} />}
      <Guard on={id} />
    </Spot>
  );
}
