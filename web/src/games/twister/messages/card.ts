import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  acrobat: [
    "Jumps without a card, over one or two obstacles with no token on them.",
    "Saute sans carte par-dessus un ou deux obstacles libres de tout pion.",
  ],
  barbarian: [
    "Uses no magic object. +1 in combat next to an opposing magic user, and 1 more point for each one killed beside him.",
    "N’utilise aucun objet magique. +1 en combat près d’un mage adverse, et 1 point de plus pour chacun tué à côté de lui.",
  ],
  cleric: [
    "Heals an adjacent wounded character, who does nothing more this turn.",
    "Soigne un blessé adjacent, qui ne fait plus rien ce tour-ci.",
  ],
  courtesan: [
    "While standing, cannot be attacked or burned. Joins a group combat only if her owner wishes.",
    "Tant qu’elle est valide, ne peut être ni attaquée ni brûlée. Ne rejoint un combat groupé que si son joueur le veut.",
  ],
  "red-dragon": [
    "Cannot move by itself. Its breath kills the first character in a straight line of sight. Worth 2 points dead.",
    "Ne se déplace pas seul. Son souffle tue le premier personnage en ligne de vue. Sa mort vaut 2 points.",
  ],
  "elf-scout": ["Runs over pits, but cannot stop on one.", "Franchit les fosses, sans pouvoir s’y arrêter."],
  "water-elemental": [
    "Moves freely in water, without objects, and fights there at +1. Protected from fire.",
    "Se déplace librement dans l’eau, sans objet, et y combat à +1. Protégé du feu.",
  ],
  "fire-elemental": [
    "Moves freely on lava and fights there at +1. Protected from fire, with whoever it carries. Dies in water.",
    "Se déplace librement sur la lave et y combat à +1. Protégé du feu, avec celui qu’il porte. Meurt dans l’eau.",
  ],
  ghost: [
    "Passes through walls, terrain and characters, and stops only on ground. Carries and uses nothing.",
    "Traverse murs, terrains et personnages, et ne s’arrête que sur la terre ferme. Ne porte et n’utilise rien.",
  ],
  goblin: ["Scores 2 points by escaping.", "Marque 2 points en sortant."],
  golem: [
    "Breaks a wall beside it, three times a game. A double wall counts as two.",
    "Brise un mur voisin, trois fois par partie. Un mur double compte pour deux.",
  ],
  warrior: ["Breaks a closed portcullis for good.", "Brise pour de bon une herse fermée."],
  illusionist: [
    "Puts a pit or rubble on empty floor in sight. They are real for everyone but her, until she dies.",
    "Fait apparaître une fosse ou un éboulis sur un sol vide en vue. Ils sont réels pour tous sauf elle, jusqu’à sa mort.",
  ],
  wizard: ["Flies over obstacles and characters.", "Vole au-dessus des obstacles et des personnages."],
  magophage: [
    "While standing, cancels all magic on its square and the adjacent ones.",
    "Tant qu’il est valide, annule toute magie sur sa case et les cases adjacentes.",
  ],
  "weapon-master": [
    "When she fights, her owner sees the opposing Combat card before choosing.",
    "Quand elle combat, son joueur voit la carte Combat adverse avant de choisir.",
  ],
  mekanork: ["Turns rooms in either direction.", "Fait pivoter les salles dans les deux sens."],
  paladin: [
    "Carries two objects or wounded friends. His objects add up, even when he is wounded.",
    "Porte deux objets ou alliés blessés. Ses objets se cumulent, même s’il est blessé.",
  ],
  "wall-walker": [
    "Steps through a wall, single or double, as an action of its own.",
    "Traverse un mur, simple ou double, pour une action entière.",
  ],
  pickpocket: [
    "With empty hands, steals an object from an adjacent enemy.",
    "Les mains vides, dérobe un objet à un ennemi adjacent.",
  ],
  prophet: [
    "Once a turn, for free, looks at a face-down room and its tokens, and sets how it will lie.",
    "Une fois par tour, gratuitement, regarde une salle cachée et ses pions, et choisit son orientation.",
  ],
  telekineticist: [
    "Flies an object of her room up to 5 squares. It stops on entering another room.",
    "Fait voler un objet de sa salle sur 5 cases au plus. Il s’arrête en entrant dans une autre salle.",
  ],
  troll: [
    "When wounded, heals himself in a later turn, and does nothing more in it.",
    "S’il est blessé, se régénère lors d’un tour suivant, sans rien faire d’autre.",
  ],
  thief: [
    "Crosses and stops on pits, where friends may pass through her. Opens and closes portcullises.",
    "Franchit les fosses et s’y arrête, pour y faire passer ses alliés. Ouvre et ferme les herses.",
  ],

  "repulsion-ring": [
    "Once a turn, pushes an adjacent character one square straight back.",
    "Une fois par tour, repousse d’une case un personnage adjacent.",
  ],
  "teleportation-ring": [
    "Takes its user to any empty floor of a neighbouring face-up room.",
    "Transporte son porteur sur un sol vide d’une salle voisine révélée.",
  ],
  armor: ["+1 when defending, even wounded.", "+1 en défense, même blessé."],
  "fireball-wand": ["Kills the first character in a straight line of sight.", "Tue le premier personnage en ligne de vue."],
  "seven-league-boots": ["One flying Move of up to 10 squares.", "Un déplacement en vol de 10 cases au plus."],
  "fire-shield": [
    "Protects from fireballs and dragon’s breath, and lets one pass under falling rocks.",
    "Protège des boules de feu et du souffle du dragon, et permet de passer sous les chutes de pierres.",
  ],
  key: ["Opens or closes a portcullis.", "Ouvre ou ferme une herse."],
  rope: [
    "Spans a pit, crevasse, water, lava or bridge that has two anchors. It may be left there for others.",
    "Permet de franchir fosse, crevasse, eau, lave ou pont ayant deux points d’ancrage. On peut l’y laisser pour d’autres.",
  ],
  sword: ["+1 when attacking.", "+1 en attaque."],
  "elemental-scroll": [
    "Creates an Elemental that your army lacks, on water or lava in sight.",
    "Crée, sur de l’eau ou de la lave en vue, un Élémentaire absent de votre armée.",
  ],
  "inversion-scroll": [
    "Its user’s room and a neighbouring one change places, with all that is in them.",
    "La salle de son porteur et une salle voisine échangent leurs places, avec tout leur contenu.",
  ],
  "charm-scroll": [
    "Controls an enemy in the same room for 3 actions this turn.",
    "Contrôle un ennemi de la même salle pendant 3 actions, ce tour-ci.",
  ],
  "confusion-scroll": [
    "Free. The opposing Combat card is drawn at random, when its holder defends or a friend in its room attacks.",
    "Gratuit. La carte Combat adverse est tirée au hasard, quand son porteur se défend ou qu’un allié de sa salle attaque.",
  ],
  "reconstruction-scroll": ["Is exchanged for any discarded object.", "S’échange contre n’importe quel objet défaussé."],
  "speed-potion": ["4 actions for the drinker alone, this turn.", "4 actions pour le seul buveur, ce tour-ci."],
  treasure: ["1 point when it is carried out of the labyrinth.", "1 point s’il est emporté hors du labyrinthe."],
  dragonslayer: [
    "+4 against an adjacent Red Dragon, which dies at once if it is beaten.",
    "+4 contre un Dragon Rouge adjacent, qui meurt aussitôt s’il est battu.",
  ],

  "terrain.floor": ["Anyone may walk here.", "Chacun peut y marcher."],
  "terrain.line": ["Enemies who reach it escape.", "Les ennemis qui l’atteignent sortent."],
  "terrain.gear": [
    "From here, one action turns this room or its twin by a quarter.",
    "D’ici, une action fait pivoter d’un quart cette salle ou sa jumelle.",
  ],
  "terrain.pentacle": [
    "1 point for as long as only one player has standing characters on its four squares.",
    "1 point tant qu’un seul joueur a des personnages valides sur ses quatre cases.",
  ],
  "terrain.mist": [
    "Blocks sight. Whoever is in it is safe from fire, Charm and Repulsion, and can see out.",
    "Bloque la vue. Qui s’y trouve échappe au feu, au Charme et à la Répulsion, et voit au-dehors.",
  ],
  "terrain.stairs": [
    "−1 in combat. Sight stops short of a second stair square.",
    "−1 en combat. La vue s’arrête avant une seconde case d’escalier.",
  ],
  "terrain.water-bridge": [
    "Breaks under a Troll, Golem or Dragon, unless a Rope is on it. A Troll or Golem may Jump it.",
    "Cède sous un Troll, un Golem ou un Dragon, sauf avec une Corde. Le Troll et le Golem peuvent le sauter.",
  ],
  "terrain.lava-bridge": [
    "Breaks under a Troll, Golem or Dragon, who then dies, unless a Rope is on it. A Troll or Golem may Jump it.",
    "Cède sous un Troll, un Golem ou un Dragon, qui en meurt, sauf avec une Corde. Le Troll et le Golem peuvent le sauter.",
  ],
  "terrain.pit": [
    "Crossed with a Jump or a Rope, or by flyers, the Ghost, the Elf Scout, the Thief and friends passing through her.",
    "Se franchit d’un Saut ou avec une Corde, en vol, ou par le Fantôme, l’Éclaireur Elfe, la Voleuse et les alliés qu’elle fait passer.",
  ],
  "terrain.crevasse": [
    "Crossed only with a Jump or a Rope, or by flyers and the Ghost.",
    "Ne se franchit que d’un Saut, avec une Corde, en vol ou par le Fantôme.",
  ],
  "terrain.water": [
    "Swum one square an action, without objects, or crossed with a Jump or a Rope. Protects from fire.",
    "Se traverse à la nage, une case par action et sans objet, d’un Saut ou avec une Corde. Protège du feu.",
  ],
  "terrain.lava": [
    "Only the Fire Elemental walks on it. Crossed with a Jump or a Rope, or in flight. Destroys objects.",
    "Seul l’Élémentaire de Feu y marche. Se franchit d’un Saut, avec une Corde ou en vol. Détruit les objets.",
  ],
  "terrain.falling-rocks": [
    "Kills a walker who enters without a Fire Shield, and anyone who stops. Can be jumped or flown over.",
    "Tue qui y entre à pied sans Bouclier Contre-Feu, et quiconque s’y arrête. Se saute ou se survole.",
  ],
  "terrain.fountain": [
    "For one action, an adjacent wounded character stands up and may act. Blocks walkers and sight.",
    "Pour une action, un blessé adjacent se relève et peut agir. Bloque la marche et la vue.",
  ],
  "terrain.pedestal": [
    "Nobody stops here. Its Speed Potion is taken from an adjacent square, for one action.",
    "Nul ne s’y arrête. Sa Potion de Vitesse se prend d’une case adjacente, pour une action.",
  ],
  "terrain.library": [
    "Only the Ghost passes. Blocks sight. Two scrolls lie face down beside it; taking one is an action on its square.",
    "Bloque la vue ; seul le Fantôme passe. Deux parchemins cachés à côté : 1 action sur la case de l’un pour le prendre.",
  ],
  "terrain.artifact": [
    "No magic works anywhere in this room. This square blocks sight, and only the Ghost passes it.",
    "Aucune magie n’opère dans toute cette salle. Cette case bloque la vue, et seul le Fantôme la traverse.",
  ],
  "terrain.rubble": ["Blocks the way and sight, even for flyers.", "Bloque le passage et la vue, même en vol."],

  "barrier.closed": ["Closed portcullis", "Herse fermée"],
  "barrier.closed.note": [
    "A wall, until the Thief or a Key opens it or the Warrior breaks it.",
    "Un mur, tant que la Voleuse ou une Clé ne l’ouvre pas et que le Guerrier ne la brise pas.",
  ],
  "barrier.open": ["Open portcullis", "Herse ouverte"],
  "barrier.open.note": ["The Thief or a Key may close it.", "La Voleuse ou une Clé peut la fermer."],
  "barrier.broken": ["Broken portcullis", "Herse brisée"],
  "barrier.broken.note": ["It is open for good.", "Elle est ouverte pour de bon."],
  "barrier.broken-wall": ["Broken wall", "Mur brisé"],
  "barrier.broken-wall.note": ["The gap turns with its room.", "La brèche pivote avec sa salle."],
});
