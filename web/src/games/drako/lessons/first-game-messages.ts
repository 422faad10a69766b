import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Your first game", "Votre première partie"],
  $note: [
    "Five minutes: tribes, wars, portals, dragons and legends.",
    "Cinq minutes : tribus, guerres, portails, dragons et légendes.",
  ],
  $recap: [
    "Give each tribe its terrains, keep enemies apart, tame your dragons, and end the game while you lead. " +
      "A real game begins with 4 cards that you arrange in the centre, and 12 face down.",
    "Offrez à chaque tribu ses terrains, séparez les ennemis, domestiquez vos dragons, " +
      "et finissez la partie quand vous menez. Une vraie partie commence avec 4 cartes à disposer au centre, et 12 cachées.",
  ],
  goal: [
    "Welcome! We join a game against Margot near its end. " +
      "This is your kingdom of 16 cards, 4 still face down. The most harmonious kingdom wins.",
    "Bienvenue ! Nous rejoignons une partie contre Margot, vers la fin. " +
      "Voici votre royaume de 16 cartes, dont 4 encore cachées. Le plus harmonieux l’emporte.",
  ],
  tribes: [
    "A tribe scores the terrains that it touches, never diagonally. " +
      "Elves love forests (+2), dwarves mountains (+2), humans plains (+2) and goblins swamps (+3).",
    "Une tribu marque les terrains qu’elle touche, jamais en diagonale. " +
      "L’elfe aime la forêt (+2), le nain la montagne (+2), l’humain la plaine (+2), le gobelin le marais (+3).",
  ],
  take: [
    "On your turn, take the top of the discard or draw. That forest would please both your elves. " +
      "Once you pick it up, each place shows what it would bring.",
    "À votre tour, prenez le dessus de la défausse ou piochez. Cette forêt plairait à vos deux elfes. " +
      "Une fois la carte en main, chaque place annonce ce qu’elle rapporte.",
  ],
  "take.do": ["Tap the forest on the discard, then A1.", "Touchez la forêt de la défausse, puis A1."],
  gift: [
    "The card that you replace goes to the discard, where the next player may take it. It was a goblin, and Margot has swamps…",
    "La carte remplacée part à la défausse, où le joueur suivant peut la prendre. C’était un gobelin, et Margot a des marais…",
  ],
  war: [
    "You have a goblin too, and he is at war. Enemies that touch cost 2 points. Goblins fight every other tribe, and elves fight dwarves.",
    "Vous aussi avez un gobelin, et il est en guerre. Deux ennemis voisins coûtent 2 points. " +
      "Le gobelin combat les autres tribus, et l’elfe combat le nain.",
  ],
  portal: [
    "Face-up cards can be replaced too. " +
      "A portal makes all the cards around it neighbours: no more war, and your human gains 3 mountains, at +1 each.",
    "On peut aussi remplacer une carte visible. " +
      "Un portail rend voisines les cartes qui l’entourent : plus de guerre, et votre humain gagne 3 montagnes, à +1 chacune.",
  ],
  "portal.do": [
    "Tap the portal on the discard, then the goblin in C3.",
    "Touchez le portail de la défausse, puis le gobelin en C3.",
  ],
  legend: [
    "Three mountains are now linked, which meets a legend. You may claim one a turn, and its points are yours for good.",
    "Trois montagnes sont maintenant reliées : la condition d’une légende est remplie. " +
      "Vous pouvez en prendre une par tour, et ses points vous restent acquis.",
  ],
  "legend.do": ["Claim “3 Mountains”: 4 points.", "Prenez « 3 Montagnes » : 4 points."],
  draw: [
    "The discard now offers a swamp. Elves and humans lose 1 point beside one, so try the deck.",
    "La défausse propose un marais. Elfes et humains y perdent 1 point : tentez plutôt la pioche.",
  ],
  "draw.do": ["Tap the deck.", "Touchez la pioche."],
  explore: [
    "A goblin would start a new war. A drawn card can be discarded, to turn up one of your face-down cards instead.",
    "Un gobelin rallumerait la guerre. Une carte piochée peut être défaussée, pour révéler à la place une de vos cartes cachées.",
  ],
  "explore.do": ["Tap “Discard and explore”, then D1.", "Touchez « Défausser et révéler », puis D1."],
  "draw-again": [
    "A mountain beside your dwarf: lucky! The discard has only another swamp, so draw again.",
    "Une montagne à côté de votre nain : quelle chance ! La défausse n’offre qu’un autre marais : piochez encore.",
  ],
  "draw-again.do": ["Tap the deck.", "Touchez la pioche."],
  dragon: [
    "A lone dragon scores 3 beside two humans, two elves or two dwarves, and costs 3 if left wild. " +
      "Like a portal, it can never be replaced.",
    "Un dragon unique rapporte 3 points près de deux humains, deux elfes ou deux nains, et en coûte 3 s’il reste sauvage. " +
      "Comme un portail, il ne se remplace plus.",
  ],
  "dragon.do": ["Lay it in A3, between two humans.", "Posez-le en A3, entre deux humains."],
  finish: [
    "The game ends as soon as someone has no face-down card. " +
      "You trail by 2, but this plain between two humans brings 4: the moment to finish.",
    "La partie s’arrête dès qu’un joueur n’a plus de carte cachée. " +
      "Il vous manque 2 points, mais cette plaine entre deux humains en donne 4 : c’est le moment de conclure.",
  ],
  "finish.do": ["Tap the plain on the discard, then B4.", "Touchez la plaine de la défausse, puis B4."],
  reveal: [
    "Everyone’s remaining cards are turned up and count, for better or worse. Margot was hiding a wild dragon: 3 points off!",
    "Les cartes encore cachées sont révélées et comptent, en bien ou en mal. Margot cachait un dragon sauvage : 3 points de moins !",
  ],
});
