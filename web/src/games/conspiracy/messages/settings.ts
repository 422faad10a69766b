import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  running: ["Show the running score", "Afficher le score en cours de partie"],
  "running.note": [
    "Otherwise totals stay hidden on this device until the end.",
    "Sinon, les totaux restent cachés sur cet appareil jusqu’à la fin.",
  ],
  offer: ["Solo: offer Replay at the end of every turn", "Solo : proposer de rejouer à la fin de chaque tour"],
  "offer.note": [
    "Otherwise the game stops for it only when you have just earned it, and on your last turn. Hints count on being asked.",
    "Sinon, le jeu ne s’y arrête que lorsque vous venez de gagner le pion, et à votre dernier tour. " +
      "Le coach suppose que la question est posée.",
  ],
});
