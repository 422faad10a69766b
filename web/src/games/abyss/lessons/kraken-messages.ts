import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Kraken", "Kraken"],
  $note: ["Three minutes: krakens, nebulis, sentinels and loot.", "Trois minutes : Krakens, Nébulis, Sentinelles et Butin."],
  $recap: [
    "Krakens make recruiting easy, and you pay for it in nebulis: those left in hand at the end bring theirs too. " +
      "Spend your pearls first, so that you can pass nebulis on.",
    "Les Krakens facilitent le recrutement, mais se paient en Nébulis : " +
      "ceux qui restent en main à la fin donnent aussi les leurs. Dépensez vos Perles pour pouvoir refiler vos Nébulis.",
  ],
  kraken: [
    "A kraken is a wild ally: it stands for whichever race you need. " +
      "It is never federated, and using it brings you nebulis, the black pearls.",
    "Le Kraken est un Allié joker : il remplace le Peuple de votre choix. " +
      "Il n’est jamais fédéré, et s’en servir vous vaut des Nébulis, les perles noires.",
  ],
  recruit: [
    "The Watcher is a smuggler, of the new guild. He costs 5 in any 2 races: your Crab 3 and the kraken will do.",
    "Le Guetteur est un Contrebandier, la nouvelle Guilde. Il coûte 5 en 2 Peuples au choix : votre Crabe 3 et le Kraken feront l’affaire.",
  ],
  "recruit.do": ["Tap the Watcher, then “Recruit”.", "Touchez le Guetteur, puis « Recruter »."],
  nebulis: [
    "The kraken and the Watcher each brought a nebulis. " +
      "Each costs 1 point at the end, and whoever has most holds the Kraken figure, which costs 5 more.",
    "Le Kraken et le Guetteur vous ont valu un Nébulis chacun. " +
      "Chacun coûte 1 point à la fin, et qui en a le plus reçoit la figurine Kraken, qui en coûte 5 de plus.",
  ],
  sentinel: [
    "The Watcher also gives you a sentinel. " +
      "It reserves a lord, a council stack or a location for you alone. The Keeper would be your third key.",
    "Le Guetteur vous donne aussi une Sentinelle. " +
      "Elle vous réserve un Seigneur, une pile du Conseil ou un Lieu. La Gardienne serait votre troisième Clé.",
  ],
  "sentinel.do": ["Post it on the Keeper.", "Postez-la sur la Gardienne."],
  buy: [
    "Once you have no pearl left, one nebulis can pay in place of one. Buy this seahorse, and the nebulis goes to Margot!",
    "Quand il ne vous reste aucune Perle, un Nébulis peut en remplacer une. Achetez cet Hippocampe, et le Nébulis ira chez Margot !",
  ],
  "buy.do": ["Tap “Buy”.", "Touchez « Acheter »."],
  figure: [
    "You now have one each, and drawing level is enough to take the figure. The 5-point penalty is Margot’s.",
    "Vous en avez un chacun, et il suffit d’égaler pour hériter de la figurine. Les 5 points de pénalité sont pour Margot.",
  ],
  reserved: [
    "Nobody else could touch the Keeper. Recruit her, and your sentinel comes back, to be posted again on a later turn.",
    "Personne d’autre ne pouvait toucher à la Gardienne. Recrutez-la : votre Sentinelle vous revient, et resservira à un prochain tour.",
  ],
  "reserved.do": ["Tap the Keeper, then “Recruit”.", "Touchez la Gardienne, puis « Recruter »."],
  federate: [
    "Two allies tie for weakest, so you choose. You have no federated squid yet.",
    "Deux Alliés sont les plus faibles à égalité : vous choisissez. Vous n’avez pas encore de Poulpe fédéré.",
  ],
  "federate.do": ["Federate the Squid 1.", "Fédérez le Poulpe 1."],
  sanctuary: [
    "Three keys! The Megalodon is a sanctuary: it is worth the loot that you find in it, and you search as soon as you take it.",
    "Trois Clés ! Le Mégalodon est un Sanctuaire : il vaut le Butin que vous y trouvez, et la fouille commence dès que vous le prenez.",
  ],
  "sanctuary.do": ["Take the Megalodon.", "Prenez le Mégalodon."],
  search: [
    "A 7! You may search on, but if a value comes up twice you lose both cards and the search ends.",
    "Un 7 ! Vous pouvez fouiller encore, mais si une valeur sort deux fois, vous perdez les deux cartes et la fouille s’arrête.",
  ],
  "search.do": ["Push your luck: tap “Search”.", "Tentez votre chance : touchez « Fouiller »."],
  stop: [
    "A 4, which also gives 2 pearls. That makes 11 points, and now two values could spoil it.",
    "Un 4, qui donne aussi 2 Perles. Cela fait 11 points, et deux valeurs peuvent désormais tout gâcher.",
  ],
  "stop.do": ["Tap “Stop”.", "Touchez « Arrêter »."],
  hoard: [
    "The loot stays on the Megalodon, and the search is never taken up again. Its 11 points are yours.",
    "Le Butin reste sur le Mégalodon, et la fouille ne reprendra plus. Ses 11 points sont à vous.",
  ],
});
