import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Combat", "Le combat"],
  $note: [
    "Three minutes: gang up, count cards, wound and heal.",
    "Trois minutes : attaquer en groupe, compter les cartes, soigner.",
  ],
  $recap: [
    "Bring friends before you attack, and count the cards that your opponent has left. " +
      "Beware: when a group loses, every one of its fighters is wounded.",
    "Amenez des renforts avant d’attaquer, et comptez les cartes qui restent à l’adversaire. " +
      "Attention : quand un groupe perd, tous ses combattants sont blessés.",
  ],
  strength: [
    "Two Warriors of strength 3, face to face. " +
      "Your Sword adds 1 in attack, and Margot’s Armor adds 1 in defence: 4 against 4 would be a gamble.",
    "Deux Guerriers de valeur 3, face à face. " +
      "Votre Épée ajoute 1 en attaque, l’Armure de Margot 1 en défense : à 4 contre 4, ce serait un coup de poker.",
  ],
  card: ["You will need a few actions to tip the scales.", "Il va vous falloir quelques actions pour faire pencher la balance."],
  "card.do": ["Play the 4.", "Jouez le 4."],
  gang: [
    "Every standing character next to an opposing fighter joins the combat, on either side. Your Mekanork would add 2.",
    "Tout personnage valide voisin d’un combattant adverse se joint au combat, dans les deux camps. Votre Mechanork ajouterait 2.",
  ],
  "gang.do": ["Tap the Mekanork, then the lit square.", "Touchez le Mechanork, puis la case allumée."],
  attack: [
    "The whole group fights for a single action. Before you commit, the target shows both strengths: 6 against 4.",
    "Tout le groupe combat pour une seule action. Avant de vous lancer, la cible affiche les deux forces : 6 contre 4.",
  ],
  "attack.do": ["Tap your Warrior, then hers.", "Touchez votre Guerrier, puis le sien."],
  bluff: [
    "You each have the same 9 Combat cards, from +0 to +6, to last the whole game. Try to win without spending your best.",
    "Vous avez chacun les mêmes 9 cartes Combat, de +0 à +6, pour toute la partie. Essayez de gagner sans griller les meilleures.",
  ],
  "bluff.do": ["Play the +3.", "Jouez le +3."],
  tie: [
    "She played her +5: 9 all. A tie hurts nobody, but both cards are gone. For another action, you can attack again.",
    "Elle a joué son +5 : 9 partout. Une égalité ne blesse personne, mais les deux cartes sont perdues. " +
      "Pour une autre action, vous pouvez réattaquer.",
  ],
  "tie.do": ["Tap your Warrior, then hers.", "Touchez votre Guerrier, puis le sien."],
  sure: [
    "The cards that she has left are no secret. At best she makes 4 + 6 = 10, so your +5, for 11, cannot lose.",
    "Les cartes qui lui restent sont connues. Au mieux, elle fait 4 + 6 = 10 : avec votre +5, soit 11, vous ne pouvez pas perdre.",
  ],
  "sure.do": ["Play the +5.", "Jouez le +5."],
  "sure.else": [
    "That is allowed. But below +5 she could tie or win, and the +6 is more than you need.",
    "C’est permis. Mais sous +5 elle peut égaliser ou gagner, et le +6 serait du gâchis.",
  ],
  wounded: [
    "Her Warrior is wounded, and she has wasted her +6. " +
      "Wounds score nothing yet, and nobody can be attacked in the turn that he was wounded.",
    "Son Guerrier est blessé, et elle a gaspillé son +6. " +
      "Une blessure ne rapporte encore rien, et on n’attaque pas un personnage dans le tour où il a été blessé.",
  ],
  heal: [
    "Use your last action on your own wounded Goblin. The Cleric stands a neighbour up, ready to act on your next turn.",
    "Consacrez votre dernière action à votre Gobelin blessé. Le Clerc relève un voisin, qui pourra agir à votre prochain tour.",
  ],
  "heal.do": ["Tap the Cleric, “Heal”, then the Goblin.", "Touchez le Clerc, « Soigner », puis le Gobelin."],
  end: [
    "Margot has one turn to rescue her Warrior, but her own Cleric is far away.",
    "Margot a un tour pour sauver son Guerrier, mais son Clerc est bien loin.",
  ],
  "end.do": ["Tap “End turn”.", "Touchez « Fin du tour »."],
  "card-again": [
    "No help came. A wounded character who loses a combat dies, and that scores 1 point.",
    "Les secours ne sont pas venus. Un blessé qui perd un combat meurt, et cela rapporte 1 point.",
  ],
  "card-again.do": ["Play the 3.", "Jouez le 3."],
  kill: [
    "His strength is now 0, plus 1 for the Armor. Your Goblin joins in too: 7 against 1.",
    "Sa valeur est tombée à 0, plus 1 pour l’Armure. Votre Gobelin s’en mêle aussi : 7 contre 1.",
  ],
  "kill.do": ["Tap your Warrior, then hers.", "Touchez votre Guerrier, puis le sien."],
  zero: [
    "With no standing fighter, her side plays no card. Use the +0, which always comes back to your hand.",
    "Sans combattant valide, son camp ne joue pas de carte. Servez-vous du +0, qui revient toujours en main.",
  ],
  "zero.do": ["Play the +0.", "Jouez le +0."],
  spoils: [
    "Your first point. His Armor stays on the square, for whoever walks over it.",
    "Votre premier point. Son Armure reste sur la case, pour qui passera la ramasser.",
  ],
});
