import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "new.title": ["New {game} table", "Nouvelle table : {game}"],
  "new.players": ["Players", "Joueurs"],
  "new.seats": ["Seats", "Autour de la table"],
  "new.against": ["Opponents", "Adversaires"],
  "new.against.bots": ["Bots", "Robots"],
  "new.against.friends": ["By link", "Sur invitation"],
  "new.against.friends.note": ["You get a link to send to your friends.", "Vous obtenez un lien à envoyer à vos amis."],
  "new.against.device": ["Here with me", "Ici, avec moi"],
  "new.against.device.note": ["Everyone plays on this device, in turn.", "Tout le monde joue sur cet appareil, chacun son tour."],
  "new.device": ["Keep the game on this device", "Garder la partie sur cet appareil"],
  "new.device.note": ["It goes on with no connection, but only here.", "Elle se poursuit sans connexion, mais seulement ici."],
  "new.advanced": ["Advanced", "Options avancées"],
  "new.box": ["Enter what is printed in your own box", "Saisir le contenu de votre propre boîte"],

  "new.hints": ["Allow hints", "Autoriser les conseils"],
  "new.hints.note": [
    "Any player may ask the coach for the best moves.",
    "Chaque joueur peut demander les meilleurs coups au coach.",
  ],

  clock: ["Clock", "Pendule"],

  "clock.minutes": ["Minutes for each player", "Minutes par joueur"],
  "clock.increment": ["Seconds added each turn", "Secondes ajoutées à chaque tour"],
  "clock.length": ["Days to play a turn", "Jours pour jouer un tour"],

  public: ["List this table publicly", "Afficher cette table dans la liste publique"],
  "public.note": [
    "Anyone who can reach this server may take an open seat, or watch.",
    "Toute personne ayant accès à ce serveur peut prendre une place libre, ou regarder.",
  ],

  "box.use.own": ["Play with my box", "Jouer avec ma boîte"],
  "box.use.shared": ["Play with the shared box", "Jouer avec la boîte commune"],
  "box.use.note": [
    "The table plays with a copy of it, and tells the other players.",
    "La table joue avec une copie de son contenu, et en informe les autres joueurs.",
  ],
  "box.edit": ["Open my box", "Ouvrir ma boîte"],
  "seat.you": ["You", "Vous"],
  "seat.who": ["Who plays seat {n}", "Qui occupe la place {n}"],
  "seat.name": ["Name for seat {n}", "Nom pour la place {n}"],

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
