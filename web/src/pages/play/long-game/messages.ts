import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  ready: ["Get notified, and keep a recovery key?", "Activer les notifications et garder une clé de secours ?"],
  "ready.title": ["Coming back to this game", "Retrouver cette partie"],
  "ready.later": [
    "You can do this later too: tap your name on the home page.",
    "Vous pourrez aussi le faire plus tard : touchez votre nom sur la page d’accueil.",
  ],
  "ready.done": ["Done", "Terminé"],
  orders: ["Standing orders would shorten this game.", "Des consignes abrégeraient cette partie."],
  "orders.title": ["Standing orders", "Consignes"],
  "orders.gain": [
    "If everyone gives them, the game takes about {ordered} instead of {plain}.",
    "Si chacun les donne, la partie dure environ {ordered} au lieu de {plain}.",
  ],
  "orders.give": ["Give these orders", "Donner ces consignes"],
  see: ["See", "Voir"],
  decline: ["No thanks", "Non merci"],
});
