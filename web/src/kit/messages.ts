import { dictionary } from "./i18n";

export const t = dictionary({
  close: ["Close", "Fermer"],
  final: ["Cannot be undone", "Ne peut pas être annulé"],
  log: ["Log", "Journal"],
  "log.start": ["The game begins.", "La partie commence."],
  "log.undo": ["{name} takes a move back.", "{name} reprend un coup."],
  "log.since": ["Since your last move", "Depuis votre dernier coup"],
  you: ["you", "vous"],
  points: [
    "{n, plural, =0 {No change in points} one {{change} point} other {{change} points}}.",
    "{n, plural, =0 {Aucun point} one {{change} point} other {{change} points}}.",
  ],
  rank: ["Hint {n}", "Conseil {n}"],
  "rank.better": ["Better", "Meilleur coup"],
  "rank.played": ["Played", "Coup joué"],
  "and-then": [", then ", ", puis "],
  total: ["Total", "Total"],
  winner: ["Winner", "Vainqueur"],
});
