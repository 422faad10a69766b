import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  play: ["Play", "Jouer"],
  parts: ["Parts of the reference", "Sections des règles"],
  guide: ["How to play", "Comment jouer"],
  cards: ["Components", "Matériel"],
  house: ["House rules", "Règles maison"],
  all: ["All", "Tout"],
  groups: ["Kinds of component", "Types de matériel"],
  found: ["{n, plural, one {# result} other {# results}}", "{n, plural, one {# résultat} other {# résultats}}"],
  "house.lead": [
    "All of this is ours, not the publisher’s: what we had to design, and what we decided where the rules that we " +
      "could read are silent.",
    "Tout ceci vient de nous, et non de l’éditeur : ce que nous avons dû créer, et ce que nous avons tranché là où " +
      "les règles consultées ne disent rien.",
  ],
  "house.content": ["House content", "Contenu maison"],
  "house.rulings": ["House rulings", "Arbitrages maison"],
});
