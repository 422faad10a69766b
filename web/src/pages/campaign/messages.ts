import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  progress: ["{n} of {of}", "{n} sur {of}"],
  lead: [
    "{n, plural, =0 {No opponent beaten yet} one {# opponent of {of} beaten} other {# opponents of {of} beaten}}. Take them in any order.",
    "{n, plural, =0 {Aucun adversaire battu} one {# adversaire battu sur {of}} other {# adversaires battus sur {of}}}. " +
      "L’ordre est libre.",
  ],
  "lead.all": [
    "All beaten{n, plural, =0 {, with no help. Now widen your margins} other {. # still to beat with no help, on a fresh deal}}.",
    "Tous battus{n, plural, =0 {, et sans aide. Creusez l’écart} other {. Il en reste # à battre sans aide, sur une donne inconnue}}.",
  ],
  difficulty: ["{n, select, 1 {Gentle} 2 {Tough} other {Fierce}}", "{n, select, 1 {Abordable} 2 {Coriace} other {Redoutable}}"],
  "bot.easy": [
    "Counts little more than the score, and misses many moves.",
    "Ne regarde guère que le score, et rate bien des coups.",
  ],
  "bot.normal": ["Plans ahead, and makes small mistakes.", "Prépare ses coups, et commet de petites erreurs."],
  "bot.expert": ["Always plays the best move that it finds.", "Joue toujours le meilleur coup qu’il trouve."],

  "beaten.unaided": ["Beaten", "Battu"],
  "beaten.known": ["Beaten on a known deal", "Battu sur une donne connue"],
  "beaten.assisted": ["Beaten with help", "Battu avec de l’aide"],
  wins: ["Wins", "Victoires"],
  losses: ["Losses", "Défaites"],
  margin: ["Best margin", "Meilleur écart"],
  "margin.open": ["{margin}: open that game", "{margin} : ouvrir cette partie"],
  assisted: [
    "{n, plural, one {# win} other {# wins}} with hints or take-backs.",
    "{n, plural, one {# victoire} other {# victoires}} avec conseils ou reprises.",
  ],
  known: [
    "{n, plural, one {# win} other {# wins}} on a known deal.",
    "{n, plural, one {# victoire} other {# victoires}} sur une donne connue.",
  ],
  play: ["Play", "Jouer"],
  "play.against": ["Play: {name}", "Jouer : {name}"],
  counted: [
    "Every game that you finished against them counts, whatever its options. A best margin needs a fresh deal and no help.",
    "Toutes vos parties terminées contre eux comptent, quelles que soient les options. " +
      "Le meilleur écart exige une donne inconnue, jouée sans aide.",
  ],
  deal: ["Play a deal that was sent to you", "Jouer une donne reçue"],
});
