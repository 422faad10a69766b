import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Leviathan", "Léviathan"],
  $note: ["Two minutes: fights, dice, wounds and the Scourge.", "Deux minutes : combats, dés, Blessures et Fléau d’Abyss."],
  $recap: [
    "Keep a crab in hand when you explore: crabs can attack any leviathan, and a miss still earns a pearl. " +
      "The fuller the border, the riskier it is to flee. Over 12 allies in hand, each extra one costs a discard or a pearl.",
    "Gardez un Crabe en main pour explorer : il attaque n’importe quel Léviathan, et un échec rapporte quand même une Perle. " +
      "Plus la Frontière est pleine, plus fuir est risqué. " +
      "Au-delà de 12 Alliés en main, chacun coûte une défausse ou une Perle.",
  ],
  border: [
    "The threat track is gone: leviathans now prowl the border. " +
      "Each shows the races that can attack it, and the resistance of each of its health steps.",
    "Plus de piste de Menace : des Léviathans rôdent à la Frontière. " +
      "Chacun indique les Peuples qui peuvent l’attaquer, et la résistance de chacun de ses points de vie.",
  ],
  explore: [
    "You meet them by exploring. When a monster turns up, you must fight a leviathan or flee.",
    "On les affronte en explorant. Quand un Monstre apparaît, il faut combattre un Léviathan ou fuir.",
  ],
  "explore.do": ["Tap the exploration deck.", "Touchez la pioche d’exploration."],
  attack: [
    "To attack, discard an ally and add a die to its value. This one resists at 6, then at 4. Your Jellyfish 4 needs a roll of 2 or more.",
    "Pour attaquer, défaussez un Allié et ajoutez un dé à sa valeur. " +
      "Celui-ci résiste à 6, puis à 4. Avec votre Méduse 4, il faut faire 2 ou plus.",
  ],
  "attack.do": ["Tap the lit leviathan, then the Jellyfish 4.", "Touchez le Léviathan allumé, puis la Méduse 4."],
  tokens: [
    "You rolled 3, for 7: the first step falls and pays 2 tokens. " +
      "Base tokens are points. Leviathan tokens give pearls, a key or a council stack.",
    "Le dé donne 3, soit 7 : le premier point de vie tombe et rapporte 2 pions. " +
      "Les pions de base valent des points ; les pions Léviathan, des Perles, une Clé ou une pile.",
  ],
  "tokens.do": ["Take one of each.", "Prenez-en un de chaque."],
  reveal: [
    "A Leviathan token does nothing until you reveal it, now or at the start of a turn. This one is a key.",
    "Un pion Léviathan n’agit qu’une fois révélé, tout de suite ou au début d’un tour. Celui-ci est une Clé.",
  ],
  "reveal.do": ["Reveal the key.", "Révélez la Clé."],
  kill: [
    "You may go on against the same leviathan. Only its resistance of 4 is left, and if you stop, Margot could finish it off.",
    "Vous pouvez continuer contre le même Léviathan. " +
      "Il ne lui reste que sa résistance de 4, et si vous arrêtez, Margot pourrait l’achever.",
  ],
  "kill.do": ["Attack with the Crab 2.", "Attaquez avec le Crabe 2."],
  spoils: [
    "You rolled 4, for 6: it is dead! That last step pays 1 more token.",
    "Le dé donne 4, soit 6 : il est vaincu ! Ce dernier point de vie rapporte encore 1 pion.",
  ],
  "spoils.do": ["Take a base token, for its points.", "Prenez un pion de base, pour ses points."],
  scourge: [
    "Whoever has most kills holds the Scourge, worth 5 points, and drawing level takes it. " +
      "Now Margot explores, with no ally that can fight…",
    "Qui a vaincu le plus de Léviathans détient le Fléau d’Abyss, 5 points ; il suffit d’égaler pour le prendre. " +
      "À Margot d’explorer, sans Allié capable de combattre…",
  ],
  wounds: [
    "She fled, so the dice placed a new leviathan. " +
      "Its space was taken, and the occupant attacked her as it left: 3 wounds, at −1 point each.",
    "Elle a fui : les dés ont placé un nouveau Léviathan. " +
      "La case était prise, et son occupant l’a attaquée en partant : 3 Blessures, à −1 point chacune.",
  ],
});
