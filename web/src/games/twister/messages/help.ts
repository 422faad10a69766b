import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  goal: ["The goal", "Le but"],
  "point.win": [
    "Reach 5 victory points, or 6 with more than two players, unless a scenario sets another target. " +
      "You score 1 for each character who walks out through an opponent’s starting line (a Goblin 2, " +
      "a Treasure 1 more) and 1 for each enemy killed (a Red Dragon 2).",
    "Atteignez 5 points de victoire, ou 6 à plus de deux joueurs, sauf si un scénario fixe un autre objectif. " +
      "Chaque personnage sorti par une ligne de départ adverse rapporte 1 point (un Gobelin 2, " +
      "un Trésor 1 de plus), chaque ennemi tué aussi (un Dragon Rouge 2).",
  ],
  "point.setup": [
    "Each player has 8 characters and 6 objects. Put 4 characters face down on the dots of your line, " +
      "then take turns to hide the other tokens in the face-down rooms. The quick set-up deals them all at random.",
    "Chacun a 8 personnages et 6 objets. Posez 4 personnages face cachée sur les points de départ de votre ligne, puis cachez à tour " +
      "de rôle les autres pions dans les salles, elles aussi face cachée. La mise en place rapide répartit tout au hasard.",
  ],
  "point.turn": [
    "On your turn, play an Action card of 2 to 5 points and spend them on any of your characters. " +
      "The four cards come back once all are played.",
    "À votre tour, jouez une carte Action de 2 à 5 points et dépensez-les avec les personnages de votre choix. " +
      "Les quatre cartes reviennent une fois toutes jouées.",
  ],
  actions: ["Each action costs 1 point", "Chaque action coûte 1 point"],
  "point.move": [
    "Move up to the character’s speed (the pale number), never diagonally. " +
      "You pass through friends and the wounded, but not through standing enemies.",
    "Déplacer un personnage jusqu’à son Mouvement (le chiffre clair), jamais en diagonale. " +
      "On traverse les alliés et les blessés, pas les ennemis valides.",
  ],
  "point.load": [
    "On the way it may take, leave, give or swap an object or a wounded friend. It carries one at a time, and a square holds two tokens.",
    "En chemin, il peut prendre, poser, donner ou échanger un objet ou un allié blessé. " +
      "Il n’en porte qu’un, et une case contient deux pions.",
  ],
  "point.reveal": [
    "Reveal a face-down room from its door or from your line. You place its tokens, but an opponent places your own objects.",
    "Révéler une salle cachée depuis son seuil ou votre ligne. Vous placez ses pions, mais un adversaire place vos propres objets.",
  ],
  "point.rotate": [
    "From a gear, turn its room or the face-up twin with the same number by a quarter, the way that room’s arrow points.",
    "Depuis une case Rotation, faire pivoter d’un quart sa salle ou la jumelle révélée de même numéro, " +
      "dans le sens de la flèche de la salle qui tourne.",
  ],
  "point.jump": [
    "Jump one obstacle with one of your three Jump cards, which do not come back.",
    "Sauter un obstacle avec une de vos trois cartes Saut, qui ne reviennent pas.",
  ],
  "point.ability": [
    "Use an ability or an object. Point at any token or square, or press it long, to read what it does.",
    "Utiliser une capacité ou un objet. Pointez un pion ou une case, ou appuyez longuement, pour lire son effet.",
  ],
  combat: ["Combat", "Le combat"],
  "point.attack": [
    "Attack an adjacent enemy. Every standing character next to an opposing fighter joins in, " +
      "and each side adds up its combat values (the dark number).",
    "Attaquez un ennemi adjacent. Tout personnage valide qui touche un combattant adverse s’y joint, " +
      "et chaque camp additionne ses valeurs de combat (le chiffre sombre).",
  ],
  "point.cards": [
    "Both sides add a secret Combat card. It is spent for the game, except the +0. " +
      "A wounded defender alone plays none. A tie does nothing.",
    "Chaque camp ajoute une carte Combat secrète. Elle est perdue pour la partie, sauf le +0. " +
      "Un blessé qui se défend seul n’en joue pas. Une égalité est sans effet.",
  ],
  "point.wounds": [
    "The losers are wounded, and those already wounded die. A character cannot be attacked in the turn that it was wounded.",
    "Les perdants sont blessés, et ceux qui l’étaient déjà meurent. On n’attaque pas un personnage dans le tour où il a été blessé.",
  ],
  board: ["On this board", "Sur ce plateau"],
  "point.tap": [
    "Tap a character, then a lit square, enemy or room. Its other actions show as buttons. " +
      "Undo takes back one action at a time, until something is revealed.",
    "Touchez un personnage, puis une case, un ennemi ou une salle qui brille. " +
      "Ses autres actions s’affichent en boutons. Les actions se défont une à une, tant que rien n’a été révélé.",
  ],
  "point.edit": [
    "A walk picks up a loose object on its way. To choose the path and the load yourself, use “Step by step”.",
    "Un déplacement ramasse l’objet qui traîne sur son chemin. Pour choisir le trajet et la charge, utilisez « Pas à pas ».",
  ],
  "point.zoom": [
    "Drag to pan; pinch or scroll to zoom. Pale lines are walls, orange bars a closed portcullis, green posts an open one. " +
      "Hatching shows where a Magophage cancels magic.",
    "Glissez pour déplacer la vue ; pincez ou faites défiler pour zoomer. Les traits clairs sont des murs, les barreaux " +
      "orange une herse fermée, les montants verts une herse ouverte. Les hachures montrent où un Magophage annule la magie.",
  ],

  "point.opening": [
    "The first turn of the game uses the 2. By the rulebook, until a 4 has been played, no card may be more than 1 " +
      "above the highest so far.",
    "Le premier tour de la partie se joue avec le 2. Selon le livret, tant qu’un 4 n’a pas été joué, aucune carte " +
      "ne dépasse de plus de 1 la plus forte déjà jouée.",
  ],
  characters: ["Characters", "Personnages"],
  objects: ["Objects", "Objets"],
  terrains: ["Terrains", "Terrains"],
  armies: ["Armies", "Armées"],
  rooms: ["Rooms", "Salles"],
  room: ["Room {id}", "Salle {id}"],
  wall: ["Wall", "Mur"],
  "wall.note": ["Blocks the way and sight, even for flyers.", "Bloque le passage et la vue, même en vol."],
  "own.rooms": [
    "Pairs of rooms 51 to 60: only pairs 1 to 4 are the published ones. If you own the others, draw them in My box.",
    "Les paires de salles 51 à 60 : seules les paires 1 à 4 sont les salles publiées. " +
      "Si vous possédez les autres, dessinez-les dans Ma boîte.",
  ],
  "own.army": ["The Arcana army.", "L’armée Arcanes."],
  "own.scenarios": [
    "The scenarios, and the files in which they and the rooms are written.",
    "Les scénarios, et les fichiers qui les décrivent, comme ceux des salles.",
  ],
});
