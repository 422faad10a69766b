import { dictionary } from "../../kit/i18n";

export const t = dictionary({
  turn: ["On your turn", "À votre tour"],
  "point.recruit": [
    "Draw 1, 2 or 3 lords and keep one, the others going to their guild’s pile; or take one whole pile. Lords fill your pyramid row by row.",
    "Piochez 1, 2 ou 3 seigneurs et gardez-en un, les autres allant dans la défausse de leur guilde ; ou prenez toute une défausse. Les seigneurs remplissent votre pyramide rangée par rangée.",
  ],
  "point.effects": [
    "A 0 lets you swap two lords that have no key. A 1 bears a silver key and a 2 a gold one. A 3 gives two pearls and a 4 gives one. A 6 turns up the next lord of the deck.",
    "Un 0 permet d’échanger deux seigneurs sans clé. Un 1 porte une clé d’argent, un 2 une clé d’or. Un 3 rapporte deux perles, un 4 en rapporte une. Un 6 révèle le premier seigneur de la pioche.",
  ],
  "point.keys": [
    "Two open keys of one metal earn a location, which spends all your open keys. Take one from the display, or draw up to three and keep one.",
    "Deux clés libres du même métal vous valent un lieu, qui utilise toutes vos clés libres. Prenez un lieu visible, ou piochez-en jusqu’à trois pour en garder un.",
  ],
  end: ["The end", "Fin de partie"],
  "point.last-round": [
    "Once someone has placed 15 lords, everyone else plays one more turn.",
    "Dès que quelqu’un a placé 15 seigneurs, chacun des autres joue un dernier tour.",
  ],
  "point.score": [
    "Score your best lord of each guild, your locations, 3 for each lord in your largest group of one guild, and 5 if you are Pearl Master. Pearls break a tie.",
    "Comptez votre meilleur seigneur de chaque guilde, vos lieux, 3 par seigneur de votre plus grande coalition, et 5 si vous êtes Maître des Perles. Les perles départagent.",
  ],
  solo: ["Solo", "En solo"],
  "point.opponent": [
    "The legendary opponent takes the pile that meets its earliest condition, turning lords up until one does. You break its ties and order its lords. Its locations are worth 5 each. You win a tie only as Pearl Master.",
    "L’adversaire de légende prend la défausse qui remplit sa première condition possible, en révélant des seigneurs s’il le faut. Vous tranchez ses égalités et choisissez l’ordre de ses seigneurs. Ses lieux valent 5 chacun. À égalité, vous ne gagnez que si vous êtes Maître des Perles.",
  ],
  "point.replay": [
    "Each new group of three lords of one guild earns you the Replay token. Tap it at any moment of your turn to play another.",
    "Chaque nouveau groupe de trois seigneurs d’une même guilde vous donne le pion Rejouer. Touchez-le à tout moment de votre tour pour en jouer un autre.",
  ],
  house: ["Our house rulings, not the publisher’s", "Nos règles maison, qui ne sont pas celles de l’éditeur"],
  "point.names": [
    "The printed cards bear no names: those of the locations and the opponents are ours.",
    "Les cartes imprimées ne portent pas de nom : ceux des lieux et des adversaires sont les nôtres.",
  ],
  "point.tie": [
    "Players tied on points and on pearls share the win.",
    "À égalité de points et de perles, la victoire est partagée.",
  ],
  "point.search": [
    "Only the searcher sees the location deck during a search.",
    "Seul le joueur qui fouille la pioche des lieux la voit.",
  ],
  "point.zone": [
    "A group made by a swap earns the Replay token too.",
    "Un groupe formé par un échange donne aussi le pion Rejouer.",
  ],
  "point.extra": [
    "An extra turn comes after the present one, and is lost if your chamber is full by then.",
    "Un tour supplémentaire se joue après le tour en cours ; il est perdu si votre chambre est pleine entre-temps.",
  ],
  "point.coalition": [
    "For its Coalition condition, the opponent considers every lord of a pile that would fit.",
    "Pour sa condition Coalition, l’adversaire considère tous les seigneurs d’une défausse qu’il peut placer.",
  ],
  "point.face-down": [
    "The opponent’s locations stay face down until the end, and give it no pearls and no power.",
    "Les lieux de l’adversaire restent cachés jusqu’à la fin, et ne lui donnent ni perles ni pouvoir.",
  ],
  "point.force": [
    "Your forced draws bind the opponent. Of two lords it keeps the one that its conditions prefer; you break a tie.",
    "Vos pioches forcées s’imposent à l’adversaire. De deux seigneurs, il garde celui que préfèrent ses conditions ; vous tranchez l’égalité.",
  ],
  "point.ending": [
    "If you fill your chamber first, the opponent plays one last turn.",
    "Si vous finissez le premier, l’adversaire joue un dernier tour.",
  ],

  running: ["Show the running score", "Afficher le score en cours de partie"],
  "running.note": [
    "Otherwise totals stay hidden on this device until the end.",
    "Sinon, les totaux restent cachés sur cet appareil jusqu’à la fin.",
  ],
  offer: ["Solo: offer Replay at the end of every turn", "Solo : proposer de rejouer à la fin de chaque tour"],
  "offer.note": [
    "Otherwise the game stops for it only when you have just earned it, and on your last turn.",
    "Sinon, le jeu ne s’y arrête que lorsque vous venez de gagner le pion, et à votre dernier tour.",
  ],
});
