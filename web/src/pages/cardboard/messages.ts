import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  title: ["A game on cardboard", "Une partie jouée avec la boîte"],
  game: ["Game", "Jeu"],
  date: ["Date", "Date"],
  players: ["Players and totals", "Joueurs et totaux"],
  name: ["Name of player {n}", "Nom du joueur {n}"],
  add: ["Add a player", "Ajouter un joueur"],
  remove: ["Remove player {n}", "Retirer le joueur {n}"],
  club: ["Club", "Club"],
  "club.none": ["None: only my history", "Aucun : mon historique seulement"],
  "club.note": [
    "Its members will see the game, and its players can dispute it.",
    "Les membres verront la partie, et ses joueurs pourront la contester.",
  ],
  outsiders: [
    "{names} {n, plural, one {is not a member} other {are not members}}, and will be shown by name alone.",
    "{names} {n, plural, one {n’est pas membre : seul son nom figurera} other {ne sont pas membres : seuls leurs noms figureront}}.",
  ],
  league: ["League", "Ligue"],
  "league.none": ["None: a friendly game", "Aucune : partie amicale"],
  "league.note": [
    "It settles these players’ next game in the league, and closes its table.",
    "Elle tient lieu de prochaine partie de ces joueurs dans la ligue, dont la table est fermée.",
  ],
  repeat: [
    "You have just saved a game with the same date, players and totals.",
    "Vous venez d’enregistrer une partie avec la même date, les mêmes joueurs et les mêmes totaux.",
  ],
  "repeat.save": ["Save it a second time", "L’enregistrer une seconde fois"],
  done: ["The game is saved.", "La partie est enregistrée."],
  another: ["Enter another game", "Saisir une autre partie"],
  "see.club": ["The club’s results", "Résultats du club"],
  "see.league": ["The league", "Voir la ligue"],
});
