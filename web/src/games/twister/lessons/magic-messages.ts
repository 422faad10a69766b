import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Magic", "La magie"],
  $note: ["Two minutes: flight, a charm, a fireball and an illusion.", "Deux minutes : vol, charme, boule de feu et illusion."],
  $recap: [
    "Wands and scrolls work once, and only for a magic user. " +
      "No magic works in the anti-magic room or next to a Magophage. The Arcana army and these rooms are our own designs.",
    "Bâtons et parchemins ne servent qu’une fois, et qu’aux mages. Aucune magie n’opère dans la " +
      "salle anti-magie ni à côté d’un Magophage. L’armée Arcanes et ces salles sont nos créations.",
  ],
  users: [
    "Your Wizard, Prophet and Illusionist are magic users: feeble in combat, but only they can use wands and scrolls. " +
      "Together they will fell Margot’s Paladin.",
    "Votre Magicien, votre Prophète et votre Illusionniste sont des mages : piètres combattants, " +
      "mais seuls à manier bâtons et parchemins. À eux trois, ils vont abattre le Paladin.",
  ],
  card: ["A spell costs one action, like anything else.", "Un sort coûte une action, comme tout le reste."],
  "card.do": ["Play the 4.", "Jouez le 4."],
  fly: [
    "The Wizard flies over lava, pits and even enemies, though never through walls. He takes his Fireball Wand with him.",
    "Le Magicien vole par-dessus la lave, les fosses et même les ennemis, mais jamais à travers les murs. " +
      "Il emporte son Bâton de Boule de Feu.",
  ],
  "fly.do": ["Tap the Wizard, then the square beyond the lava.", "Touchez le Magicien, puis la case au-delà de la lave."],
  dead: [
    "Her Barbarian is in plain sight, yet safe: he stands in the anti-magic room. No spell works from it, into it or across it.",
    "Son Barbare est en pleine ligne de vue, mais à l’abri : il se tient dans la salle anti-magie. " +
      "Aucun sort n’en part, n’y entre ni ne la traverse.",
  ],
  charm: [
    "The Paladin has no such shelter. A Charm Scroll gives you an enemy in the same room, for 3 actions of his own.",
    "Le Paladin n’a pas cette chance. Le Parchemin de Charme vous livre un ennemi de la même salle, pour 3 actions bien à lui.",
  ],
  "charm.do": ["Tap the Prophet, “Charm”, then the Paladin.", "Touchez le Prophète, « Charmer », puis le Paladin."],
  puppet: [
    "He obeys you until the turn ends, and costs none of your own actions. Walk him into your Wizard’s line of sight.",
    "Il vous obéit jusqu’à la fin du tour, sans entamer vos propres actions. Amenez-le dans la ligne de vue de votre Magicien.",
  ],
  "puppet.do": ["Tap the Paladin, then the lit square.", "Touchez le Paladin, puis la case allumée."],
  fireball: [
    "A fireball kills the first character in a straight line, at any distance, with no combat. That is 1 point, and the wand is used up.",
    "La boule de feu tue le premier personnage en ligne droite, à toute distance et sans combat. " +
      "Cela fait 1 point, et le bâton est consumé.",
  ],
  "fireball.do": ["Tap the Wizard, “Fireball”, then the Paladin.", "Touchez le Magicien, « Boule de feu », puis le Paladin."],
  illusion: [
    "The Barbarian will want revenge. " +
      "The Illusionist conjures a pit or rubble on a square in sight, real for everyone but her. Block his door.",
    "Le Barbare voudra se venger. L’Illusionniste fait surgir une fosse ou un éboulis sur une case en vue, " +
      "bien réels pour tous sauf elle. Bouchez-lui la porte.",
  ],
  "illusion.do": [
    "Tap the Illusionist, “Illusion”, the rubble, then the square.",
    "Touchez l’Illusionniste, « Illusion », l’éboulis, puis la case.",
  ],
  blocked: [
    "That door is shut. The illusion stays until she moves it, takes it back or dies.",
    "Cette porte est condamnée. L’illusion reste en place jusqu’à ce qu’elle la déplace, la reprenne ou meure.",
  ],
});
