import { dictionary } from "./i18n";

export const t = dictionary({
  close: ["Close", "Fermer"],
  final: ["Cannot be undone", "Coup définitif"],
  unfold: ["Show in full: {what}", "Afficher en détail : {what}"],
  log: ["Log", "Journal"],
  "log.start": ["The game begins.", "La partie commence."],
  "log.undo": ["{name} takes a move back.", "{name} reprend un coup."],
  "log.take-back": [
    "By agreement, the game goes back to before a move by {name}.",
    "D’un commun accord, la partie revient avant un coup de {name}.",
  ],
  "log.do-over": ["{name} takes back a move; the result will say so.", "{name} reprend un coup ; le résultat le mentionnera."],
  "log.stop": ["An internal fault stops the table.", "Une erreur interne arrête la table."],
  "log.rewind": ["The server’s operator takes the game back.", "L’administration du serveur ramène la partie en arrière."],
  "log.resign": ["{name} resigns. A bot takes the seat.", "{name} abandonne. Un robot prend sa place."],
  "log.timeout": ["{name} runs out of time. A bot takes the seat.", "{name} dépasse son temps. Un robot prend sa place."],
  "log.return": ["{name} is back.", "{name} reprend sa place."],
  "log.propose": [
    "{name} {topic, select, pause {proposes a pause} abandon {proposes to abandon the game} " +
      "take_back_turn {asks to take back a whole turn} other {asks to take back a move}}.",
    "{name} {topic, select, pause {propose une pause} abandon {propose d’arrêter la partie sans résultat} " +
      "take_back_turn {demande à reprendre tout un tour} other {demande à reprendre un coup}}.",
  ],
  "log.accept": ["{name} accepts.", "{name} accepte."],
  "log.decline": ["{name} calls the request off.", "{name} écarte la demande."],
  "log.pause": ["The game is paused.", "La partie est mise en pause."],
  "log.resume": ["{name} resumes the game.", "{name} relance la partie."],
  "log.abandon": ["The game is abandoned.", "La partie est arrêtée sans résultat."],
  "not-now": ["Not now", "Pas maintenant"],
  "log.earlier": ["Show earlier moves", "Afficher les coups précédents"],
  "log.damaged": ["What was stored of this step is damaged.", "L’enregistrement de cette étape est abîmé."],
  "log.since": ["Since your last move", "Depuis votre dernier coup"],
  you: ["you", "vous"],
  points: [
    "{n, plural, =0 {No change in points} one {{change} point} other {{change} points}}.",
    "{n, plural, =0 {Aucun point} one {{change} point} other {{change} points}}.",
  ],
  rank: ["Hint {n}", "Conseil {n}"],
  "rank.better": ["Better", "Meilleur coup"],
  "rank.played": ["Played", "Coup joué"],
  "rank.cue": ["The lesson’s move", "Coup de la leçon"],
  "and-then": [", then ", ", puis "],
  total: ["Total", "Total"],
  place: ["Place", "Rang"],
  ordinal: ["{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", "{n, selectordinal, one {#er} other {#e}}"],
  winner: ["Winner", "Vainqueur"],
});
