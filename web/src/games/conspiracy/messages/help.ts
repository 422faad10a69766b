import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  turn: ["On your turn", "À votre tour"],
  "point.recruit": [
    "Draw 1, 2 or 3 lords and keep one, the others going to their guild’s pile; or take one whole pile. " +
      "Lords fill your pyramid row by row.",
    "Piochez 1, 2 ou 3 seigneurs et gardez-en un, les autres allant dans la défausse de leur guilde ; " +
      "ou prenez toute une défausse. Les seigneurs remplissent votre pyramide rangée par rangée.",
  ],
  "point.effects": [
    "A 0 lets you swap two lords that have no key. A 1 bears a silver key and a 2 a gold one. " +
      "A 3 gives two pearls and a 4 gives one. A 6 sends the top lord of the deck to its pile.",
    "Un 0 permet d’échanger deux seigneurs sans clé. Un 1 porte une clé d’argent, un 2 une clé d’or. " +
      "Un 3 rapporte deux perles, un 4 en rapporte une. Un 6 envoie le premier seigneur de la pioche dans sa défausse.",
  ],
  "point.keys": [
    "Two open keys of one metal (so any three keys too) earn a location, which spends all your open keys. " +
      "Take one from the display, or draw up to three and keep one.",
    "Deux clés libres du même métal (donc aussi trois clés quelconques) vous valent un lieu, " +
      "qui utilise toutes vos clés libres. Prenez un lieu visible, ou piochez-en jusqu’à trois pour en garder un.",
  ],
  end: ["The end", "Fin de partie"],
  "point.last-round": [
    "Once someone has placed 15 lords, everyone else plays one more turn.",
    "Dès que quelqu’un a placé 15 seigneurs, chacun des autres joue un dernier tour.",
  ],
  "point.score": [
    "Score your best lord of each guild, your locations, " +
      "3 for each lord in your largest group of one guild, and 5 if you are Pearl Master. Pearls break a tie.",
    "Comptez votre meilleur seigneur de chaque guilde, vos lieux, " +
      "3 par seigneur de votre plus grande coalition, et 5 si vous êtes Maître des Perles. Les perles départagent.",
  ],
  solo: ["Solo", "En solo"],
  "point.opponent": [
    "The legendary opponent takes the pile that meets its earliest condition, turning lords up until one does. " +
      "You break its ties and order its lords. Its locations are worth 5 each. You win a tie only as Pearl Master.",
    "L’adversaire de légende prend la défausse qui remplit sa première condition possible, " +
      "en révélant des seigneurs s’il le faut. Vous tranchez ses égalités et choisissez l’ordre de ses seigneurs. " +
      "Ses lieux valent 5 chacun. À égalité, vous ne gagnez que si vous êtes Maître des Perles.",
  ],
  "point.replay": [
    "Each new group of three lords of one guild earns you the Replay token. Tap it at any moment of your turn to play another.",
    "Chaque nouveau groupe de trois seigneurs d’une même guilde vous donne le pion Rejouer. " +
      "Touchez-le à tout moment de votre tour pour en jouer un autre.",
  ],

  goal: ["The goal", "Le but"],
  "point.goal": [
    "Build the most influential senate chamber: an inverted pyramid of 15 lords. " +
      "Strong lords, locations, a large group of one guild and pearls all score.",
    "Bâtissez la Chambre Sénatoriale la plus influente : une pyramide inversée de 15 seigneurs. " +
      "Les seigneurs puissants, les lieux, un grand groupe d’une même guilde et les perles rapportent des points.",
  ],
  "point.pearls": [
    "Whoever gains pearls and then has at least as many as the Pearl Master takes the token.",
    "Qui gagne des perles et en a alors au moins autant que le Maître des Perles lui prend son pion.",
  ],
  lords: ["Lords", "Seigneurs"],
  locations: ["Locations", "Lieux"],
  opponents: ["Legendary opponents", "Adversaires de légende"],
  copies: [
    "{n, plural, one {#\u00a0copy} other {#\u00a0copies}}.",
    "{n, plural, one {#\u00a0exemplaire} other {#\u00a0exemplaires}}.",
  ],
  bonus: ["A bonus location, played only with that option.", "Un lieu bonus, joué seulement avec cette option."],
  "own.names": [
    "The printed cards bear no names: those of the locations and the opponents are ours.",
    "Les cartes imprimées ne portent pas de nom : ceux des lieux et des adversaires sont les nôtres.",
  ],
  "own.sheet": [
    "The notation of score sheets, and of the solo companion’s journal.",
    "La notation des feuilles de score, et du journal du compagnon solo.",
  ],
});
