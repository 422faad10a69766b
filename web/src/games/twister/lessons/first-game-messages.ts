import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Your first game", "Votre première partie"],
  $note: ["Five minutes: move, turn a room, fight and escape.", "Cinq minutes : avancer, tourner une salle, combattre, sortir."],
  $recap: [
    "Escapes and kills both score, and the gears decide who gets through. A real game starts with every room face down and 4 " +
      "characters on your line; the other 4 are hidden in the rooms. Point at any token, or press it long, to read its ability.",
    "Sorties et victimes rapportent, et les rotations décident de qui passe. " +
      "Une vraie partie commence salles cachées, avec 4 personnages sur votre ligne ; les 4 autres attendent dans les salles. " +
      "Appuyez longuement sur un pion pour lire sa capacité.",
  ],
  goal: [
    "Welcome! You are Blue, and trail Margot 1 to 3; the first to 5 wins. " +
      "You score 1 for each character who walks out by her yellow line, and 1 for each enemy killed.",
    "Bienvenue ! Vous jouez les bleus, menés 1 à 3 par Margot ; le premier à 5 gagne. " +
      "Chaque personnage sorti par la ligne jaune rapporte 1 point, chaque ennemi tué 1 aussi.",
  ],
  heroes: [
    "These three will turn it round. On each token, the pale number is its speed and the dark one its strength. " +
      "The Goblin is weak, but scores 2 if he escapes.",
    "Ces trois-là vont renverser la partie. Sur un pion, le chiffre clair est son Mouvement, le sombre sa valeur de combat. " +
      "Le Gobelin est faible, mais sa sortie vaut 2 points.",
  ],
  card: [
    "A turn begins with an Action card: that many actions, shared among your characters as you like. " +
      "Your cards come back once all four are played.",
    "Un tour commence par une carte Action : autant d’actions à répartir entre vos personnages. " +
      "Vos cartes reviennent une fois les quatre jouées.",
  ],
  "card.do": ["Play the 4.", "Jouez le 4."],
  reveal: [
    "A face-down room lies between your Goblin and the way out. From its doorstep, one action reveals it.",
    "Une salle cachée sépare votre Gobelin de la sortie. Depuis son seuil, une action suffit à la révéler.",
  ],
  "reveal.do": ["Tap the Goblin, then the face-down room.", "Touchez le Gobelin, puis la salle cachée."],
  treasure: [
    "You place what was hidden there, except your own objects. Anyone can carry Margot’s Treasure, and it scores 1 more on the way out.",
    "C’est vous qui placez ce qui s’y cachait, sauf vos propres objets. " +
      "N’importe qui peut porter le Trésor de Margot, qui vaut 1 point de plus à la sortie.",
  ],
  "treasure.do": ["Choose the Treasure, then the middle of the room.", "Choisissez le Trésor, puis le centre de la salle."],
  troll: [
    "Her Troll was there too. He is strong but slow, so put him well out of the way.",
    "Son Troll s’y trouvait aussi. Il est fort mais lent : mettez-le bien à l’écart.",
  ],
  "troll.do": ["Put the Troll in the lit corner.", "Placez le Troll dans le coin allumé."],
  gear: [
    "A long wall bars your Goblin’s way, but rooms turn! A character on a gear can turn that room, or its twin with the same number.",
    "Un long mur barre la route du Gobelin, mais les salles pivotent ! " +
      "Depuis une case Rotation, on fait tourner sa salle, ou sa jumelle de même numéro.",
  ],
  "gear.do": ["Tap the Mekanork, then the gear.", "Touchez le Mechanork, puis la case Rotation."],
  rotate: [
    "The room that you revealed is this one’s twin. One action turns it by a quarter, with everything in it.",
    "La salle révélée est justement la jumelle de celle-ci. Une action la fait pivoter d’un quart de tour, avec tout ce qu’elle contient.",
  ],
  "rotate.do": ["Tap “Turn”, then the lit arrow, and confirm.", "Touchez « Pivoter », puis la flèche allumée, et confirmez."],
  fetch: [
    "The way is open. One action moves a character up to its speed, never diagonally: 4 squares for the Goblin, just enough.",
    "La voie est libre. Une action déplace un personnage jusqu’à son Mouvement, " +
      "jamais en diagonale : 4 cases pour le Gobelin, juste assez.",
  ],
  "fetch.do": ["Tap the Goblin, then the Treasure.", "Touchez le Gobelin, puis le Trésor."],
  end: [
    "He picked it up, and your 4 actions are spent. Over to Margot.",
    "Il l’a ramassé, et vos 4 actions sont dépensées. À Margot.",
  ],
  "end.do": ["Tap “End turn”.", "Touchez « Fin du tour »."],
  defend: [
    "Her Wizard escaped: she has 4 points! And her Thief attacks your Warrior, 2 against 3. " +
      "Each side adds a secret Combat card, which is then spent.",
    "Son Magicien est sorti : elle a 4 points ! Et sa Voleuse attaque votre Guerrier, à 2 contre 3. " +
      "Chaque camp ajoute en secret une carte Combat, ensuite perdue.",
  ],
  "defend.do": ["Play the +4.", "Jouez le +4."],
  wounded: [
    "7 against 5: you win, and her Thief is wounded. She cannot move, and her strength drops to 0. One more defeat would kill her.",
    "7 contre 5 : vous gagnez, et sa Voleuse est blessée. Elle ne bouge plus et sa valeur tombe à 0. Une autre défaite la tuerait.",
  ],
  "card-again": [
    "You need 4 points this turn: 1 for the Thief, 2 for the Goblin and 1 for the Treasure.",
    "Il vous faut 4 points ce tour-ci : 1 pour la Voleuse, 2 pour le Gobelin et 1 pour le Trésor.",
  ],
  "card-again.do": ["Play the 5.", "Jouez le 5."],
  attack: [
    "Attacking an enemy on the next square costs one action.",
    "Attaquer un ennemi sur une case voisine coûte une action.",
  ],
  "attack.do": ["Tap the Warrior, then the Thief.", "Touchez le Guerrier, puis la Voleuse."],
  finish: [
    "A wounded character alone plays no card, so 3 against 0 is certain. The +0 is the one card that always comes back.",
    "Un blessé isolé ne joue pas de carte : à 3 contre 0, c’est gagné d’avance. Le +0 est la seule carte qui revient toujours en main.",
  ],
  "finish.do": ["Play the +0.", "Jouez le +0."],
  "finish.else": [
    "That would win too, but the card would be gone for good. Save it.",
    "Vous gagneriez aussi, mais cette carte serait perdue pour de bon. Gardez-la.",
  ],
  carry: [
    "One point. Now for the way out: only a pit lies between your Goblin and the yellow line.",
    "Un point. Reste la sortie : seule une fosse sépare votre Gobelin de la ligne jaune.",
  ],
  "carry.do": ["Tap the Goblin, then the edge of the pit.", "Touchez le Gobelin, puis le bord de la fosse."],
  escape: [
    "A Jump crosses one obstacle, for an action and one of your 3 Jump cards of the game. Don’t leave the Treasure behind!",
    "Un Saut franchit un obstacle, contre une action et l’une de vos 3 cartes Saut de la partie. N’oubliez pas le Trésor !",
  ],
  "escape.do": ["Tap “Jump”, then the yellow line.", "Touchez « Sauter », puis la ligne jaune."],
});
