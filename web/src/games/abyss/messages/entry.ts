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
  "fault.header": ["the header must name each column once", "l’en-tête doit nommer chaque colonne une fois"],
  "fault.no-card": ["there is no card under the header", "il n’y a aucune carte sous l’en-tête"],
  "fault.too-many": ["a game has at most 20 outcasts", "une partie compte au plus 20 Bannis"],
  "fault.quotes": ["a quotation mark is not closed", "un guillemet n’est pas refermé"],
  "fault.repeated-id": ["an earlier row has this id", "une ligne précédente porte déjà cet id"],
  "fault.id": ["id must have 1 to 60 characters", "id doit compter de 1 à 60 caractères"],
  "fault.name-en": ["name_en is over 60 characters", "name_en dépasse 60 caractères"],
  "fault.name-fr": ["name_fr is over 60 characters", "name_fr dépasse 60 caractères"],
  "fault.cost": ["cost must be 0 to 20", "cost doit aller de 0 à 20"],
  "fault.races": ["races must be 1 to 5", "races doit aller de 1 à 5"],
  "fault.required-race": ["required_race must be a race or a dash", "required_race doit être un Peuple ou un tiret"],
  "fault.points": ["points must be 0 to 99", "points doit aller de 0 à 99"],
  "fault.key-tokens": ["key_tokens must be 0 to 3", "key_tokens doit aller de 0 à 3"],
  "fault.power": [
    "this power is unknown; write none for one that cannot be expressed",
    "ce pouvoir (power) est inconnu ; écrivez none s’il est inexprimable",
  ],
  "fault.timing": ["this timing does not go with the power", "ce timing ne convient pas au pouvoir"],
  "fault.price": [
    "price is 1 to 9 for the timing turn, or else a dash",
    "price va de 1 à 9 pour le timing turn, sinon c’est un tiret",
  ],
  "fault.n": [
    "n must be 1 to 9, or a dash if the power has no amount",
    "n doit aller de 1 à 9, ou être un tiret si le pouvoir n’a pas de quantité",
  ],
  "fault.arg": ["this arg does not go with the power", "cet arg ne convient pas au pouvoir"],
});
