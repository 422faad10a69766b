import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  allies: ["Federated allies", "Alliés fédérés"],
  "allies.note": [
    "First federate the lowest ally of each race left in hand. Then tap every federated card, since some locations count them.",
    "Fédérez d’abord le plus faible Allié de chaque Peuple resté en main. " +
      "Touchez ensuite chaque carte fédérée, car certains Lieux les comptent.",
  ],
  "allies.box": ["Allies of the box", "Alliés de la boîte"],
  "allies.too-many": [
    "{ally}: {n} are entered at this table, and the box holds {copies}. Check the cards, and tap any extra one to take it out.",
    "{ally} : {n} exemplaires sont saisis à cette table, et la boîte en contient {copies}. Touchez la carte en trop pour la retirer.",
  ],
  "outcast.gone": ["No longer in your box", "N’est plus dans votre boîte"],
  tokens: ["Monster tokens and pearls", "Pions Monstre et Perles"],
  pearls: ["Pearls, for a tie", "Perles, en cas d’égalité"],
  loot: ["Loot of {name}", "Butin : {name}"],
  expansions: ["Expansions", "Extensions"],
  outcast: ["Outcast {n}", "Banni {n}"],
  "outcast.unnamed": ["An outcast", "Un Banni"],
  "outcast.add": ["Add an outcast worth {n}", "Ajouter un Banni valant {n}"],
  "outcast.points": [
    "For an outcast that is not in My box, tap its points.",
    "Pour un Banni absent de Ma boîte, touchez ses points.",
  ],
  "outcast.free": ["{name}: still free", "{name} : encore libre"],
  "outcast.free.note": ["After a reconquest, its power scores nothing.", "Après une reconquête, son Pouvoir ne rapporte rien."],
  "fault.unboxed": [
    "an outcast is no longer in your box. Tap it to take it out, then enter it by its points.",
    "un Banni n’est plus dans votre boîte. Touchez-le pour le retirer, puis saisissez ses points.",
  ],
  box: ["The outcasts to choose from are those of your box.", "Les Bannis proposés sont ceux de votre boîte."],
  "outcast.bonus": ["Points from outcasts’ powers", "Points dus aux Pouvoirs des Bannis"],
  "nebulis.note": ["Count those of the krakens left in hand too.", "Comptez aussi ceux des Krakens restés en main."],
  missing: [
    "The winner is named once every player’s cards are entered.",
    "Le vainqueur est désigné quand les cartes de chaque joueur sont saisies.",
  ],
  "why.allies": ["The highest of each race:", "Le plus fort de chaque Peuple :"],
  "why.each": ["{n} × −1", "{n} × −1"],
  "why.held": [
    "{held, select, true {Holds it.} other {Does not hold it.}}",
    "{held, select, true {En sa possession.} other {Pas en sa possession.}}",
  ],
});
