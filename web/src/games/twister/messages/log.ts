import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "rooms-dealt": ["The rooms are shuffled face down.", "Les salles sont mélangées, face cachée."],
  "pair-picked": ["{name} names a pair of rooms.", "{name} désigne une paire de salles."],
  "token-hidden": ["{name} hides a token in {room}.", "{name} cache un pion en {room}."],
  "starters-shown": ["{name} starts with {tokens}.", "{name} commence avec {tokens}."],
  "card-played": ["{name} plays the Action card of {n}.", "{name} joue la carte Action {n}."],
  "room-revealed": [
    "{who} reveals {room}{n, plural, =0 {} other {: {tokens}}}.",
    "{who} révèle {room}{n, plural, =0 {} other { : {tokens}}}.",
  ],
  "room-turned": [
    "{who} turns {room} {clockwise, select, true {clockwise} other {anticlockwise}}.",
    "{who} fait pivoter {room} dans le sens {clockwise, select, true {horaire} other {antihoraire}}.",
  ],
  "rooms-swapped": ["{who} makes {room} and {other} change places.", "{who} échange {room} et {other}."],
  "room-looked-at": ["{who} looks at {room}, and sets how it will lie.", "{who} regarde {room} et choisit son orientation."],
  "barrier-changed": [
    "{who} {barrier, select, open {opens a portcullis} closed {closes a portcullis} broken {breaks a portcullis} other {breaks a wall}}.",
    "{who} {barrier, select, open {ouvre une herse} closed {ferme une herse} broken {brise une herse} other {brise un mur}}.",
  ],
  took: ["{who} picks up {took}.", "{who} prend {took}."],
  left: ["{who} leaves {left}.", "{who} laisse {left}."],
  swapped: ["{who} leaves {left} for {took}.", "{who} laisse {left} pour {took}."],
  "token-placed": ["{name} puts {token} {square}.", "{name} place {token} {square}."],
  moved: [
    "{who} {verb, select, jump {jumps} vault {vaults} cross_wall {crosses a wall} " +
      "teleport {teleports} boots {flies} other {moves}} {square}.",
    "{who} {verb, select, jump {saute} vault {bondit} cross_wall {traverse un mur et arrive} " +
      "teleport {se téléporte} boots {vole et se pose} other {va}} {square}.",
  ],
  coordinates: ["{x},{y}", "{x} ;\u00a0{y}"],
  to: ["to {room}", "en {room}"],
  in: ["in {room}", "en {room}"],
  line: ["to a starting line", "sur une ligne de départ"],
  pushed: ["{who} pushes {token} back.", "{who} repousse {token}."],
  "object-moved": [
    "{who} {verb, select, steal {steals} search {finds} levitate {levitates} reconstruct {gets back} other {takes}} {token}.",
    "{who} {verb, select, steal {dérobe} search {trouve} levitate {fait voler} reconstruct {récupère} other {prend}} {token}.",
  ],
  "object-used": ["{who} uses {token}.", "{who} utilise {token}."],
  "object-lost": ["{token} is lost ({terrain}).", "{token} disparaît ({terrain})."],
  "bridge-broke": ["The bridge breaks.", "Le pont cède."],
  conjured: ["{who} conjures an illusion: {terrain}.", "{who} crée une illusion : {terrain}."],
  withdrew: ["{who} takes back an illusion: {terrain}.", "{who} reprend une illusion : {terrain}."],
  vanished: ["An illusion of {name} vanishes: {terrain}.", "Une illusion de {name} se dissipe : {terrain}."],
  hastened: [
    "{who} gains {n, plural, one {# action} other {# actions}}.",
    "{who} gagne {n, plural, one {# action} other {# actions}}.",
  ],
  charmed: ["{who} charms {token}.", "{who} charme {token}."],
  summoned: ["{who} summons {token}.", "{who} invoque {token}."],
  "stood-up": [
    "{who} {verb, select, heal {heals {token}} drink {drinks at the fountain, and stands up} other {regenerates}}.",
    "{who} {verb, select, heal {soigne {token}} drink {boit à la fontaine et se relève} other {se régénère}}.",
  ],
  fired: ["{who} burns {token}.", "{who} brûle {token}."],
  attacked: ["{who} attacks {token}.", "{who} attaque {token}."],
  "join-answered": [
    "{who} {joins, select, true {joins the combat} other {stays out of it}}.",
    "{who} {joins, select, true {se joint au combat} other {reste à l’écart}}.",
  ],
  confused: ["The card of {name} will be drawn at random.", "La carte de {name} sera tirée au hasard."],
  "card-chosen": ["{name} has chosen a Combat card.", "{name} a choisi sa carte Combat."],
  "card-shown": ["{name} must show the card first: +{n}.", "{name} doit montrer sa carte d’abord : +{n}."],
  "combat-resolved": [
    "Attack {attack}, defence {defence}: {name} wins.",
    "Attaque {attack}, défense {defence} : {name} l’emporte.",
  ],
  "combat-tied": ["Attack {attack}, defence {defence}: a tie.", "Attaque {attack}, défense {defence} : égalité."],
  "character-wounded": ["{who} is wounded.", "{who} subit une blessure."],
  "character-died": [
    "{who} dies{cause}: {n, plural, one {# point} other {# points}} for {scorers}.",
    "{who} meurt{cause} : {n, plural, one {# point} other {# points}} pour {scorers}.",
  ],
  "character-escaped": [
    "{who} escapes{laden, select, true { with {load}} other {}}: {n, plural, one {# point} other {# points}} for {name}.",
    "{who} sort{laden, select, true { avec {load}} other {}} : {n, plural, one {# point} other {# points}} pour {name}.",
  ],
  "pentacle-changed": [
    "{name} {gains, select, true {holds} other {loses}} the pentacle’s point.",
    "{name} {gains, select, true {tient} other {perd}} le point du pentacle.",
  ],
  "last-turn": ["The target is reached: this turn is the last.", "L’objectif est atteint : ce tour est le dernier."],
  "game-ended": [
    "{ending, select, stalemate {Nothing has happened for too long: the game ends.} " +
      "deserted {The labyrinth is empty: the game ends.} other {The game is over.}}",
    "{ending, select, stalemate {Plus rien ne se passe : la partie s’arrête.} " +
      "deserted {Le labyrinthe est vide : la partie s’arrête.} other {La partie est terminée.}}",
  ],
});
