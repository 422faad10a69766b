import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  turn: ["On your turn", "À votre tour"],
  "point.action": [
    "Take the top of the discard and lay it in your kingdom; or draw a card, then lay it, " +
      "or discard it to turn up one of your face-down cards. A card that you replace goes to the discard. " +
      "Dragons and portals that are face up never leave, and a card cannot replace its like.",
    "Prenez la carte du dessus de la défausse et posez-la dans votre royaume ; ou piochez une carte, " +
      "puis posez-la, ou défaussez-la pour révéler une de vos cartes cachées. La carte remplacée va à la défausse. " +
      "Les dragons et portails visibles ne partent jamais, et une carte ne remplace pas une carte identique.",
  ],
  "point.legend": [
    "Once a turn, before or after that, you may claim a legend that your kingdom meets, " +
      "though not after the move that ends the game. You keep it for good.",
    "Une fois par tour, avant ou après, vous pouvez prendre une légende dont votre royaume remplit la condition, " +
      "sauf après le coup qui finit la partie. Elle vous reste acquise.",
  ],
  "point.end": [
    "The game ends as soon as someone has no face-down card. All the others are then turned up, and count.",
    "La partie s’arrête dès que quelqu’un n’a plus de carte cachée. Toutes les autres sont alors révélées, et comptent.",
  ],
  score: ["Harmony", "L’harmonie"],
  "point.tribes": [
    "A card sees those that share an edge with it, and all those around a portal that it touches; " +
      "goblins do not look through portals. Elves score +2 a forest and −1 a swamp; dwarves +2 a mountain; " +
      "humans +2 a plain, +1 a forest or a mountain and −1 a swamp; goblins +3 a swamp.",
    "Une carte est connectée à ses voisines par un bord, et à tout ce qui entoure un portail qu’elle touche ; " +
      "les gobelins ne profitent pas des portails. Elfes : +2 par forêt, −1 par marais. Nains : +2 par montagne. " +
      "Humains : +2 par plaine, +1 par forêt ou montagne, −1 par marais. Gobelins : +3 par marais.",
  ],
  "point.wars": [
    "Each war costs 2: goblins fight every other tribe, and elves fight dwarves.",
    "Chaque guerre coûte 2 : les gobelins combattent les trois autres tribus, et les elfes combattent les nains.",
  ],
  "point.dragons": [
    "A dragon is tamed by two humans, two elves or two dwarves. " +
      "One is worth 3, two are worth 5 each, and more 6 each: gained if tamed, lost if wild. At most three count as tamed.",
    "Un dragon est domestiqué par deux humains, deux elfes ou deux nains. Un seul vaut 3, deux valent 5 chacun, " +
      "davantage 6 chacun : gagnés s’il est domestiqué, perdus sinon. Trois au plus comptent comme domestiqués.",
  ],
  "point.lines": [
    "On the board, solid green lines score, dashed brown ones cost, red ones are wars and dotted gold ones tame.",
    "Sur le plateau, les traits verts pleins rapportent, les tirets bruns coûtent, " +
      "les rouges sont des guerres et les pointillés dorés domestiquent.",
  ],
  extension: ["With the extension", "Avec l’extension"],
  "point.spiders": [
    "A spider that you draw or take covers one of your tribes (with none, a terrain or a portal) and cancels it. " +
      "A second spider leaves with the first. Either ends your turn.",
    "Une araignée piochée ou prise recouvre une de vos tribus (à défaut, un terrain ou un portail) et l’annule. " +
      "Une seconde araignée part avec la première. Dans les deux cas, votre tour s’achève.",
  ],
  "point.offers": [
    "An opponent may offer to take your spider, to be rid of their own. You may accept or refuse.",
    "Un adversaire peut proposer de récupérer votre araignée pour chasser la sienne. Libre à vous d’accepter.",
  ],
  "point.mixed": [
    "You turn a mixed terrain as you like; it is then locked. " +
      "You may have two: a third that is turned up gives way to the top of the deck.",
    "Vous orientez un terrain mixte à votre guise ; il est ensuite verrouillé. " +
      "Deux au plus : un troisième révélé cède sa place à la carte du dessus de la pioche.",
  ],

  goal: ["The goal", "Le but"],
  "point.goal": [
    "Build the most harmonious kingdom of 16 cards. You start with four face up and twelve face down: " +
      "put each tribe beside the land that it likes, away from its enemies, and tame your dragons.",
    "Bâtissez le royaume de 16 cartes le plus harmonieux. Vous en avez d’abord quatre visibles et douze cachées : " +
      "placez chaque tribu près des terres qu’elle aime, loin de ses ennemis, et domestiquez vos dragons.",
  ],
  "point.portals": [
    "Cards around a portal, or a chain of portals, see one another: here the elf scores the forest.",
    "Les cartes qui entourent un portail, ou une chaîne de portails, sont connectées : ici, l’elfe compte la forêt.",
  ],
  cards: ["Kingdom cards", "Cartes du royaume"],
  legends: ["Legends", "Légendes"],
  "own.values": [
    "The values of the three new legends, marked *. If you own them, enter the printed ones in My box.",
    "Les valeurs des trois nouvelles légendes, marquées *. Si vous les possédez, saisissez les vraies dans Ma boîte.",
  ],
  "own.sheet": ["The notation of score sheets.", "La notation des feuilles de score."],
});
