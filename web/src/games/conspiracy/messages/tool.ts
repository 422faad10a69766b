import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  who: ["Whose chamber is this?", "À qui est cette chambre ?"],
  "who.player": ["A player", "Un joueur"],
  chamber: ["Chamber", "Chambre Sénatoriale"],
  "chamber.note": [
    "Tap its lords in order, row by row. To change one, tap it first.",
    "Touchez ses seigneurs dans l’ordre, rangée par rangée. Pour en changer un, touchez-le d’abord.",
  ],
  "chamber.full": [
    "The chamber is full. To change a lord, tap it first.",
    "La chambre est pleine. Pour changer un seigneur, touchez-le d’abord.",
  ],
  "slot.empty": ["Slot {n}, empty", "Emplacement {n}, vide"],
  "slot.remove": ["Take this lord out", "Retirer ce seigneur"],
  palette: ["Lords of the box", "Seigneurs de la boîte"],
  "palette.none": ["Every copy is already in sight.", "Tous ses exemplaires sont déjà visibles."],
  "face-down": ["Face-down locations", "Lieux face cachée"],
  "master.holds": ["Holds the Pearl Master token", "Détient le pion Maître des Perles"],
  "master.holds.note": [
    "Pearls are level, so it is with whoever reached that number last.",
    "Les perles sont à égalité : le pion revient au dernier joueur à avoir atteint ce nombre.",
  ],
  "missing.lords": [
    "The winner is named once every chamber is entered, and one of them is full.",
    "Le vainqueur est désigné quand toutes les chambres sont saisies, et que l’une est pleine.",
  ],
  "missing.master": [
    "Pearls are level: say who holds the Pearl Master token.",
    "Les perles sont à égalité : indiquez qui détient le pion Maître des Perles.",
  ],
  "why.best": ["The best of each guild:", "Le meilleur de chaque guilde :"],
  "why.face-down": [
    "{n, plural, one {# face-down location} other {# face-down locations}}, each worth the same.",
    "{n, plural, one {# lieu face cachée} other {# lieux face cachée}}, tous de même valeur.",
  ],
  "why.master": [
    "{pearls}{held, select, true {, and the token} other {, without the token}}.",
    "{pearls}{held, select, true {, et le pion} other {, sans le pion}}.",
  ],

  opening: ["Which legendary opponent do you face?", "Quel adversaire de légende affrontez-vous ?"],
  "opening.note": [
    "Set the game up and play your own turns on the table. " +
      "Tell the companion what lies in the piles: it does the opponent’s thinking, and keeps its score.",
    "Installez le jeu et jouez vos tours sur la table. " +
      "Dites au compagnon ce que contiennent les défausses : il réfléchit pour l’adversaire, et tient son score.",
  ],
  "opening.random": ["Draw one at random", "En tirer un au hasard"],
  "ask.turn": ["Play your turn, then match the piles below", "Jouez votre tour, puis mettez les défausses à jour"],
  "ask.no-pile": [
    "No pile suits it: turn up the top lord. Which is it?",
    "Aucune défausse ne lui convient : révélez un seigneur. Lequel est-ce ?",
  ],
  "ask.six": ["Its 6 turns up the top lord. Which is it?", "Son 6 révèle le premier seigneur de la pioche. Lequel est-ce ?"],
  "ask.draw": [
    "You force it to draw: turn up the top lord. Which is it?",
    "Vous le forcez à piocher : révélez un seigneur. Lequel est-ce ?",
  ],
  "ask.draw.second": ["Turn up a second lord. Which is it?", "Révélez un second seigneur. Lequel est-ce ?"],
  drawn: ["Already turned up:", "Déjà révélé :"],
  "ask.opponent-pile": [
    "These piles tie: choose the one that it takes",
    "Ces défausses sont à égalité : choisissez celle qu’il prend",
  ],
  "ask.keep-lord": [
    "It has no preference: choose the lord that it keeps",
    "Il n’a pas de préférence : choisissez le seigneur qu’il garde",
  ],
  "ask.next-lord": ["Choose the lord that it places next", "Choisissez le prochain seigneur qu’il place"],
  "ask.over": ["The game is over: it scores {n}", "La partie est terminée : il marque {n}"],
  "alert.forced": [
    "It placed a Military lord: this turn you must draw exactly 1.",
    "Il a placé un Militaire : ce tour-ci, vous piochez exactement 1 carte.",
  ],
  "alert.last": ["Its chamber is full: this is your last turn.", "Sa chambre est pleine : c’est votre dernier tour."],
  suggested: ["Helps it least", "L’aide le moins"],
  play: ["{name} plays", "{name} joue"],
  "play.last": ["End the game", "Terminer la partie"],
  score: ["Score my chamber", "Compter ma chambre"],
  "palette.note": ["Tap each lord that went to a pile.", "Touchez chaque seigneur parti dans une défausse."],
  "piles.note": ["Tap a lord to take it out.", "Touchez un seigneur pour l’en retirer."],
  "pile.add": ["Add to its pile: {lord}", "Ajouter à sa défausse : {lord}"],
  "pile.remove": ["Take out of its pile: {lord}", "Retirer de sa défausse : {lord}"],
  "pile.take": ["I took it", "Je l’ai prise"],
  "pile.take.label": ["I took it: the {guild} pile", "Je l’ai prise : la défausse des {guild}"],
  "piles.clear": ["All reshuffled into the deck", "Toutes remélangées dans la pioche"],
  mine: ["Your side", "De votre côté"],
  "mine.pearls": ["Your pearls", "Vos perles"],
  "mine.force": ["A location taken this turn forces it to draw", "Un lieu pris ce tour-ci le force à piocher"],
  "mine.force.no": ["No", "Non"],
  "mine.full": ["My chamber is full", "Ma chambre est pleine"],
  "mine.replay": [
    "If you spend the Replay token, play that turn too before going on. It lifts any draw that was forced before it.",
    "Si vous dépensez le pion Rejouer, jouez aussi ce tour avant de continuer. Il lève toute pioche imposée auparavant.",
  ],
  "its.note": ["Tap a lord that was entered wrongly to correct it.", "Touchez un seigneur mal saisi pour le corriger."],
  fix: ["Which lord is in slot {n}?", "Quel seigneur occupe l’emplacement {n} ?"],
  latest: ["What it does", "Ce qu’il fait"],
  earlier: ["Its earlier turns", "Ses tours précédents"],
  turn: ["Turn {n}", "Tour {n}"],
  "turn.back": ["Go back to before turn {n}", "Revenir avant le tour {n}"],
  why: [
    "{sign} {condition}{unmet, select, none {} other { (nothing meets {unmet})}}. {rule}",
    "{sign} {condition}{unmet, select, none {} other { (rien ne remplit {unmet})}}. {rule}",
  ],
  "give-location": [
    "Its keys earn a location. Lay one face down on that lord: a random one of the display, or the top of the deck if there is none.",
    "Ses clés lui valent un lieu. " +
      "Posez-en un face cachée sur ce seigneur : un lieu visible au hasard ou, à défaut, le premier de la pioche.",
  ],
});
