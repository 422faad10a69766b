import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  practice: ["Find the better move", "Trouvez mieux"],
  "ask.own": ["Find a better move than yours", "Trouvez un meilleur coup que le vôtre"],
  ask: ["Find a better move for {name}", "Trouvez un meilleur coup pour {name}"],
  judging: ["The coach is looking at your move…", "Le coach examine votre coup…"],
  worse: ["There is better than that. Try again.", "Il y a mieux que cela. Réessayez."],
  same: ["That is the move that was played. Try another.", "C’est le coup qui a été joué. Essayez-en un autre."],
  found: ["Well found: that is the coach’s move.", "Bien vu : c’est le coup du coach."],
  "as-good": ["Well found: yours is as good as the coach’s.", "Bien vu : votre coup vaut celui du coach."],
  shown: ["Here is the coach’s move. It will come back in a drill.", "Voici le coup du coach. Il reviendra en exercice."],
  restart: ["Start the move again", "Recommencer le coup"],
  next: ["Next position", "Position suivante"],
  finish: ["Finish", "Terminer"],
  leave: ["Leave the drill", "Quitter l’exercice"],
  missing: [
    "This game’s review has no such mistake. Choose one in the review.",
    "L’analyse de cette partie ne contient pas cette erreur. Choisissez-en une dans l’analyse.",
  ],

  drill: ["Drill", "Exercice"],
  "drill.at": ["Drill {n} of {of}", "Exercice {n} sur {of}"],
  "drill.none": [
    "Nothing to drill. Review a finished game with the coach: each better move that you miss comes back here.",
    "Aucun exercice. Analysez une partie terminée avec le coach : chaque meilleur coup manqué reviendra ici.",
  ],
  "drill.score": ["Found at the first try: {n} of {of}.", "Trouvés du premier coup : {n} sur {of}."],
  "drill.schedule": [
    "A missed move comes back tomorrow. Once found, it comes back after three days, then after a week, and then no more.",
    "Un coup manqué revient le lendemain. Une fois trouvé, il revient après trois jours, puis après une semaine, et c’est tout.",
  ],
  "drill.more": ["Go on: {n} more", "Continuer : encore {n}"],
});
