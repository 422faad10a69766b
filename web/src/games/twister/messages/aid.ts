import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  armies: ["Armies on the table", "Armées en jeu"],
  "armies.note": ["The sheet is in the language of this page.", "La feuille s’imprime dans la langue de cette page."],
  "army.ours": ["{name} (ours)", "{name} (maison)"],
  players: ["Players", "Joueurs"],
  print: ["Print", "Imprimer"],
  title: ["Dungeon Twister player aid", "Aide de jeu de Dungeon Twister"],
  for: [
    "{armies} · {players, plural, one {# player} other {# players}}",
    "{armies} · {players, plural, one {# joueur} other {# joueurs}}",
  ],
  turn: ["The turn", "Le tour"],
  "turn.win.aid": [
    "The first to {target, plural, one {# point} other {# points}} wins.",
    "Le premier à {target, plural, one {# point} other {# points}} gagne.",
  ],
  "turn.win.rulebook": [
    "Once someone has {target, plural, one {# point} other {# points}}, the turn is finished and the highest score wins.",
    "Dès qu’un joueur a {target, plural, one {# point} other {# points}}, on finit le tour et le meilleur score gagne.",
  ],
  "turn.score": [
    "Each character who leaves by an opposing line scores 1, and so does each enemy killed. If you kill your own, " +
      "your opponents score.",
    "Chaque personnage sorti par une ligne adverse rapporte 1 point, chaque ennemi tué aussi. Tuer les siens fait " +
      "marquer l’adversaire.",
  ],
  "turn.card": [
    "Play an Action card ({cards}) and spend its points on any of your characters. All come back once all are played.",
    "Jouez une carte Action ({cards}) et dépensez ses points avec les personnages de votre choix. " +
      "Toutes reviennent une fois toutes jouées.",
  ],
  "turn.opening": ["The first turn of the game uses the 2.", "Le premier tour de la partie se joue avec le 2."],
  "action.ability": ["Use an ability or an object.", "Utiliser une capacité ou un objet."],
  "action.attack": ["Attack an adjacent enemy.", "Attaquer un ennemi adjacent."],
  "combat.cards": [
    "Both sides add a secret Combat card ({cards}). It is spent for the game, except the +0. A tie does nothing.",
    "Chaque camp ajoute une carte Combat secrète ({cards}). Elle est perdue pour la partie, sauf le +0. Une " +
      "égalité est sans effet.",
  ],
  "combat.wounded.aid": [
    "A wounded character cannot act, and defends at 0, with no card if it is alone.",
    "Un personnage blessé n’agit pas, et se défend à 0, sans carte s’il est seul.",
  ],
  "combat.wounded.rulebook": [
    "A wounded character cannot act, and defends at 0, with a card.",
    "Un personnage blessé n’agit pas, et se défend à 0, avec une carte.",
  ],
  credit: [
    "An unofficial aid, made by Tablée. Dungeon Twister is by Christophe Boelinger, published by Asmodée.",
    "Aide non officielle, faite par Tablée. Dungeon Twister est un jeu de Christophe Boelinger, édité par Asmodée.",
  ],
});
