import { signed } from "../../../kit/board/cards";
import { listOf } from "../../../kit/i18n/i18n";
import { cardFace, cardName, cornerEdges, legendFace } from "../catalog";
import { t } from "../messages/card";
import type { Card, CellView, Corner, LegendView, Link } from "../types";

export function cardNotes(card: Card, corner?: Corner): string[] {
  const { kind, harmony, enemies, halves, locked } = cardFace(card);
  const notes = [
    t(kind, { terrains: harmony.map(({ terrain, points }) => `${cardName(terrain)} ${signed(points)}`).join(", ") }),
  ];
  if (enemies.length > 0) notes.push(t("enemies", { enemies: enemies.map(cardName).join(", ") }));
  if (card === "goblin") notes.push(t("goblin"));
  if (corner && halves[0]) {
    notes.push(
      t("mixed.edges", { terrain: cardName(halves[0]), edges: listOf(cornerEdges(corner).map((edge) => t(`edge.${edge}`))) }),
    );
  }
  if (kind === "mixed") notes.push(t("mixed.house"));
  return locked ? [...notes, t("locked")] : notes;
}

/** What there is to say of a cell, with the links that start there. */
export function cellNotes({ cell, card, corner, covered, tamed, face_down: faceDown }: CellView, links: Link[]): string[] {
  if (!card) return faceDown ? [t("face-down")] : [];
  if (covered) return [t("covered")];
  const scored = links.filter(({ path, points }) => path[0] === cell && points !== 0);
  return [
    ...(card === "dragon" ? [t(tamed ? "tamed" : "wild")] : []),
    ...(scored.length > 0
      ? [t("links", { links: scored.map(({ seen, points }) => `${cardName(seen)} ${signed(points)}`).join(", ") })]
      : []),
    ...cardNotes(card, corner),
  ];
}

export function legendNotes({ legend, points, own }: LegendView): string[] {
  const { test, cards, house_points: house } = legendFace(legend);
  return [
    t(`legend.${test}`, { cards: listOf(cards.map(cardName)) }),
    t("legend.points", { n: points }),
    ...(house ? [t(own ? "legend.own" : "legend.house")] : []),
  ];
}
