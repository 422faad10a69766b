import { dictionary } from "../../../kit/i18n/i18n";

const houseRooms = [
  "Its rooms are our house designs, unless a box gives the printed ones.",
  "Ses salles sont nos créations maison, sauf si une boîte donne les vraies.",
] as const;

export const t = dictionary({
  "tool.aid": ["Player aid to print", "Aide de jeu à imprimer"],
  "tool.aid.note": ["The turn and your armies, on one sheet", "Le tour et vos armées, sur une feuille"],
  tagline: [
    "Fight your way out of a labyrinth whose rooms turn. 2 to 4 players, about an hour.",
    "Frayez-vous un chemin hors d’un labyrinthe dont les salles pivotent. De 2 à 4 joueurs, environ une heure.",
  ],
  credit: [
    "Dungeon Twister is a game by Christophe Boelinger, published by Asmodée.",
    "Dungeon Twister est un jeu de Christophe Boelinger, édité par Asmodée.",
  ],
  "quick-start": ["The base box", "La boîte de base"],

  "option.scenario": ["Scenario", "Scénario"],
  "option.scenario.none": ["None", "Aucun"],
  "option.scenario.none.note": ["The usual game, in a shuffled dungeon.", "La partie habituelle, dans un donjon tiré au sort."],
  "option.scenario.duel": ["The quarter-hour duel", "Le duel d’un quart d’heure"],
  "option.scenario.duel.note": [
    "Our own scenario, for two: one corridor, five characters each, and nothing hidden.",
    "Un scénario maison, à deux : un couloir, cinq personnages chacun, et rien de caché.",
  ],
  "option.scenario.dragon-hunt": ["The dragon hunt", "La chasse au dragon"],
  "option.scenario.dragon-hunt.note": [
    "Our own scenario, for two: the first seat hunts the Red Dragon, and the second defends its hoard.",
    "Un scénario maison, à deux : la première place traque le Dragon Rouge, la seconde défend son trésor.",
  ],
  "option.scenario.crossing": ["Water and lava", "L’eau et la lave"],
  "option.scenario.crossing.note": [
    "Our own scenario, for two: cross both rivers with bridges, Ropes and Elementals.",
    "Un scénario maison, à deux : franchissez les deux rivières grâce aux ponts, aux Cordes et aux Élémentaires.",
  ],
  "option.scenario.brawl": ["The brawl", "La grande mêlée"],
  "option.scenario.brawl.note": [
    "Our own scenario, for four: every gang starts at blows in the central halls.",
    "Un scénario maison, à quatre : toutes les bandes s’empoignent d’entrée dans les salles centrales.",
  ],

  "option.scenario.own": ["A scenario written by a player.", "Un scénario écrit par un joueur."],

  "option.army": ["Armies", "Armées"],
  "option.army.base": ["Base set", "Boîte de base"],
  "option.army.base.note": [
    "With 3 or 4 players, four of the twelve rooms are our house designs.",
    "À 3 ou 4 joueurs, quatre des douze salles sont nos créations maison.",
  ],
  "option.army.dragons": ["Paladins & Dragons", "Paladins & Dragons"],
  "option.army.dragons.note": houseRooms,
  "option.army.elements": ["Fire & Water", "L’Eau et le Feu"],
  "option.army.elements.note": houseRooms,
  "option.army.arcana": ["Arcana", "Arcanes"],
  "option.army.arcana.note": [
    "A house army of magic users and scrolls, in house rooms.",
    "Une armée maison de mages et de parchemins, dans des salles maison.",
  ],
  "option.army.free": ["Free armies", "Armées libres"],
  "option.army.free.note": [
    "Each player secretly picks 8 characters and 6 objects.",
    "Chacun choisit en secret 8 personnages et 6 objets.",
  ],

  "option.rooms": ["Rooms", "Salles"],
  "option.rooms.preset": ["The army’s", "Celles de l’armée"],
  "option.rooms.preset.note": [
    "Rooms from a box come first. With free armies, the players pick them.",
    "Les salles d’une boîte passent d’abord. Avec des armées libres, les joueurs les choisissent.",
  ],
  "option.rooms.random": ["Random", "Au hasard"],
  "option.rooms.random.note": [
    "Drawn from all: published, house and your own.",
    "Tirées parmi toutes : publiées, maison et les vôtres.",
  ],
  "option.rooms.picked": ["Picked", "Choisies"],
  "option.rooms.picked.note": ["Each player secretly names pairs of rooms.", "Chacun désigne en secret des paires de salles."],
  "option.rooms.base": ["Base rooms", "Salles de base"],
  "option.rooms.base.note": ["The eight published rooms.", "Les huit salles publiées."],
  "option.rooms.dragons": ["Mist and chasms", "Brume et crevasses"],
  "option.rooms.dragons.note": [
    "House designs, with the terrains of Paladins & Dragons.",
    "Créations maison, avec les terrains de Paladins & Dragons.",
  ],
  "option.rooms.multi": ["Plain halls", "Salles nues"],
  "option.rooms.multi.note": [
    "Four house designs; the rest are drawn at random.",
    "Quatre créations maison ; les autres sont tirées au hasard.",
  ],
  "option.rooms.elements": ["Water and lava", "Eau et lave"],
  "option.rooms.elements.note": [
    "House designs, with the terrains of Fire & Water.",
    "Créations maison, avec les terrains de L’Eau et le Feu.",
  ],
  "option.rooms.mine": ["Own rooms", "Salles personnelles"],
  "option.rooms.mine.note": [
    "Those that the host entered. If they are too few, other rooms fill the dungeon.",
    "Celles que l’hôte a saisies. S’il en manque, d’autres salles complètent le donjon.",
  ],
  "option.rooms.own": [
    "Your own set. If it is too small, other rooms fill the dungeon.",
    "Votre série. Si elle est trop petite, d’autres salles complètent le donjon.",
  ],

  "option.setup": ["Set-up", "Mise en place"],
  "option.setup.quick": ["Quick", "Rapide"],
  "option.setup.quick.note": [
    "Tokens are dealt at random, and play starts at once. Our house rule.",
    "Les pions sont répartis au hasard et la partie commence aussitôt. Notre règle maison.",
  ],
  "option.setup.secret": ["Secret", "Secrète"],
  "option.setup.secret.note": [
    "Each player chooses four starters and hides the other tokens.",
    "Chacun choisit ses quatre personnages de départ et cache ses autres pions.",
  ],
  rules: ["Rules", "Règles"],
  "rules.note": ["A mix of the two, as set under Advanced.", "Un mélange des deux, réglé dans les options avancées."],
  "rules.aid": ["The player aid", "L’aide de jeu"],
  "rules.aid.note": [
    "Any Action card after the first turn, no Combat card for a lone wounded defender, and reaching the target wins at once.",
    "Carte Action libre après le premier tour ; pas de carte Combat pour un blessé seul ; victoire dès l’objectif atteint.",
  ],
  "rules.rulebook": ["The rulebook", "Le livret"],
  "rules.rulebook.note": [
    "Action cards rise one at a time at first, the wounded play a Combat card, and the last turn is finished.",
    "Au début, les cartes Action montent d’un cran à la fois ; les blessés jouent une carte Combat ; on finit le dernier tour.",
  ],

  "option.ramp": ["Opening limit", "Limite d’ouverture"],
  "option.ramp.note": [
    "As in the rulebook: an Action card may be at most 1 above the highest played so far.",
    "Comme dans le livret : une carte Action ne peut dépasser de plus de 1 la plus haute déjà jouée.",
  ],
  "option.wounded-card": ["The wounded play a Combat card", "Les blessés jouent une carte Combat"],
  "option.wounded-card.note": [
    "As in the rulebook. Otherwise a lone wounded defender has none.",
    "Comme dans le livret. Sinon, un blessé qui se défend seul n’en a pas.",
  ],
  "option.finish-turn": ["Finish the last turn", "Finir le dernier tour"],
  "option.finish-turn.note": [
    "As in the rulebook. Otherwise reaching the target wins at once.",
    "Comme dans le livret. Sinon, atteindre l’objectif fait gagner aussitôt.",
  ],
  "option.target": ["Points to win", "Points pour gagner"],
  "option.target.auto": ["Usual", "Standard"],
  "option.target.auto.note": ["5 with two players, 6 with three or four.", "5 à deux joueurs, 6 à trois ou quatre."],

  box: ["Rooms and scenarios", "Salles et scénarios"],
  "box.note": [
    "The tiles of your expansions, drawn by tapping, and scenarios of your own.",
    "Les tuiles de vos extensions, dessinées du bout du doigt, et vos propres scénarios.",
  ],
  format: [
    "Either pairs of rooms, drawn as in the sample (56 KB in all), or one scenario (8 KB).",
    "Soit des paires de salles, dessinées comme sur le modèle (56 ko en tout), soit un scénario (8 ko).",
  ],
  "colour.0": ["Blue", "Bleu"],
  "colour.1": ["Yellow", "Jaune"],
  "colour.2": ["Red", "Rouge"],
  "colour.3": ["Green", "Vert"],

  "fault.header": [
    "this is neither a comment nor a header such as “room id=5a pair=5 turn=cw set=mine standing=U”.",
    "ce n’est ni un commentaire ni un en-tête tel que « room id=5a pair=5 turn=cw set=perso standing=U ».",
  ],
  "fault.shape": [
    "a drawing has 11 lines of up to 21 characters, with + at every corner.",
    "un dessin a 11 lignes de 21 caractères au plus, avec un + à chaque coin.",
  ],
  "fault.symbol": ["a symbol is unknown or out of place.", "un symbole est inconnu ou mal placé."],
  "fault.border-portcullis": ["a portcullis cannot lie on the border.", "une herse ne peut pas être sur le bord."],
  "fault.gear": ["this room needs exactly one gear (@).", "cette salle doit avoir exactement une case Rotation (@)."],
  "fault.sealed": ["this room is walled all round.", "cette salle est murée de tous côtés."],
  "fault.floor": ["this room needs six squares of floor or gear.", "cette salle doit avoir six cases de sol ou de Rotation."],
  "fault.bridge": ["a wall closes an end of the bridge.", "un mur ferme une extrémité du pont."],
  "fault.pentacle": [
    "a pentacle is exactly four squares, each open to another.",
    "un pentacle compte exactement quatre cases, chacune ouverte sur une autre.",
  ],
  "fault.pedestal": ["this room has more than one pedestal.", "cette salle a plus d’un piédestal."],
  "fault.library": ["libraries must open on two floor squares.", "les bibliothèques doivent donner sur deux cases de sol."],
  "fault.access": [
    "nobody could stand next to this fountain or pedestal.",
    "personne ne pourrait se tenir près de cette fontaine ou de ce piédestal.",
  ],
  "fault.empty": ["the file holds no room.", "le fichier ne contient aucune salle."],
  "fault.duplicate": ["this id or pair number is already taken.", "cet identifiant ou ce numéro de paire est déjà pris."],
  "fault.pair": [
    "a pair is two rooms of one set, one cw and one ccw.",
    "une paire, ce sont deux salles d’une même série, l’une cw et l’autre ccw.",
  ],
  "fault.too-many": [
    "a game takes at most 95 pairs of rooms, ours included.",
    "une partie accepte au plus 95 paires de salles, les nôtres comprises.",
  ],
  "fault.rooms-size": [
    "a box’s rooms are limited to 7 files and 56 KB in all.",
    "les salles d’une boîte sont limitées à 7 fichiers et 56 ko en tout.",
  ],

  "fault.scenario-size": ["a scenario is limited to 8 KB.", "un scénario est limité à 8 ko."],
  "fault.keyword": [
    "a line begins with scenario, name, note, players, target, first, room, army, handicap or place, not “{word}”.",
    "une ligne commence par scénario, nom, note, joueurs, objectif, premier, salle, armée, handicap ou placer, et non par « {word} ».",
  ],
  "fault.missing": ["the line “{word}” is missing.", "il manque la ligne « {word} »."],
  "fault.repeated": ["line {earlier} already says this.", "la ligne {earlier} le précise déjà."],
  "fault.scenario-id": ["an id is 1 to 40 of a-z, 0-9 and -.", "un identifiant compte de 1 à 40 caractères parmi a-z, 0-9 et -."],
  "fault.scenario-taken": ["another scenario has the id “{word}”.", "un autre scénario porte l’identifiant « {word} »."],
  "fault.too-long": [
    "this text is limited to {most, plural, one {# character} other {# characters}}.",
    "ce texte est limité à {most, plural, one {# caractère} other {# caractères}}.",
  ],
  "fault.players": ["a scenario is for 2, 3 or 4 players.", "un scénario se joue à 2, 3 ou 4."],
  "fault.target": ["the target is 1 to 20 points.", "l’objectif va de 1 à 20 points."],
  "fault.colour": ["“{word}” is not the colour of a player here.", "« {word} » n’est pas la couleur d’un joueur de ce scénario."],
  "fault.room-line": ["write it as “room a1: 2b turns 1 face up”.", "écrivez-la comme « salle a1 : 2b tours 1 face visible »."],
  "fault.slot": ["this board has no slot “{word}”.", "ce plateau n’a pas d’emplacement « {word} »."],
  "fault.room-unknown": [
    "the scenario puts the room “{word}” in {slot}, and there is no such room.",
    "le scénario met en {slot} la salle « {word} », qui n’existe pas.",
  ],
  "fault.room-twice": [
    "the room “{word}” already lies in another slot.",
    "la salle « {word} » occupe déjà un autre emplacement.",
  ],
  "fault.room-word": [
    "“{word}” is neither 0 to 3 turns, nor one of face up, face down and shuffled.",
    "« {word} » n’est ni un nombre de tours de 0 à 3, ni face visible, face cachée ou mélangée.",
  ],
  "fault.room-missing": [
    "no line says what lies in {slot}; write “none” to leave it empty.",
    "aucune ligne ne dit ce qui occupe {slot} ; écrivez « aucune » pour le laisser vide.",
  ],
  "fault.line-alone": [
    "no room lies along the starting line of {colour}.",
    "aucune salle ne borde la ligne de départ de {colour}.",
  ],
  "fault.cut-off": ["empty slots cut {slot} off from the rest.", "des emplacements vides coupent {slot} du reste."],
  "fault.kind": ["“{word}” is no character or object.", "« {word} » n’est ni un personnage ni un objet."],
  "fault.kind-twice": [
    "only Ropes and Keys may repeat in an army, not “{word}”.",
    "seules les Cordes et les Clés peuvent se répéter dans une armée, pas « {word} ».",
  ],
  "fault.army-size": [
    "{colour} needs 1 to 8 characters, and at most 6 objects.",
    "il faut à {colour} de 1 à 8 personnages, et 6 objets au plus.",
  ],
  "fault.army-missing": ["{colour} has no army.", "{colour} n’a pas d’armée."],
  "fault.card": ["a card is combat, action or jump, not “{word}”.", "une carte est combat, action ou saut, et non « {word} »."],
  "fault.handicap": [
    "{colour} may give up Combat cards but the +0, Action cards from the 5 down to the 3, and up to 3 Jump cards.",
    "{colour} peut céder ses cartes Combat sauf la +0, ses cartes Action de la 5 jusqu’à la 3, et jusqu’à 3 cartes Saut.",
  ],
  "fault.place-line": [
    "write “place blue thief: 0,2” for a square, or “place blue rope: b1” for a face-down room.",
    "écrivez « placer bleu voleuse : 0,2 » pour une case, ou « placer bleu corde : b1 » pour une salle face cachée.",
  ],
  "fault.not-in-army": ["{colour} has no “{word}” left to place.", "{colour} n’a plus de « {word} » à placer."],
  "fault.square": [
    "{word} is not a square of a face-up room or of a starting line.",
    "{word} n’est pas une case d’une salle face visible ni d’une ligne de départ.",
  ],
  "fault.square-unfit": [
    "a token cannot start on {square}: it would be lost, blocked, on a scroll or already scoring.",
    "un pion ne peut pas commencer en {square} : il y serait perdu, bloqué, sur un parchemin ou déjà en train de marquer.",
  ],
  "fault.square-full": [
    "{square} holds too much: one character with what it can carry, or one object.",
    "{square} est trop chargée : un personnage et ce qu’il peut porter, ou un seul objet.",
  ],
  "fault.not-face-down": [
    "{slot} holds no face-down room, so name a square.",
    "{slot} n’a pas de salle face cachée : indiquez une case.",
  ],
  "fault.room-full": ["{slot} can hide at most 4 tokens.", "{slot} peut cacher au plus 4 pions."],
  "fault.no-hiding-place": [
    "{count, plural, one {# token has} other {# tokens have}} nowhere to go: place more, shrink an army, or turn a room face down.",
    "{count, plural, one {# pion n’a} other {# pions n’ont}} " +
      "nulle part où aller : placez-en davantage, réduisez une armée ou retournez une salle face cachée.",
  ],
  "fault.out-of-reach": [
    "the target is out of reach: {colour} can count on {most, plural, one {# point} other {# points}} at most.",
    "l’objectif est hors d’atteinte : {colour} peut compter sur {most, plural, one {# point} other {# points}} au plus.",
  ],
});
