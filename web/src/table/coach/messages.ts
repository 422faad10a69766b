import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  hint: ["Hint", "Coach"],
  "hint.title": ["Tap to play", "Touchez pour jouer"],
  "hint.thinking": ["The coach is thinking…", "Le coach réfléchit…"],
  outlook: ["{chance} to win · margin {margin}", "Victoire {chance} · écart {margin}"],
  "outlook.short": ["{chance} · {margin} pts", "{chance} · {margin} pts"],
  "outlook.help": [
    "The margin is the lead, in points, with which the player may expect to finish.",
    "L’écart est l’avance, en points, avec laquelle le joueur peut espérer finir.",
  ],
  "why.win": [
    "{holds, select, true {Wins the game} other {Does not win at once}}.",
    "{holds, select, true {Gagne la partie} other {Ne gagne pas tout de suite}}.",
  ],
  "why.loss": [
    "{holds, select, true {Loses the game} other {Does not lose at once}}.",
    "{holds, select, true {Perd la partie} other {Ne perd pas tout de suite}}.",
  ],

  review: ["Review", "Analyse"],
  "review.title": ["Review of your {game} game", "Analyse de la partie de {game}"],
  "review.lead": [
    "The coach goes through the game and judges each move on what its player knew then. It takes a minute or two.",
    "Le coach reprend la partie et juge chaque coup d’après ce que son joueur savait alors. Cela prend une minute ou deux.",
  ],
  "review.ask": ["Review this game", "Analyser cette partie"],
  "review.queued": ["Waiting for the coach…", "En attente du coach…"],
  "review.running": ["The coach is studying the game: {percent}", "Le coach étudie la partie : {percent}"],
  "review.leave": [
    "Games in progress go first. You can leave this page: the review will be kept.",
    "Les parties en cours passent d’abord. Vous pouvez quitter cette page : l’analyse sera conservée.",
  ],
  "review.failed": ["The coach could not finish this review.", "Le coach n’a pas pu terminer cette analyse."],
  "review.curve": ["Chance of winning", "Chances de gagner"],
  "review.curve.help": [
    "Rings mark the moves listed below. Tap a point to open the game there.",
    "Les cercles marquent les coups listés plus bas. Touchez un point pour y ouvrir la partie.",
  ],
  "review.curve.keys": [
    "By keyboard, the arrows move and Enter opens.",
    "Au clavier, choisissez-le avec les flèches, puis Entrée.",
  ],
  "review.point": ["Move {n}", "Coup {n}"],
  "review.start": ["Start", "Début"],
  "review.end": ["End", "Fin"],
  "review.falls": [
    "{n, plural, one {The biggest fall} other {The biggest falls}}",
    "{n, plural, one {La plus forte chute} other {Les plus fortes chutes}}",
  ],
  "review.fall.when": ["from move {from} to {to}", "du coup {from} au {to}"],
  "review.fall.mistake": [
    "It follows a mistake {turn, plural, =0 {in the set-up} other {of turn #}}, listed below.",
    "Elle suit une erreur {turn, plural, =0 {de la mise en place} other {du tour #}}, listée plus bas.",
  ],
  "review.fall.clean": [
    "The coach searched longer here, and found no clearly better move on what the player knew.",
    "Le coach a cherché plus longtemps ici, sans trouver de coup nettement meilleur d’après ce que le joueur savait.",
  ],
  "review.analyse": ["Open on the analysis board", "Ouvrir sur le plateau d’analyse"],
  "review.find": ["Find the better move", "Trouver mieux"],
  "review.answer": ["Show the answer", "Voir la réponse"],
  "review.answer.hide": ["Hide the answer", "Cacher la réponse"],
  "review.board": ["See it on the board", "Voir sur le plateau"],
  "review.mistakes": ["The moves that cost most", "Les coups les plus coûteux"],
  "review.mistakes.help": [
    "Up to five for each player. A cost compares a move with the better one, " +
      "so it need not match the curve, which also moves with luck and with smaller slips.",
    "Cinq au plus par joueur. Le coût compare le coup joué au meilleur : " +
      "il peut différer de la courbe, que le hasard et les petites erreurs font aussi bouger.",
  ],
  "review.clean": [
    "No clear mistake: the coach found no move that was plainly worse than another.",
    "Aucune erreur nette : le coach n’a trouvé aucun coup clairement moins bon qu’un autre.",
  ],
  "review.clean.for": ["No clear mistake by {names}.", "Aucune erreur nette pour {names}."],
  "review.when": ["{turn, plural, =0 {set-up} other {turn #}}", "{turn, plural, =0 {mise en place} other {tour #}}"],
  "review.cost": ["Cost: {chance} of the chance of winning", "Chances de gagner : −{chance}"],
  "review.before": ["{name} had a better move here", "{name} avait ici un meilleur coup"],
  "review.next": ["Next mistake", "Erreur suivante"],
  "review.back": ["Back to the review", "Retour à l’analyse"],
  "review.table": ["Back to the table", "Retour à la table"],
});
