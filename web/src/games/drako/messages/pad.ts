import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  kingdom: ["Kingdom", "Royaume"],
  "kingdom.note": [
    "Tap its cards in order, row by row. To change, turn or cover one, tap it first.",
    "Touchez ses cartes dans l’ordre, rangée par rangée. Pour en changer, tourner ou recouvrir une, touchez-la d’abord.",
  ],
  "kingdom.full": [
    "The kingdom is full. To change, turn or cover a card, tap it first.",
    "Le royaume est complet. Pour changer, tourner ou recouvrir une carte, touchez-la d’abord.",
  ],
  palette: ["Cards of the box", "Cartes de la boîte"],
  turn: ["Turn it", "La tourner"],
  empty: ["Take it out", "La retirer"],
  uncover: ["Take the spider off", "Retirer l’araignée"],
  legends: ["Legends claimed", "Légendes prises"],
  box: [
    "The three new legends have the values of your box, or else ours.",
    "Les trois nouvelles légendes ont les valeurs de votre boîte, ou à défaut les nôtres.",
  ],
  missing: [
    "The winner is named once every kingdom has its sixteen cards.",
    "Le vainqueur est désigné quand chaque royaume a ses seize cartes.",
  ],
  "why.dragons": [
    "{tamed} tamed and {wild} wild, at {worth} each.",
    "{tamed, plural, one {# domestiqué} other {# domestiqués}} et {wild, plural, one {# sauvage} other {# sauvages}}, à {worth} chacun.",
  ],
  "fault.mixed": [
    "a kingdom holds two mixed terrains at most. Tap one, and take it out.",
    "un royaume compte deux terrains mixtes au plus. Touchez-en un pour le retirer.",
  ],
  "fault.spiders": [
    "a kingdom holds one spider at most. Tap one, and take it off.",
    "un royaume compte une araignée au plus. Touchez-en une pour la retirer.",
  ],
  "fault.uncoverable": [
    "a spider never covers a dragon. Tap that card, and take the spider off.",
    "une araignée ne recouvre jamais un dragon. Touchez cette carte pour retirer l’araignée.",
  ],
});
