import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "tool.pad": ["Score pad", "Feuille de score"],
  "tool.pad.note": [
    "Tap in each kingdom, and see every line that scores",
    "Saisissez chaque royaume, et voyez chaque lien qui compte",
  ],
  tagline: [
    "Bring harmony to a kingdom of sixteen cards, and tame its dragons. 2 to 4 players, about 20 minutes.",
    "Faites régner l’harmonie sur seize cartes et domestiquez vos dragons. De 2 à 4 joueurs, environ 20 minutes.",
  ],
  credit: [
    "Drako is a game by François Bachelart, published by Nostromo Éditions.",
    "Drako est un jeu de François Bachelart, édité par Nostromo Éditions.",
  ],
  "quick-start": ["With its extension", "Avec l’extension"],
  "option.spiders": ["Spiders", "Araignées"],
  "option.spiders.note": [
    "A spider cancels a card until a second one comes.",
    "Une araignée annule une carte jusqu’à l’arrivée d’une seconde.",
  ],
  "option.mixed": ["Mixed terrains", "Terrains mixtes"],
  "option.mixed.note": [
    "Six cards of two terrains. Their diagonal split is our house ruling.",
    "Six cartes à deux terrains. Leur découpe en diagonale est notre règle maison.",
  ],
  "option.legends": ["New legends", "Nouvelles légendes"],
  "option.legends.note": [
    "Three more legends. Their values are our house ruling, unless a box gives the printed ones.",
    "Trois légendes de plus. Leurs valeurs sont notre règle maison, sauf si une boîte donne celles des cartes.",
  ],
  box: ["Drako’s new legends", "Les nouvelles légendes de Drako"],
  "box.note": [
    "The points printed on the three new legends, in place of our guess.",
    "Les points imprimés sur les trois nouvelles légendes, à la place de notre estimation.",
  ],
  "content.note": [
    "A line for each new legend, such as “3 dragons: 5”. Up to 4 KB.",
    "Une ligne par nouvelle légende, telle que « 3 dragons : 5 ». 4 ko au plus.",
  ],
});
