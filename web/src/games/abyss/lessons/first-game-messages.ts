import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Your first game", "Votre première partie"],
  $note: [
    "Five minutes: explore, recruit, take a location and score.",
    "Cinq minutes : explorer, recruter, contrôler un Lieu, compter.",
  ],
  $recap: [
    "Each turn, explore, take a council stack or recruit. Before that, a pearl adds a lord to the court. " +
      "Most lords have a power: point at any card, or press it long, to read it.",
    "À chaque tour, explorez, prenez une pile du Conseil ou recrutez. Avant cela, une Perle ajoute un Seigneur à la Cour. " +
      "La plupart des Seigneurs ont un Pouvoir : appuyez longuement sur une carte pour le lire.",
  ],
  goal: [
    "Welcome! We join a game against Margot near its end. " +
      "You win with influence, which comes mostly from these lords at court. You have recruited 5, and a seventh ends the game.",
    "Bienvenue ! Nous rejoignons une partie contre Margot, vers la fin. " +
      "L’influence vient surtout de ces Seigneurs de la Cour. Vous en avez recruté 5, et le septième déclenche la fin.",
  ],
  allies: [
    "Lords are paid for with allies, of five races. Your two are not enough. " +
      "Each turn you do one thing: explore, take a council stack, or recruit.",
    "Les Seigneurs se paient en Alliés, de cinq Peuples. Vos deux cartes ne suffisent pas. " +
      "À chaque tour, une seule action : explorer, aller au Conseil ou recruter.",
  ],
  explore: [
    "Exploring turns up cards one by one. Each ally is first offered to your opponents, who may buy it from you.",
    "Explorer, c’est révéler des cartes une à une. Chaque Allié est d’abord proposé à vos adversaires, qui peuvent vous l’acheter.",
  ],
  "explore.do": ["Tap the exploration deck.", "Touchez la pioche d’exploration."],
  continue: [
    "Margot passes. You could take this Seahorse 2 for nothing, but that would end your turn. Hope for better.",
    "Margot passe. Vous pourriez prendre cet Hippocampe 2 gratuitement, mais votre tour s’arrêterait là. Visez mieux.",
  ],
  "continue.do": ["Tap “Go on”.", "Touchez « Continuer »."],
  monster: [
    "Margot bought a squid and paid you a pearl. Now a monster! " +
      "Fighting always wins a reward, and ends your turn. Going on raises the threat, and the next reward.",
    "Margot vous a acheté un Poulpe pour une Perle. Et voici un Monstre ! " +
      "Le combattre donne toujours une récompense, et finit le tour. Continuer fait monter la Menace, et la récompense.",
  ],
  "monster.do": ["You need allies more: tap “Go on”.", "Il vous faut des Alliés : touchez « Continuer »."],
  take: [
    "A 5, the highest value, and Margot may buy only once a turn. The allies that you leave on the track go to the council.",
    "Un 5, la plus forte valeur, et Margot ne peut acheter qu’une fois par tour. Les Alliés laissés sur la piste iront au Conseil.",
  ],
  "take.do": ["Tap “Take”.", "Touchez « Prendre »."],
  buy: [
    "Now Margot explores, and you get first refusal. The first ally sold in a turn costs 1 pearl, the next 2. You have no jellyfish yet.",
    "À Margot d’explorer, et à vous la priorité. " +
      "Le premier Allié vendu dans un tour coûte 1 Perle, le suivant 2. Vous n’avez pas de Méduse en main.",
  ],
  "buy.do": ["Tap “Buy”.", "Touchez « Acheter »."],
  council: [
    "Margot fought a monster and won a key. " +
      "The second action is the council: take a whole face-down stack of one race. The seahorses have piled up.",
    "Margot a combattu un Monstre et gagné une Clé. " +
      "Deuxième action, le Conseil : prenez toute la pile cachée d’un Peuple. Les Hippocampes s’y sont accumulés.",
  ],
  "council.do": ["Take the seahorse stack.", "Prenez la pile des Hippocampes."],
  cost: [
    "The third action is to recruit. At the top of her card, the Keeper scores 6 and has a key. " +
      "At the bottom, she costs 6, in exactly 3 races, one of them seahorses.",
    "Troisième action : recruter. En haut de sa carte, la Gardienne vaut 6 points et porte une Clé. " +
      "En bas, elle coûte 6, en exactement 3 Peuples dont les Hippocampes.",
  ],
  recruit: [
    "The lords that you can afford are lit, and a payment is proposed for you. Pearls can make up missing value, but never a missing race.",
    "Les Seigneurs à votre portée s’allument, et un paiement vous est proposé. " +
      "Les Perles complètent la valeur qui manque, jamais un Peuple.",
  ],
  "recruit.do": ["Tap the Keeper, then “Recruit”.", "Touchez la Gardienne, puis « Recruter »."],
  federate: [
    "The weakest ally that you paid is federated: it stays with you. At the end, your best federated ally of each race scores its value.",
    "Le plus faible des Alliés payés est fédéré : il reste devant vous. " +
      "À la fin, votre meilleur Allié fédéré de chaque Peuple marque sa valeur.",
  ],
  location: [
    "That is your third key, so you must take a location. " +
      "The lords with those keys go under it and lose any power. The Silos score 5, plus 2 a farmer: 11.",
    "C’est votre troisième Clé : vous devez contrôler un Lieu. " +
      "Les Seigneurs à Clé passent dessous et perdent tout Pouvoir. Les Silos valent 5, plus 2 par Cultivateur : 11.",
  ],
  "location.do": ["Take the Sargasso Silos.", "Prenez les Silos à sargasses."],
  seventh: [
    "The Miller is worth 10, and is one more farmer for your Silos. He will be your seventh lord: end the game while you lead.",
    "Le Meunier vaut 10, et c’est un Cultivateur de plus pour vos Silos. " +
      "Ce sera votre septième Seigneur : finissez la partie tant que vous menez.",
  ],
  "seventh.do": ["Tap the Miller, then “Recruit”.", "Touchez le Meunier, puis « Recruter »."],
  "last-turn": [
    "Everyone else now plays one last turn. Let’s see what Margot can do.",
    "Tous les autres jouent maintenant un dernier tour. Voyons ce que Margot peut faire.",
  ],
  hand: [
    "Finally, the weakest ally of each race left in hand is federated. " +
      "Then lords, locations, allies and monster tokens are added up. Pearls only break ties.",
    "Pour finir, le plus faible Allié de chaque Peuple resté en main est fédéré. " +
      "On additionne Seigneurs, Lieux, Alliés et pions Monstre. Les Perles ne font que départager.",
  ],
});
