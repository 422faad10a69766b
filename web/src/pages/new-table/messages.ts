import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "new.title": ["New {game} table", "Nouvelle table : {game}"],
  "new.players": ["Players", "Joueurs"],
  "new.seats": ["Seats", "Places"],
  "content.add": ["Add a file", "Ajouter un fichier"],
  "content.remove": ["Remove {file}", "Retirer {file}"],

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
});
