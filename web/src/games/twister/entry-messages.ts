import { dictionary } from "../../kit/i18n";

const houseRooms = [
  "Its rooms are our house designs, not the printed ones.",
  "Ses salles sont nos créations maison, et non celles de la boîte.",
] as const;

export const t = dictionary({
  tagline: [
    "Fight your way out of a labyrinth whose rooms turn. 2 to 4 players, about an hour.",
    "Frayez-vous un chemin hors d’un labyrinthe dont les salles pivotent. De 2 à 4 joueurs, environ une heure.",
  ],
  credit: [
    "Dungeon Twister is a game by Christophe Boelinger, published by Asmodée.",
    "Dungeon Twister est un jeu de Christophe Boelinger, édité par Asmodée.",
  ],
  "preset.base": ["Dungeon Twister, base box", "Dungeon Twister, boîte de base"],
  "preset.base.note": ["Quick set-up, against a bot", "Mise en place rapide, contre un robot"],
  "preset.dragons": ["Paladins & Dragons", "Paladins & Dragons"],
  "preset.dragons.note": ["In our house rooms, against a bot", "Dans nos salles maison, contre un robot"],
  "preset.friend": ["Invite a friend to Dungeon Twister", "Inviter un ami à Dungeon Twister"],
  "preset.friend.note": ["The base box; send them a link", "La boîte de base ; envoyez-lui un lien"],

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
    "With free armies, the players pick them.",
    "Avec des armées libres, les joueurs les choisissent.",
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
  "option.target.auto": ["Usual", "Habituel"],
  "option.target.auto.note": ["5 with two players, 6 with three or four.", "5 à deux joueurs, 6 à trois ou quatre."],

  content: ["Your own rooms", "Vos propres salles"],
  "content.note": [
    "Optional: your real tiles, typed over the sample file, up to 64 KB. Their set then appears under Rooms.",
    "Facultatif : vos vraies tuiles, saisies sur le modèle, 64 ko au plus. Leur série apparaît alors sous Salles.",
  ],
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
    "a pentacle is exactly four P squares, each open to another.",
    "un pentacle compte exactement quatre cases P, chacune ouverte sur une autre.",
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
});
