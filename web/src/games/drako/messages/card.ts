import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  terrain: ["A terrain: the tribes that see it score it.", "Un terrain : les tribus qui lui sont connectées le comptent."],
  tribe: ["Scores each terrain that it sees: {terrains}.", "Compte chaque terrain connecté : {terrains}."],
  enemies: ["At war, for −2 each, with: {enemies}.", "En guerre, à −2 chaque fois, avec : {enemies}."],
  goblin: [
    "It sees only what it touches, but its enemies reach it through portals.",
    "Il ne profite pas des portails, mais ses ennemis l’atteignent à travers eux.",
  ],
  portal: [
    "All the cards around it, or around a chain of portals, see one another; goblins do not look through.",
    "Toutes les cartes qui le touchent, ou touchent sa chaîne de portails, sont connectées ; les gobelins n’en profitent pas.",
  ],
  dragon: [
    "Worth 3 alone, 5 each for two, 6 each for more: gained if it sees two humans, " +
      "two elves or two dwarves, and lost if not. At most three count as tamed.",
    "Vaut 3 seul, 5 chacun à deux, 6 chacun au-delà : gagnés s’il est connecté à deux humains, " +
      "deux elfes ou deux nains, perdus sinon. Trois au plus comptent comme domestiqués.",
  ],
  mixed: [
    "Two terrains in one; a kingdom holds two such cards at most.",
    "Deux terrains en un ; un royaume en compte deux au plus.",
  ],
  "mixed.house": [
    "Our house ruling, not the publisher’s: the split is diagonal, so each half has two neighbouring edges.",
    "Notre règle maison, pas celle de l’éditeur : la découpe est diagonale, et chaque moitié a deux bords voisins.",
  ],
  "mixed.edges": ["{terrain} faces {edges}.", "{terrain} : côtés {edges}."],
  "edge.north": ["north", "nord"],
  "edge.east": ["east", "est"],
  "edge.south": ["south", "sud"],
  "edge.west": ["west", "ouest"],
  spider: [
    "It must cover one of your tribes or, with none, a terrain or a portal. A second spider chases it away.",
    "Elle doit recouvrir une de vos tribus ou, à défaut, un terrain ou un portail. Une seconde araignée la chasse.",
  ],
  covered: [
    "A spider covers it: it has no effect, and cannot be replaced.",
    "Une araignée la recouvre : elle est sans effet et ne peut être remplacée.",
  ],
  locked: ["Locked: once face up, it is never replaced.", "Carte verrouillée : une fois visible, elle n’est jamais remplacée."],
  tamed: ["It is tamed.", "Il est domestiqué."],
  wild: ["It is wild.", "Il est sauvage."],
  "face-down": [
    "Nobody knows it. It scores once it is turned up, at the latest at the end.",
    "Personne ne la connaît. Elle compte une fois révélée, au plus tard à la fin.",
  ],
  links: ["Here: {links}.", "Ici : {links}."],
  wars: ["−2 for each pair of enemies of which one sees the other.", "−2 par paire d’ennemis connectés."],

  "legend.points": [
    "Worth {n, plural, one {# point} other {# points}}, for good.",
    "Vaut {n, plural, one {# point} other {# points}}, définitivement.",
  ],
  "legend.house": [
    "Its value is our house ruling, not the publisher’s.",
    "Sa valeur est notre règle maison, pas celle de l’éditeur.",
  ],
  "legend.own": ["Its value was entered by an owner of the game.", "Sa valeur a été saisie par un possesseur du jeu."],
  "legend.house.mark": ["house value", "valeur maison"],
  "legend.pair": ["Two cards that see each other: {cards}.", "Deux cartes connectées : {cards}."],
  "legend.two-vs-one": [
    "One of either tribe sees two of the other: {cards}.",
    "Une carte de l’une de ces tribus est connectée à deux de l’autre : {cards}.",
  ],
  "legend.trio": ["One such terrain sees two others: {cards}.", "Un de ces terrains est connecté à deux autres : {cards}."],
  "legend.all": ["One of each, anywhere: {cards}.", "Une carte de chaque, n’importe où : {cards}."],
  "legend.three-of": ["Three of these, anywhere: {cards}.", "Trois de ces cartes, n’importe où : {cards}."],
});
