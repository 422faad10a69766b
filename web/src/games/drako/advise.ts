import { inTurn, type Wording } from "../../kit/board/advice";
import { listOf } from "../../kit/i18n/i18n";
import { anchors } from "./board/animate";
import { cardFace, cardName, cornerEdges, legendName } from "./catalog";
import { t } from "./messages/advice";
import { t as cardText } from "./messages/card";
import { type Card, type Corner, type Detail, type Offer, startingCells, type View } from "./types";

function laid(card?: Card, corner?: Corner): string {
  if (!card) return "";
  const [half] = cardFace(card).halves ?? [];
  if (!corner || !half) return cardName(card);
  const edges = listOf(cornerEdges(corner).map((edge) => cardText(`edge.${edge}`)));
  return `${cardName(card)} (${t("corner", { terrain: cardName(half), edges })})`;
}

function phrase({ verb, cell, corner, cards = [], legend, seat = 0 }: Detail, view: View, names: string[]): string {
  const turned = view.kingdoms[view.to_act[0] ?? 0]?.cells.find((candidate) => candidate.cell === cell)?.card;
  return t(verb, {
    cell: cell?.toUpperCase() ?? "",
    card: laid(verb === "take" ? view.discard[0] : verb === "orient" ? turned : view.hand, corner),
    cards: cards.map(({ card, corner }, i) => `${startingCells[i]?.toUpperCase()} ${laid(card, corner)}`).join(", "),
    legend: legend ? legendName(legend) : "",
    name: names[seat] ?? "",
  });
}

export function advise(parts: Offer[], view: View, names: string[]): Wording {
  return {
    text: inTurn(parts.map(({ detail }) => phrase(detail, view, names))),
    marks: parts.flatMap(({ detail: { verb, cell, corner } }) => [
      ...(verb === "place" && corner ? [anchors.hand] : []),
      ...(verb === "take" ? [anchors.discard] : []),
      ...(cell ? [cell] : []),
    ]),
  };
}
