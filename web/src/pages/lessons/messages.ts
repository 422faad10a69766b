import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  title: ["Learn at the table", "Apprendre en jouant"],
  lead: [
    "Each lesson is a few turns of a real game, with a guide. Take them in any order, and leave when you like.",
    "Chaque leçon vous guide pendant quelques tours d’une vraie partie. " +
      "Suivez-les dans l’ordre qui vous plaît, et partez quand vous voulez.",
  ],
  "title.game": ["Learn {game}", "Apprendre {game}"],
  "other-games": ["Lessons for the other games", "Les leçons des autres jeux"],
  lesson: ["Lesson", "Leçon"],
  learner: ["Novice", "Novice"],
  rival: ["Margot", "Margot"],
  progress: ["Step {n} of {of}", "Étape {n} sur {of}"],
  next: ["Next", "Suivant"],
  finish: ["Finish", "Terminer"],
  previous: ["Previous", "Précédent"],
  leave: ["Leave", "Quitter"],
  "table.short": ["Table", "Table"],
  table: ["Back to the table", "Retour à la table"],
  begun: ["Your game has begun.", "Votre partie a commencé."],
  "your-turn": ["It is your turn at your table.", "C’est à vous, à votre table."],
  "go-there": ["Go there", "Y aller"],
  else: [
    "That is allowed too, and in a real game it is your call. For now, follow me:",
    "C’est permis aussi, et dans une vraie partie ce sera à vous de voir. Pour l’instant, suivez-moi :",
  ],
  done: ["Lesson done", "Leçon terminée"],
  following: ["Next lesson: {title}", "Leçon suivante : {title}"],
  play: ["Play against an easy bot", "Jouer contre un robot facile"],
  "play.solo": ["Play a solo game", "Jouer une partie en solo"],
  again: ["Start again", "Recommencer"],
  all: ["All the lessons", "Toutes les leçons"],
  summary: ["Summary", "Bilan"],
});
