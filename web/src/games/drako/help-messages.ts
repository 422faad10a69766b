import { dictionary } from "../../kit/i18n";

export const t = dictionary({
  turn: ["On your turn", "À votre tour"],
  "point.action": [
    "Take the top of the discard and lay it in your kingdom; or draw a card, then lay it, or discard it to turn up one of your face-down cards. A card that you replace goes to the discard. Dragons and portals that are face up never leave.",
    "Prenez la carte du dessus de la défausse et posez-la dans votre royaume ; ou piochez une carte, puis posez-la, ou défaussez-la pour révéler une de vos cartes cachées. La carte remplacée va à la défausse. Les dragons et portails visibles ne partent jamais.",
  ],
  "point.legend": [
    "Once a turn, before or after that, you may claim a legend that your kingdom meets. You keep it for good.",
    "Une fois par tour, avant ou après, vous pouvez prendre une légende que votre royaume remplit. Elle vous reste acquise.",
  ],
  "point.end": [
    "The game ends as soon as someone has no face-down card. All the others are then turned up, and count.",
    "La partie s’arrête dès que quelqu’un n’a plus de carte cachée. Toutes les autres sont alors révélées, et comptent.",
  ],
  score: ["Harmony", "L’harmonie"],
  "point.tribes": [
    "A card sees those that share an edge with it, and all those around a portal that it touches; goblins do not look through portals. Elves score +2 a forest and −1 a swamp; dwarves +2 a mountain; humans +2 a plain, +1 a forest or a mountain and −1 a swamp; goblins +3 a swamp.",
    "Une carte est connectée à ses voisines par un bord, et à tout ce qui entoure un portail qu’elle touche ; les gobelins ne profitent pas des portails. Elfes : +2 par forêt, −1 par marais. Nains : +2 par montagne. Humains : +2 par plaine, +1 par forêt ou montagne, −1 par marais. Gobelins : +3 par marais.",
  ],
  "point.wars": [
    "Each war costs 2: goblins fight every other tribe, and elves fight dwarves.",
    "Chaque guerre coûte 2 : les gobelins combattent les trois autres tribus, et les elfes combattent les nains.",
  ],
  "point.dragons": [
    "A dragon is tamed by two humans, two elves or two dwarves. One is worth 3, two are worth 5 each, and more 6 each: gained if tamed, lost if wild. At most three count as tamed.",
    "Un dragon est domestiqué par deux humains, deux elfes ou deux nains. Un seul vaut 3, deux valent 5 chacun, davantage 6 chacun : gagnés s’il est domestiqué, perdus sinon. Trois au plus comptent comme domestiqués.",
  ],
  "point.lines": [
    "On the board, solid green lines score, dashed brown ones cost, red ones are wars and dotted gold ones tame.",
    "Sur le plateau, les traits verts pleins rapportent, les tirets bruns coûtent, les rouges sont des guerres et les pointillés dorés domestiquent.",
  ],
  extension: ["With the extension", "Avec l’extension"],
  "point.spiders": [
    "A spider that you draw or take covers one of your tribes (with none, a terrain or a portal) and cancels it. A second spider leaves with the first. Either ends your turn.",
    "Une araignée piochée ou prise recouvre une de vos tribus (à défaut, un terrain ou un portail) et l’annule. Une seconde araignée part avec la première. Dans les deux cas, votre tour s’achève.",
  ],
  "point.offers": [
    "An opponent may offer to take your spider, to be rid of their own. You may accept or refuse.",
    "Un adversaire peut proposer de récupérer votre araignée pour chasser la sienne. Libre à vous d’accepter.",
  ],
  "point.mixed": [
    "You turn a mixed terrain as you like; it is then locked. You may have two: a third that is turned up gives way to the top of the deck.",
    "Vous orientez un terrain mixte à votre guise ; il est ensuite verrouillé. Deux au plus : un troisième révélé cède sa place à la carte du dessus de la pioche.",
  ],
  house: ["Our house rulings, not the publisher’s", "Nos règles maison, qui ne sont pas celles de l’éditeur"],
  "point.base": [
    "We take Drako’s base game to be that of Ætherya. The first seat starts.",
    "Nous tenons le jeu de base de Drako pour celui d’Ætherya. La première place commence.",
  ],
  "point.optional": ["Claiming a legend is never compulsory.", "Prendre une légende n’est jamais obligatoire."],
  "point.stall": [
    "After twelve rounds in a row in which nobody turns up or replaces a face-down card, the game ends.",
    "Après douze tours de table de suite sans carte cachée révélée ni remplacée, la partie s’arrête.",
  ],
  "point.split": [
    "The six mixed terrains are the six pairs, split along a diagonal. A portal carries the half that faces it.",
    "Les six terrains mixtes sont les six paires possibles, coupées en diagonale. Un portail transmet la moitié qui lui fait face.",
  ],
  "point.values": [
    "The values of the three new legends, marked *, are ours.",
    "Les valeurs des trois nouvelles légendes, marquées *, sont les nôtres.",
  ],
  "point.offering": [
    "Only opponents who have a spider may offer. Each is asked once, in turn, and the answer is binding.",
    "Seuls les adversaires qui ont une araignée peuvent proposer. Chacun répond une fois, à son tour, et s’y tient.",
  ],
  "point.nothing": ["A spider with nothing to cover is discarded.", "Une araignée qui n’a rien à recouvrir est défaussée."],
});
