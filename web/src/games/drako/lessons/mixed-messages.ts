import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Mixed terrains", "Les terrains mixtes"],
  $note: [
    "Two minutes: two terrains on one card, and how to turn it.",
    "Deux minutes : deux terrains sur une carte, et comment l’orienter.",
  ],
  $recap: [
    "Each neighbour scores only the half that it touches. A mixed terrain is locked once laid, " +
      "and a kingdom holds two at most: a third that you turn up is replaced from the deck.",
    "Chaque voisin ne compte que la moitié qu’il touche. Un terrain mixte posé est verrouillé, " +
      "et un royaume en accueille deux au plus : un troisième révélé est remplacé par le dessus de la pioche.",
  ],
  draw: [
    "Six cards of this extension show two terrains at once, split along a diagonal. One is on top of the deck.",
    "Six cartes de cette extension portent deux terrains à la fois, séparés en diagonale. Il y en a une sur la pioche.",
  ],
  "draw.do": ["Tap the deck.", "Touchez la pioche."],
  turn: [
    "You choose which way it lies. In C1, with the forest towards your elf and the plain towards your human, it brings 4 points.",
    "C’est vous qui l’orientez. En C1, la forêt tournée vers votre elfe et la plaine vers votre humain, elle rapporte 4 points.",
  ],
  "turn.do": [
    "Tap the card in hand until C1 lights up, then C1.",
    "Touchez la carte en main jusqu’à ce que C1 s’allume, puis C1.",
  ],
  halves: [
    "Each neighbour scores only the half that it touches. The card is now locked: it can be neither turned nor replaced.",
    "Chaque voisin ne compte que la moitié qu’il touche. " +
      "La carte est désormais verrouillée : on ne peut plus ni la faire pivoter ni la remplacer.",
  ],
  "draw-again": [
    "Mixed terrains may also lie among your face-down cards. Let’s go and look.",
    "Des terrains mixtes se cachent aussi parmi vos cartes face cachée. Allons voir.",
  ],
  "draw-again.do": ["Tap the deck.", "Touchez la pioche."],
  explore: [
    "A portal is little use to you yet. Discard it, and explore between your dwarf and your goblin.",
    "Ce portail ne vous sert guère pour l’instant. Défaussez-le, et explorez entre votre nain et votre gobelin.",
  ],
  "explore.do": ["Tap “Discard and explore”, then B4.", "Touchez « Défausser et révéler », puis B4."],
  orient: [
    "A mixed terrain that you turn up is yours to orient too. " +
      "The mountain for the dwarf and the human, and the swamp for the goblin, make 6 points.",
    "Un terrain mixte révélé s’oriente aussi à votre guise. La montagne pour le nain et l’humain, le marais pour le gobelin : 6 points.",
  ],
  "orient.do": ["Tap it until it lies right, then confirm.", "Touchez-le jusqu’à la bonne orientation, puis validez."],
  third: [
    "You now have two, the most that a kingdom may hold. What if you draw a third?",
    "Vous en avez deux, le maximum pour un royaume. Et si vous en piochez un troisième ?",
  ],
  "third.do": ["Tap the deck.", "Touchez la pioche."],
  limit: [
    "It cannot be laid. It goes to the discard, and you must turn up a face-down card.",
    "Impossible de le poser. Il part à la défausse, et vous devez révéler une carte cachée.",
  ],
  "limit.do": ["Turn up A1.", "Révélez A1."],
  luck: [
    "A forest for your elf: 2 more points. As you have only two places for mixed terrains, keep them for where both halves score.",
    "Une forêt pour votre elfe : 2 points de plus. " +
      "Vous n’avez droit qu’à deux terrains mixtes : réservez-les aux places où les deux moitiés rapportent.",
  ],
});
