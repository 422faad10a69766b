import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  hide: ["Hide from my home page", "Masquer de mon accueil"],
  "hide.note": [
    "Nothing changes at the table. It comes back whenever other people wait for you.",
    "Rien ne change à la table. Elle réapparaît dès que d’autres personnes vous attendent.",
  ],
  "hide.later": [
    "Other people are waiting for you, so it stays in sight until you have played.",
    "D’autres personnes vous attendent : elle reste affichée tant que vous n’avez pas joué.",
  ],
  "hide.over": ["The game stays in your history.", "La partie reste dans votre historique."],
  show: ["Show on my home page", "Afficher sur mon accueil"],
  leave: ["Leave this table", "Quitter cette table"],
  "leave.close": ["The table is closed, for everyone.", "La table sera fermée, pour tout le monde."],
  "leave.free": ["Your seat is opened to someone else.", "Votre place sera libérée pour quelqu’un d’autre."],
  "leave.resign": [
    "You resign: a bot finishes the game in your seat, and you cannot come back.",
    "Vous abandonnez : un robot termine la partie à votre place, et vous ne pourrez pas revenir.",
  ],
  "leave.strict": ["It counts as a loss in your club.", "Cela compte comme une défaite dans votre club."],
});
