import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "tool.pad": ["Score pad", "Feuille de score"],
  "tool.pad.note": [
    "Lords, locations and allies, with all three expansions",
    "Seigneurs, Lieux et Alliés, avec les trois extensions",
  ],
  tagline: [
    "Rally the peoples of the sea, win over their lords and take the throne. 2 to 5 players, about 45 minutes.",
    "Ralliez les peuples des mers, gagnez leurs Seigneurs et prenez le trône. De 2 à 5 joueurs, environ 45 minutes.",
  ],
  credit: [
    "Abyss is a game by Bruno Cathala and Charles Chevallier, published by Bombyx.",
    "Abyss est un jeu de Bruno Cathala et Charles Chevallier, édité par Bombyx.",
  ],
  "quick-start": ["With the Outcasts", "Avec les Bannis"],
  orders: [
    "Allies worth less than 4, or that cost over 2 pearls, are passed for you. Change that at any time under Orders.",
    "Les Alliés de valeur inférieure à 4, ou à plus de 2 perles, sont refusés pour vous. Modifiez cela à tout moment dans Consignes.",
  ],
  "option.de-profundis": ["De Profundis", "De Profundis"],
  "option.de-profundis.note": [
    "Outcasts reconquer locations. The rules are the published ones; the ten cards are our own designs, unless a box gives others.",
    "Les Bannis reconquièrent des Lieux. " +
      "Les règles sont celles de l’éditeur ; les dix cartes sont nos créations, sauf si une boîte en donne d’autres.",
  ],
  "option.kraken": ["Kraken", "Kraken"],
  "option.kraken.note": [
    "Wild allies, dirty money, smugglers, sentinels and loot.",
    "Alliés jokers, Nébulis, Contrebandiers, Sentinelles et Butins.",
  ],
  "option.leviathan": ["Leviathan", "Léviathan"],
  "option.leviathan.note": [
    "Dice fights on the border replace the threat track. A fifth player needs it.",
    "Des combats aux dés à la Frontière remplacent la Menace. Indispensable à cinq joueurs.",
  ],
  "option.leviathan.on": ["On", "En jeu"],
  box: ["The Outcasts of Abyss", "Les Bannis d’Abyss"],
  "box.note": [
    "The ten Outcasts of De Profundis as they are printed, in place of our designs.",
    "Les dix Bannis de l’extension De Profundis, tels qu’ils sont imprimés, à la place de nos créations.",
  ],
  "content.note": [
    "A spreadsheet saved as CSV or text replaces our cards. " +
      "Columns: id, name_en, name_fr, cost, races, required_race, points, key_tokens, timing, price, power, n, arg.",
    "Un tableur enregistré en CSV ou en texte remplace nos cartes. " +
      "Colonnes : id, name_en, name_fr, cost, races, required_race, points, key_tokens, timing, price, power, n, arg.",
  ],
});
