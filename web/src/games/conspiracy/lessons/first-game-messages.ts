import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Your first game", "Votre première partie"],
  $note: ["Five minutes: lords, keys, pearls and the final score.", "Cinq minutes : seigneurs, clés, perles et décompte final."],
  $recap: [
    "Aim for one strong lord in each colour, one large coalition and pairs of keys, and mind what you leave on the piles. " +
      "A real game starts with empty chambers, and the light bulb gives a hint against bots.",
    "Visez un seigneur fort par couleur, une grande coalition et des paires de clés, et surveillez ce que vous " +
      "laissez aux défausses. Une vraie partie commence chambres vides ; contre les robots, l’ampoule vous conseille.",
  ],
  goal: [
    "Welcome! We join a game against Margot half way. " +
      "Each of you fills a chamber of 15 lords, row by row, and the most influence points wins. This one is yours.",
    "Bienvenue ! Nous prenons en route une partie contre Margot. " +
      "Chacun remplit sa chambre de 15 seigneurs, rangée par rangée, et le plus influent l’emporte. Voici la vôtre.",
  ],
  lords: [
    "Only your best lord of each colour scores its value. Your blue 4, yellow 3, green 6 and red 4 make 17 points.",
    "Seul votre meilleur seigneur de chaque couleur marque sa valeur. " +
      "Votre 4 bleu, votre 3 jaune, votre 6 vert et votre 4 rouge font 17 points.",
  ],
  coalition: [
    "Lords of one colour that touch form a coalition, and your largest scores 3 points a lord. These three blues make 9.",
    "Des seigneurs de même couleur qui se touchent forment une coalition, et votre plus grande vaut 3 points par seigneur. " +
      "Ces trois bleus en font 9.",
  ],
  draw: [
    "On your turn, either draw 1 to 3 lords and keep just one, or take a whole pile. Drawing 3 gives you the most choice.",
    "À votre tour, piochez 1 à 3 seigneurs pour n’en garder qu’un, ou prenez toute une défausse. En piocher 3 laisse le plus de choix.",
  ],
  "draw.do": ["Tap “Draw 3”.", "Touchez « Piocher 3 »."],
  keep: [
    "The badge on each card says what it would bring. The blue 6 beats your blue 4 and joins your coalition: 5 points.",
    "La pastille de chaque carte annonce ce qu’elle rapporte. Le 6 bleu dépasse votre 4 bleu et rejoint votre coalition : 5 points.",
  ],
  "keep.do": ["Keep the blue 6.", "Gardez le 6 bleu."],
  "keep.else": [
    "You could, but that green would score nothing now: you already have the green 6.",
    "C’est permis, mais ce vert ne rapporterait rien pour l’instant : vous avez déjà le 6 vert.",
  ],
  piles: [
    "The lords you turn down go to the pile of their colour, for anyone to take. A 6 adds the top of the deck too. Now Margot plays.",
    "Les seigneurs refusés vont à la défausse de leur couleur, à la portée de tous. " +
      "Un 6 y envoie aussi le dessus de la pioche. À Margot de jouer.",
  ],
  pile: [
    "Margot left two blues, just your colour. Whoever takes a pile places every lord in it.",
    "Margot a laissé deux bleus, justement votre couleur. Qui prend une défausse en place tous les seigneurs.",
  ],
  "pile.do": ["Take the blue pile.", "Prenez la défausse bleue."],
  key: [
    "You choose their order. Each 1 has a silver key and each 2 a gold one. " +
      "Two keys of one metal earn a location, and you already have a silver one.",
    "Vous choisissez leur ordre. Chaque 1 porte une clé d’argent, chaque 2 une clé d’or. " +
      "Deux clés du même métal donnent un lieu, et vous en avez déjà une d’argent.",
  ],
  "key.do": ["Place the blue 1.", "Placez le 1 bleu."],
  "key.else": [
    "Either order works here. Let’s begin with the key, to see what it does.",
    "Ici, les deux ordres se valent. Commençons par la clé, pour voir son effet.",
  ],
  location: [
    "Take a location on display, or draw up to 3 and keep one. This throne scores your best blue lord again: 6 points.",
    "Prenez un lieu visible, ou piochez-en jusqu’à 3 pour en garder un. Ce trône recompte votre meilleur seigneur bleu : 6 points.",
  ],
  "location.do": ["Take the Politician Throne.", "Prenez le Trône des Politiciens."],
  pearls: [
    "A 3 brings 2 pearls and a 4 brings 1. With 8 to Margot’s 7 you become Pearl Master, worth 5 points. " +
      "She need only catch up to take it back.",
    "Un 3 apporte 2 perles, un 4 en apporte 1. Avec 8 contre 7, vous devenez Maître des Perles : 5 points. " +
      "Il suffit à Margot de vous égaler pour reprendre le pion.",
  ],
  "draw-again": [
    "Margot took the greens that you had left: the price of drawing 3! Nothing on the piles helps you much now.",
    "Margot a ramassé les verts que vous aviez laissés : c’est le risque d’en piocher 3 ! Rien de bien utile dans les défausses.",
  ],
  "draw-again.do": ["Tap “Draw 3”.", "Touchez « Piocher 3 »."],
  zero: [
    "A 0 is worth nothing, but lets you swap two lords that have no key. And your blue 4 is stranded in the top corner…",
    "Un 0 ne vaut rien, mais permet d’échanger deux seigneurs sans clé. Or votre 4 bleu est isolé, tout en haut à gauche…",
  ],
  "zero.do": ["Keep the purple 0.", "Gardez le 0 violet."],
  swap: [
    "Bring the blue 4 down in place of the purple 0. Your coalition grows to 7 lords: 21 points.",
    "Descendez le 4 bleu à la place du 0 violet. Votre coalition passe à 7 seigneurs : 21 points.",
  ],
  "swap.do": ["Tap the blue 4, then the purple 0.", "Touchez le 4 bleu, puis le 0 violet."],
  "last-turn": [
    "Margot has placed her fifteenth lord, so everyone else gets one last turn. An unfinished chamber costs nothing.",
    "Margot a posé son quinzième seigneur : tous les autres jouent un dernier tour. Une chambre incomplète ne coûte rien.",
  ],
  "last-turn.do": ["Tap “Draw 3”.", "Touchez « Piocher 3 »."],
  "last-lord": [
    "You are level at 51. The blue would add 3 to your coalition, but your best purple is a 0, so the purple 4 adds 4.",
    "51 partout ! Le bleu ajouterait 3 à votre coalition, mais votre meilleur violet est un 0 : le 4 violet rapporte donc 4.",
  ],
  "last-lord.do": ["Keep the purple 4.", "Gardez le 4 violet."],
});
