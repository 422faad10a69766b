import { dictionary } from "../../kit/i18n";

export const t = dictionary({
  tagline: [
    "Bring harmony to a kingdom of sixteen cards, and tame its dragons. 2 to 4 players, about 20 minutes.",
    "Faites régner l’harmonie sur seize cartes et domestiquez vos dragons. De 2 à 4 joueurs, environ 20 minutes.",
  ],
  credit: [
    "Drako is a game by François Bachelart, published by Nostromo Éditions.",
    "Drako est un jeu de François Bachelart, édité par Nostromo Éditions.",
  ],
  "preset.extension": ["Drako with its extension", "Drako avec son extension"],
  "preset.extension.note": [
    "Spiders, mixed terrains and new legends, against a bot",
    "Araignées, terrains mixtes et nouvelles légendes, contre un robot",
  ],
  "preset.base": ["Drako, base game", "Drako, jeu de base"],
  "preset.base.note": ["You and a normal bot", "Vous et un robot de niveau normal"],
  "preset.friend": ["Invite a friend to Drako", "Inviter un ami à Drako"],
  "preset.friend.note": ["With the extension; send them a link", "Avec l’extension ; envoyez-lui un lien"],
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
    "Three more legends. Their values are our house ruling.",
    "Trois légendes de plus. Leurs valeurs sont notre règle maison.",
  ],
});
