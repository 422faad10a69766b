// What can be wrong in an owner’s file, under the server’s name for each fault.
import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "fault.header": [
    "this is neither a comment nor a header such as “room id=5a pair=5 turn=cw set=mine standing=U”.",
    "ce n’est ni un commentaire ni un en-tête tel que « room id=5a pair=5 turn=cw set=perso standing=U ».",
  ],
  "fault.shape": [
    "a drawing has 11 lines of up to 21 characters, with + at every corner.",
    "un dessin a 11 lignes de 21 caractères au plus, avec un + à chaque coin.",
  ],
  "fault.symbol": [
    "a symbol is unknown or out of place: compare it with the sample.",
    "un symbole est inconnu ou mal placé : comparez avec le modèle.",
  ],
  "fault.border-portcullis": ["a portcullis cannot lie on the border.", "une herse ne peut pas être sur le bord."],
  "fault.gear": ["this room needs exactly one gear (@).", "cette salle doit avoir exactement une case Rotation (@)."],
  "fault.sealed": ["this room is walled all round: open a way in.", "cette salle est murée de tous côtés : ouvrez un passage."],
  "fault.floor": ["this room needs six squares of floor or gear.", "cette salle doit avoir six cases de sol ou de Rotation."],
  "fault.bridge": ["a wall closes an end of the bridge: remove it.", "un mur ferme une extrémité du pont : retirez-le."],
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
  "fault.empty": ["the file holds no room: start from the sample.", "le fichier ne contient aucune salle : partez du modèle."],
  "fault.duplicate": [
    "this id or pair number is already taken: choose another.",
    "cet identifiant ou ce numéro de paire est déjà pris : choisissez-en un autre.",
  ],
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
    "the scenario “{scenario}” uses the room “{word}” in {slot}, so the box must hold that room. Otherwise change " +
      "or remove the scenario.",
    "le scénario « {scenario} » utilise la salle « {word} » en {slot} : la boîte doit donc la contenir. Sinon, " +
      "modifiez ou retirez ce scénario.",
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
