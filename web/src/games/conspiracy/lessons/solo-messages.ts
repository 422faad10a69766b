import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Solo", "En solo"],
  $note: [
    "Two minutes: the legendary opponents and the Replay token.",
    "Deux minutes : les adversaires de légende et le pion Rejouer.",
  ],
  $recap: [
    "Read the opponent’s conditions before you discard. When piles tie, you choose for it. " +
      "Each of the other four opponents has an end bonus, and a tied score goes to you only if you are Pearl Master.",
    "Lisez les conditions de l’adversaire avant de défausser. Entre défausses à égalité, vous choisissez pour lui. Les " +
      "quatre autres adversaires ont chacun un bonus final, " +
      "et à égalité de points vous ne gagnez qu’en étant Maître des Perles.",
  ],
  opponent: [
    "Alone, you face one of five legendary opponents: here, the Farmer. It fills a chamber as you do, but it only ever takes piles.",
    "En solo, vous affrontez l’un des cinq adversaires de légende : ici, le Cultivateur. " +
      "Il remplit sa chambre comme vous, mais ne prend que des défausses.",
  ],
  conditions: [
    "It tries its conditions in order: a pile of several lords, else one with a key, else one that enlarges a coalition. " +
      "So you can see it coming.",
    "Il suit ses conditions dans l’ordre : une défausse de plusieurs seigneurs, " +
      "sinon une avec une clé, sinon une qui agrandit une coalition. Il est donc prévisible.",
  ],
  draw: [
    "You have a weapon of your own: each new group of 3 lords of one colour earns the Replay token. You have two reds side by side.",
    "Vous avez un atout : chaque nouveau groupe de 3 seigneurs d’une couleur donne le pion Rejouer. " +
      "Vous avez déjà deux rouges côte à côte.",
  ],
  "draw.do": ["Tap “Draw 3”.", "Touchez « Piocher 3 »."],
  zone: [
    "There is your third red. The arrow on its badge shows that it earns the token.",
    "Voilà votre troisième rouge. La flèche de sa pastille annonce le pion Rejouer.",
  ],
  "zone.do": ["Keep the red 4.", "Gardez le 4 rouge."],
  replay: [
    "The token buys one extra turn, now or later. You cannot hold two, so spend it before you make another group.",
    "Le pion offre un tour de plus, tout de suite ou plus tard. Il ne se cumule pas : dépensez-le avant de former un autre groupe.",
  ],
  "replay.do": ["Tap the Replay token.", "Touchez le pion Rejouer."],
  extra: [
    "Your turn again. Whatever you discard may feed the Farmer, so drawing fewer is often wiser.",
    "C’est encore à vous. Tout ce que vous défaussez peut nourrir le Cultivateur : piocher moins est souvent plus sage.",
  ],
  "extra.do": ["Tap “Draw 2”.", "Touchez « Piocher 2 »."],
  feed: [
    "The yellow 4 scores most, but it leaves two greens on one pile. Watch what the Farmer makes of that.",
    "Le 4 jaune rapporte le plus, mais il laisse deux verts dans la même défausse. Voyez ce qu’en fait le Cultivateur.",
  ],
  "feed.do": ["Keep the yellow 4.", "Gardez le 4 jaune."],
  order: [
    "Several lords: its first condition lights up, and it takes the greens. " +
      "Whenever it has a choice, such as their order, you decide, and you may be unkind.",
    "Plusieurs seigneurs : sa première condition s’allume, il prend les verts. " +
      "Dès qu’il a un choix à faire, comme leur ordre, c’est vous qui tranchez, sans pitié.",
  ],
  "order.do": ["Place the green 3 first.", "Placez d’abord le 3 vert."],
  "order.else": [
    "That works too: “Place them all” even finds the order that helps it least. This once, choose by hand.",
    "Cela marche aussi : « Tout placer » trouve même l’ordre qui l’aide le moins. Pour cette fois, choisissez vous-même.",
  ],
  starve: [
    "Now take the last pile. With nothing to take, the Farmer must turn up lords one by one, until a pile meets a condition.",
    "Prenez maintenant la dernière défausse. Faute de mieux, le Cultivateur révélera des seigneurs un à un, jusqu’à remplir une condition.",
  ],
  "starve.do": ["Take the blue pile.", "Prenez la défausse bleue."],
  deck: [
    "It found a key, and with it a location. Its locations stay face down and score a flat 5 points each.",
    "Il a trouvé une clé, et avec elle un lieu. Ses lieux restent face cachée et valent toujours 5 points.",
  ],
});
