import { dictionary } from "../../../kit/i18n/i18n";

/** Each rule that docs/rules marks as a house ruling, in whole or in part. A test holds the two lists together. */
export const t = dictionary({
  "CON-7": [
    "Whether totals show before the end is a setting of each device, not of the table.",
    "L’affichage des totaux avant la fin est un réglage de chaque appareil, et non de la table.",
  ],
  "CON-9": [
    "Only the searcher sees the location deck during a search, and the opponent’s locations stay face down until the end.",
    "Seul le joueur qui fouille la pioche des lieux la voit, et les lieux de l’adversaire restent cachés jusqu’à la fin.",
  ],
  "CON-36": [
    "Players tied on points and on pearls share the win.",
    "À égalité de points et de perles, la victoire est partagée.",
  ],
  "CON-41": ["A group made by a swap earns the Replay token too.", "Un groupe formé par un échange donne aussi le pion Rejouer."],
  "CON-44": [
    "The Replay token can be spent at any decision of your turn. " +
      "The extra turn comes after the present one, and is lost if your chamber is full by then.",
    "Le pion Rejouer s’utilise à toute décision de votre tour. " +
      "Le tour supplémentaire se joue après le tour en cours ; il est perdu si votre chambre est pleine entre-temps.",
  ],
  "CON-48": [
    "For its Coalition condition, the opponent considers every lord of a pile that would fit, and the true size of the group.",
    "Pour sa condition Coalition, l’adversaire considère tous les seigneurs d’une défausse qu’il peut placer, " +
      "et la taille réelle du groupe.",
  ],
  "CON-52": [
    "The opponent’s face-down locations give it no pearls, no power and none of their printed score.",
    "Les lieux cachés de l’adversaire ne lui donnent ni perles, ni pouvoir, ni leurs points imprimés.",
  ],
  "CON-53": [
    "Your forced draws bind the opponent. Of two lords it keeps the one that its conditions prefer; you break a tie.",
    "Vos pioches forcées s’imposent à l’adversaire. " +
      "De deux seigneurs, il garde celui que préfèrent ses conditions ; vous tranchez l’égalité.",
  ],
  "CON-56": [
    "If you fill your chamber first, the opponent plays one last turn.",
    "Si vous finissez le premier, l’adversaire joue un dernier tour.",
  ],
  "CON-59": [
    "Nothing is asked when the lords drawn or waiting are all alike, or when one pile wins outright for the opponent.",
    "Rien n’est demandé quand les seigneurs piochés ou à placer sont tous identiques, " +
      "ni quand une défausse l’emporte nettement pour l’adversaire.",
  ],
});
