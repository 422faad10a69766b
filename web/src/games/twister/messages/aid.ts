import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  armies: ["Armies on the table", "Armées en jeu"],
  "armies.note": [
    "For free armies, tick them all. The sheet is in the language of this page.",
    "Pour des armées libres, cochez-les toutes. La feuille est dans la langue de cette page.",
  ],
  "army.ours": ["{name} (ours)", "{name} (maison)"],
  players: ["Players", "Joueurs"],
  print: ["Print", "Imprimer"],
  title: ["Dungeon Twister player aid", "Aide de jeu de Dungeon Twister"],
  for: [
    "{armies} · {players, plural, one {# player} other {# players}}",
    "{armies} · {players, plural, one {# joueur} other {# joueurs}}",
  ],
  turn: ["The turn", "Le tour"],
  "turn.win": [
    "The first to {target, plural, one {# point} other {# points}} wins. " +
      "Each character who leaves by an opposing line scores 1, " +
      "and so does each enemy killed. If you kill your own, your opponents score.",
    "Le premier à {target, plural, one {# point} other {# points}} gagne. " +
      "Chaque personnage sorti par une ligne adverse rapporte 1 point, " +
      "chaque ennemi tué aussi. Tuer les siens fait marquer l’adversaire.",
  ],
  "turn.card": [
    "Play an Action card ({cards}) and spend its points on any of your characters. All come back once all are played.",
    "Jouez une carte Action ({cards}) et dépensez ses points avec les personnages de votre choix. " +
      "Toutes reviennent une fois toutes jouées.",
  ],
  "action.ability": ["Use an ability or an object.", "Utiliser une capacité ou un objet."],
  "action.attack": ["Attack an adjacent enemy.", "Attaquer un ennemi adjacent."],
  "combat.cards": ["Combat cards: {cards}.", "Cartes Combat : {cards}."],
  "combat.wounded": [
    "A wounded character cannot act, and defends at 0, with no card if it is alone.",
    "Un personnage blessé n’agit pas, et se défend à 0, sans carte s’il est seul.",
  ],
  credit: [
    "An unofficial aid, made by Tablée. Dungeon Twister is by Christophe Boelinger, published by Asmodée.",
    "Aide non officielle, faite par Tablée. Dungeon Twister est un jeu de Christophe Boelinger, édité par Asmodée.",
  ],
});
