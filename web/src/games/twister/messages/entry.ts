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
  "option.rooms.elements": ["Elemental halls", "Salles élémentaires"],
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
});
