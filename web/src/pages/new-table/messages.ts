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
  presets: ["My presets", "Mes préréglages"],
  "preset.save": ["Save as a preset", "Enregistrer comme préréglage"],
  "preset.note": [
    "My box keeps these seats, options and clock under that name, and this form then offers them.",
    "Ma boîte garde ces places, ces options et cette pendule sous ce nom, et ce formulaire vous les propose ensuite.",
  ],
  "new.advanced": ["Advanced", "Options avancées"],
  "new.box": ["Enter what is printed in your own box", "Saisir le contenu de votre propre boîte"],

  "new.hints": ["Allow hints", "Autoriser les conseils"],
  "new.hints.note": [
    "Any player may ask the coach for the best moves.",
    "Chaque joueur peut demander les meilleurs coups au coach.",
  ],

  public: ["List this table publicly", "Afficher cette table dans la liste publique"],
  "public.note": [
    "Anyone who can reach this server may take an open seat, or watch.",
    "Toute personne ayant accès à ce serveur peut prendre une place libre, ou regarder.",
  ],

  "box.edit": ["Open my box", "Ouvrir ma boîte"],
  "seat.you": ["You", "Vous"],
  "seat.who": ["Who plays seat {n}", "Qui occupe la place {n}"],
  "seat.name": ["Name for seat {n}", "Nom pour la place {n}"],
});
