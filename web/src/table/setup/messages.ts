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
  "clock.live.strict": [
    "Your clock runs whenever the table waits for you, from the moment that it is made. Running out of time loses.",
    "Votre pendule tourne dès que la table vous attend, sitôt la partie lancée. Tomber à zéro fait perdre.",
  ],
  "clock.days.strict": [
    "Your time starts afresh whenever play comes to you. Running out of time loses.",
    "Votre délai repart de zéro chaque fois que c’est à vous. Le dépasser fait perdre.",
  ],

  length: [
    "In one game, play changes hands about {n} times. If everyone looks in twice a day, that takes about {length}.",
    "En une partie, la main change environ {n} fois. Si chacun passe deux fois par jour, comptez environ {length}.",
  ],
  "length.orders": ["With standing orders, {length}.", "Avec des consignes, {length}."],
  "length.days": ["{n, plural, one {# day} other {# days}}", "{n, plural, one {# jour} other {# jours}}"],
  "length.weeks": ["{n, plural, one {# week} other {# weeks}}", "{n, plural, one {# semaine} other {# semaines}}"],

  name: ["Name of the table (optional)", "Nom de la table (facultatif)"],
  game: ["Game", "Jeu"],
  players: ["Players at the table", "Joueurs à la table"],
  advanced: ["More options", "Autres options"],
  "box.use.own": ["Play with my box", "Jouer avec ma boîte"],
  "box.use.shared": ["Play with the shared box", "Jouer avec la boîte commune"],
  "box.use.note": [
    "The table plays with a copy of it, and tells the other players.",
    "La table joue avec une copie de son contenu, et en informe les autres joueurs.",
  ],
});
