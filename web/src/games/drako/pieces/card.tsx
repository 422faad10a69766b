import "./card.css";
import type { VNode } from "preact";
import { Icon, icons } from "../../../kit/ui/icon";
import { cardFace, cardName, cornerEdges, FIRST_CORNER, legendFace, legendName } from "../catalog";
import { t } from "../messages/card";
import type { Card, CellView, Corner, LegendView } from "../types";
import { emblems, signs } from "./emblems";

function Painting({ card, class: className = "" }: { card: Card; class?: string }): VNode {
  return (
    <span class={`dk-paint dk-${card} ${className}`}>
      <Icon path={emblems[card] ?? ""} />
    </span>
  );
}

/** A card's picture. A mixed terrain is two triangles, each named by the edges that it owns. */
function Picture({ card, corner = FIRST_CORNER }: { card: Card; corner?: Corner }): VNode {
  const [first, second] = cardFace(card).halves;
  if (!first || !second) return <Painting card={card} />;
  const owned = cornerEdges(corner);
  const other = (["north", "east", "south", "west"] as const).filter((edge) => !owned.includes(edge));
  return (
    <>
      <Painting card={first} class={`dk-half dk-${owned.join("-")}`} />
      <Painting card={second} class={`dk-half dk-${other.join("-")}`} />
    </>
  );
}

type CardProps = Omit<CellView, "cell"> & { anchor?: string; inKingdom?: boolean };

/** A card, face down if it is not named. */
export function CardFace({ card, corner, covered, tamed, face_down: faceDown, anchor, inKingdom }: CardProps): VNode {
  return (
    <span class={`dk-card ${card ? (faceDown ? "dk-unveiled" : "") : "dk-back"}`} data-anchor={anchor}>
      {card ? <Picture card={card} corner={corner} /> : <Icon path={signs.unexplored} />}
      {card && inKingdom && !faceDown && cardFace(card).locked && <Icon path={icons.lock} class="dk-mark dk-lock" />}
      {tamed && <Icon path={signs.tamed} class="dk-mark dk-tamed" />}
      {covered && (
        <span class="dk-web">
          <Icon path={signs.web} />
          <Icon path={emblems.spider ?? ""} />
        </span>
      )}
    </span>
  );
}

/** A card, small enough for a sentence. */
export function CardChip({ card, corner }: { card: Card; corner?: Corner }): VNode {
  return (
    <span class="dk-chip" role="img" aria-label={cardName(card)} title={cardName(card)}>
      <CardFace card={card} corner={corner} />
    </span>
  );
}

/** A legend, with its condition as a row of cards. */
export function LegendCard({ legend, points, own, anchor }: LegendView & { anchor?: string }): VNode {
  const { test, cards, house_points } = legendFace(legend);
  const house = house_points && !own;
  const repeats = { pair: 0, all: 0, "two-vs-one": 1, trio: 2, "three-of": 2 }[test];
  const shown = [...cards, ...Array.from({ length: repeats }, () => cards.slice(-1)).flat()];
  return (
    <span class="dk-legend" data-anchor={anchor}>
      <span class="dk-legend-face">
        <b class="dk-legend-points">
          {points}
          {house && "*"}
        </b>
        <span class={`dk-formula ${test === "pair" || test === "trio" ? "dk-joined" : ""}`}>
          {shown.map((card, i) => (
            <>
              {test === "two-vs-one" && i === 1 && <Icon path={signs.war} />}
              <span key={i} class="dk-chip">
                <CardFace card={card} />
              </span>
            </>
          ))}
        </span>
        <span class="dk-legend-name">
          {legendName(legend)} {house && <small>* {t("legend.house.mark")}</small>}
        </span>
      </span>
    </span>
  );
}
