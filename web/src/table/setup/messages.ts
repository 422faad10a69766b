import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  clock: ["Clock", "Pendule"],
  "clock.minutes": ["Minutes for each player", "Minutes par joueur"],
  "clock.increment": ["Seconds added each turn", "Secondes ajoutées à chaque tour"],
  "clock.length": ["Days to play a turn", "Jours pour jouer un tour"],
  "clock.live": ["Live", "En direct"],
  "clock.live.note": [
    "Your clock runs whenever the table waits for you. If it runs out, a bot plays for you. You can take your seat back once.",
    "Votre pendule tourne dès que la table vous attend. Si elle tombe à zéro, un robot joue pour vous. " +
      "Vous pouvez reprendre votre place une fois.",
  ],
  "clock.days": ["Days per turn", "Tour par tour"],
  "clock.days.note": [
    "Play when you can. Your time starts afresh whenever play comes to you.",
    "Jouez quand vous pouvez. Votre délai repart de zéro chaque fois que c’est à vous.",
  ],
});
