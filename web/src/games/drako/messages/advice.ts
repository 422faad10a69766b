import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  arrange: ["Arrange: {cards}", "Disposer : {cards}"],
  draw: ["Draw a card", "Piocher une carte"],
  take: ["Take {card} from the discard, for {cell}", "Prendre {card} dans la défausse, pour {cell}"],
  "take-spider": ["Take the spider from the discard", "Prendre l’araignée dans la défausse"],
  place: ["Lay {card} on {cell}", "Poser {card} en {cell}"],
  explore: ["Discard the card and turn up {cell}", "Défausser la carte et révéler {cell}"],
  orient: ["Turn {cell}: {card}", "Orienter {cell} : {card}"],
  corner: ["{terrain} facing {edges}", "{terrain} côté {edges}"],
  claim: ["Claim the legend {legend}", "Prendre la légende {legend}"],
  "no-claim": ["Claim no legend yet", "Ne pas prendre de légende"],
  offer: ["Offer to take the spider", "Proposer de récupérer l’araignée"],
  "no-offer": ["Leave the spider", "Laisser l’araignée"],
  cover: ["Put the spider on {cell}", "Poser l’araignée sur {cell}"],
  accept: ["Give the spider to {name}", "Donner l’araignée à {name}"],
  "discard-spider": ["Discard the spider", "Défausser l’araignée"],
});
