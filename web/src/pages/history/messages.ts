import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "history.none": ["You have not finished a game yet.", "Vous n’avez encore terminé aucune partie."],
  "history.games": ["Finished games", "Parties terminées"],
  "history.partial": [
    "The server cannot be reached: these are the games on this device only.",
    "Le serveur est injoignable : seules les parties de cet appareil sont affichées.",
  ],
  "history.more": ["Show older games", "Afficher les parties plus anciennes"],
  "results.game": ["Game", "Jeu"],
  "results.played": ["Played", "Jouées"],
  "results.won": ["Won", "Gagnées"],
  "results.best": ["Best score", "Meilleur score"],
  "results.assisted": ["{n} with hints or take-backs", "dont {n} avec conseils ou reprises"],
  "results.note": [
    "Only games that you played from a real deal, in one seat, are counted. A best score needs a fresh deal and no help. " +
      "Games on cardboard are listed apart, below.",
    "Seules comptent les parties jouées depuis le début, et où vous n’occupiez qu’une place. " +
      "Le meilleur score exige une donne inconnue, jouée sans aide. Les parties jouées avec la boîte sont listées à part, plus bas.",
  ],

  "results.known": ["{n} on a known deal", "dont {n} sur une donne connue"],

  "filter.all": ["All", "Tous"],
  "filter.any": ["Any", "Peu importe"],
  "filter.opponent": ["Opponent", "Adversaire"],
  "filter.players": ["Players", "Joueurs"],
  "filter.on": ["With", "Avec"],
  "filter.off": ["Without", "Sans"],
  "filter.none": ["No game matches these filters.", "Aucune partie ne correspond à ces filtres."],
  "filter.clear": ["Show every game", "Afficher toutes les parties"],

  "group.people": ["Against people", "Contre des personnes"],
  "group.shared": ["On a shared device", "Sur un même appareil"],
  "group.bots": ["Against bots and solo opponents", "Contre les robots et en solo"],
  pair: ["{one} against {other}", "{one} contre {other}"],
  "versus.title": ["Head to head", "Face à face"],
  "versus.ahead": ["Ahead", "Devant"],
  "versus.level": ["Level", "Égalité"],
  "versus.behind": ["Behind", "Derrière"],
  "versus.note": [
    "How often you, or the first one named, finished ahead of that opponent, whoever won the game.",
    "Combien de fois vous, ou la première personne nommée, avez fini devant cet adversaire, quel que soit le vainqueur.",
  ],

  "chart.time": ["{game}: score over time", "{game} : le score au fil du temps"],
  "chart.parts": ["Average by scoring part", "Moyenne par catégorie"],
  "chart.part": ["Scoring part", "Catégorie"],
  "chart.mine": ["You", "Vous"],
  "chart.theirs": ["Best opponent", "Meilleur adversaire"],
  "chart.date": ["Date", "Date"],
  "chart.summary": [
    "Your points in {n, plural, one {# game} other {# games}}, from {lowest} to {highest}. The latest: {latest}.",
    "Vos points sur {n, plural, one {# partie} other {# parties}}, de {lowest} à {highest}. À la dernière : {latest}.",
  ],

  "csv.export": [
    "Export {n, plural, one {this game} other {these # games}} as CSV",
    "Exporter {n, plural, one {cette partie} other {ces # parties}} en CSV",
  ],
  "csv.date": ["Date (UTC)", "Date (UTC)"],
  "csv.options": ["Options", "Options"],
  "csv.opponents": ["Opponents", "Adversaires"],
  "csv.result": ["Result", "Résultat"],
  "csv.score": ["Score", "Score"],
  "csv.margin": ["Margin", "Écart"],
  "csv.helped": ["Hints or take-backs", "Conseils ou reprises"],
  "csv.known": ["Known deal", "Donne connue"],
  "csv.deal": ["Deal", "Donne"],
  "csv.scores": ["All scores", "Tous les scores"],
  "csv.won": ["Won", "Victoire"],
  "csv.lost": ["Lost", "Défaite"],
  "csv.uncounted": ["Not counted", "Non comptée"],
  "csv.yes": ["yes", "oui"],
  "csv.no": ["no", "non"],
});
