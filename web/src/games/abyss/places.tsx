import "./places.css";
import type { VNode } from "preact";
import { Gain, pointsNote } from "../../kit/panel";
import { withVerb } from "../../kit/scene";
import { Spot } from "../../kit/spot";
import { guardNotes, tileNotes } from "./card-text";
import { locationFace, nameOf } from "./catalog";
import { signs } from "./emblems";
import { t } from "./messages";
import { Back, Guard, TileFace } from "./pieces";
import { anchors, isPosting, offerOn, playing, useScene } from "./scene";
import type { Tile } from "./types";

/** The location deck and the available tiles. */
export function Places(): VNode {
  const scene = useScene();
  const { view } = scene;
  const loot = view.sets.includes("kraken") ? [t("loot.left", { n: view.loot_deck })] : [];
  return (
    <section class="panel ab-places" aria-label={t("places")}>
      <Spot label={t("deck.locations", { n: view.location_deck })} notes={[t("places.note"), ...loot]}>
        <Back path={signs.location} tone="stone" anchor={anchors.locationDeck} />
        <span class="count">{view.location_deck}</span>
      </Spot>
      {withVerb(scene, "draw").map((offer) => (
        <Spot
          key={offer.move}
          label={t("draw", { n: Number(offer.detail.objects[0]) })}
          notes={[t("draw.note")]}
          class="ab-option"
          {...playing(scene, offer)}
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
  const scene = useScene();
  const id = tile.location;
  const offer = isPosting(scene) ? offerOn(scene, id, "reserve-location") : offerOn(scene, id, "control", "give-up", "reconquer");
  const taking = offer && ["control", "reconquer"].includes(offer.detail.verb);
  const loss = offer?.detail.verb === "reconquer" ? [t("reconquer.note", { n: offer.detail.loss ?? 0 })] : [];
  return (
    <Spot
      mark={id}
      label={nameOf(locationFace(id))}
      notes={[...tileNotes(tile), ...guardNotes(scene, id), ...(taking ? [pointsNote(offer.points)] : []), ...loss]}
      {...playing(scene, offer)}
    >
      <TileFace tile={tile} />
      {taking && (loss.length > 0 || offer.points !== tile.points) && <Gain points={offer.points} />}
      <Guard on={id} />
    </Spot>
  );
}
