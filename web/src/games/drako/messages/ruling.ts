import { dictionary } from "../../../kit/i18n/i18n";

/** Each rule that docs/rules marks as a house ruling, in whole or in part. A test holds the two lists together. */
export const t = dictionary({
  "DRA-1": ["We take Drako’s base game to be that of Ætherya.", "Nous tenons le jeu de base de Drako pour celui d’Ætherya."],
  "DRA-2": [
    "The three modules of the extension are off unless you choose them.",
    "Les trois modules de l’extension sont désactivés, sauf si vous les choisissez.",
  ],
  "DRA-3": [
    "There is no solo game, nor any of Ætherya’s other modes.",
    "Il n’y a pas de jeu en solo, ni aucun des autres modes d’Ætherya.",
  ],
  "DRA-6": [
    "Columns are named A to D from the left, and rows 1 to 4 from the top.",
    "Les colonnes vont de A à D depuis la gauche, et les rangées de 1 à 4 depuis le haut.",
  ],
  "DRA-13": [
    "The arrangement of your starting square is final and public as soon as you confirm it.",
    "La disposition de votre carré de départ est définitive et publique dès que vous la validez.",
  ],
  "DRA-15": ["The first seat starts.", "Le joueur assis à la première place commence."],
  "DRA-25": [
    "An empty discard is not restarted: nothing can be taken until a card is discarded.",
    "Une défausse vide n’est pas relancée : on n’y prend rien avant qu’une carte soit défaussée.",
  ],
  "DRA-26": [
    "The card under a spider stays known to all, and so do offers.",
    "La carte sous une araignée reste connue de tous, comme les propositions.",
  ],
  "DRA-27": [
    "A mixed terrain’s orientation is chosen together with its place, and no decision can be skipped.",
    "L’orientation d’un terrain mixte se choisit avec sa place, et aucune décision ne peut être passée.",
  ],
  "DRA-42": ["Claiming a legend is never compulsory.", "Prendre une légende n’est jamais obligatoire."],
  "DRA-46": [
    "The three new legends are worth 4 points each, unless an owner gives the printed values.",
    "Les trois nouvelles légendes valent 4 points chacune, sauf si un propriétaire fournit les valeurs imprimées.",
  ],
  "DRA-47": [
    "An owner may give each new legend a value from 0 to 20. One that is left out keeps ours.",
    "Un propriétaire peut donner à chaque nouvelle légende une valeur de 0 à 20. Celle qu’il omet garde la nôtre.",
  ],
  "DRA-60": [
    "The game ends only once the last card turned up has been oriented or replaced. A covered card counts as face up.",
    "La partie ne s’arrête qu’une fois la dernière carte révélée orientée ou remplacée. Une carte recouverte compte comme visible.",
  ],
  "DRA-63": [
    "After twelve rounds in a row in which nobody turns up or replaces a face-down card, the game ends.",
    "Après douze tours de table de suite sans carte cachée révélée ni remplacée, la partie s’arrête.",
  ],
  "DRA-70": [
    "The six mixed terrains are the six pairs of different terrains.",
    "Les six terrains mixtes sont les six paires de terrains différents.",
  ],
  "DRA-71": [
    "A mixed terrain is split along a diagonal, so each half has two neighbouring edges.",
    "Un terrain mixte est coupé en diagonale : chaque moitié a deux bords voisins.",
  ],
  "DRA-72": [
    "A mixed terrain lies in one of four ways, named by the corner that its first terrain fills.",
    "Un terrain mixte a quatre orientations, désignées par le coin qu’occupe son premier terrain.",
  ],
  "DRA-73": [
    "A mixed terrain that you turn up is oriented at once. It is never the same card as an ordinary terrain.",
    "Un terrain mixte que vous révélez s’oriente aussitôt. Il n’est jamais la même carte qu’un terrain ordinaire.",
  ],
  "DRA-74": [
    "A portal carries the half that faces it. A card that reaches both halves scores both; the halves do not see each other.",
    "Un portail transmet la moitié qui lui fait face. " +
      "Une carte qui atteint les deux moitiés compte les deux ; elles ne sont pas connectées entre elles.",
  ],
  "DRA-75": [
    "Only face-up mixed terrains count towards the limit of two, covered ones included. With two, you cannot take one from the discard.",
    "Seuls les terrains mixtes visibles, même recouverts, comptent dans la limite de deux. Avec deux, on n’en prend pas dans la défausse.",
  ],
  "DRA-76": [
    "A spider drawn to replace a third mixed terrain is discarded with no effect.",
    "Une araignée piochée pour remplacer un troisième terrain mixte est défaussée sans effet.",
  ],
  "DRA-77": [
    "The starting square holds two mixed terrains at most; a third is set aside like a duplicate.",
    "Le carré de départ compte deux terrains mixtes au plus ; un troisième est écarté comme un doublon.",
  ],
  "DRA-78": [
    "At the end, players turn up their last cards in turn, ending with whoever played last, then orient any mixed terrains kept.",
    "À la fin, chacun révèle ses dernières cartes à son tour, " +
      "en finissant par le dernier à avoir joué, puis oriente les terrains mixtes gardés.",
  ],
  "DRA-80": [
    "Spiders are shuffled in after the first discard is turned up, so that it is never one.",
    "Les araignées sont mélangées après la première carte de la défausse, qui n’en est donc jamais une.",
  ],
  "DRA-82": [
    "A spider covers only a face-up card. A mixed terrain is covered whole, and being locked does not protect it.",
    "Une araignée ne recouvre qu’une carte visible. Un terrain mixte est recouvert en entier, même verrouillé.",
  ],
  "DRA-83": [
    "A spider with nothing to cover is discarded, and ends the turn.",
    "Une araignée qui n’a rien à recouvrir est défaussée, et le tour s’achève.",
  ],
  "DRA-86": [
    "An uncovered card counts again at once, locked and turned as it was.",
    "Une carte libérée compte aussitôt de nouveau, avec son verrou et son orientation.",
  ],
  "DRA-87": [
    "A spider on the discard never has to be taken, and does nothing there.",
    "Une araignée sur la défausse n’y fait rien, et nul n’est tenu de la prendre.",
  ],
  "DRA-88": [
    "Only opponents who have a spider may offer. Each is asked once, in turn, and the answer is binding.",
    "Seuls les adversaires qui ont une araignée peuvent proposer. Chacun répond une fois, à son tour, et s’y tient.",
  ],
  "DRA-89": [
    "An opponent whose offer is accepted claims nothing then, and loses no turn.",
    "L’adversaire dont la proposition est acceptée ne prend pas de légende à ce moment, et ne perd pas son tour.",
  ],
  "DRA-90": [
    "You may still claim a legend with a first spider in hand, but not after drawing a second.",
    "On peut encore prendre une légende avec une première araignée en main, mais pas après en avoir pioché une seconde.",
  ],
  "DRA-91": ["A spider itself scores nothing.", "L’araignée elle-même ne vaut rien."],
  "DRA-92": [
    "A turn spent on a spider counts towards the twelve idle rounds.",
    "Un tour passé sur une araignée compte dans les douze tours de table sans progrès.",
  ],
});
