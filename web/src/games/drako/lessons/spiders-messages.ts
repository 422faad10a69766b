import { dictionary, type Messages } from "../../../kit/i18n/i18n";

export const t = dictionary<Messages>({
  $title: ["Spiders", "Les araignées"],
  $note: [
    "One minute: cover a card, bargain, and get rid of it.",
    "Une minute : recouvrir une carte, négocier, s’en débarrasser.",
  ],
  $recap: [
    "A first spider covers a tribe, or a terrain or portal if you have none. A second one frees you. " +
      "A covered card counts for nothing, even at the end, so a spider can also smother a war.",
    "Une première araignée recouvre une tribu, à défaut un terrain ou un portail. Une seconde vous libère. " +
      "Une carte recouverte ne compte pas, même à la fin : une araignée peut donc aussi étouffer une guerre.",
  ],
  web: [
    "Spiders lurk in the deck. One has covered Margot’s goblin: " +
      "under its web a card counts for nothing and cannot be replaced. That costs her 9 points.",
    "Des araignées rôdent dans la pioche. L’une a recouvert le gobelin de Margot : " +
      "sous la toile, une carte ne compte plus et ne se remplace plus. Elle y perd 9 points.",
  ],
  draw: [
    "It could happen to you: a spider that you draw cannot be discarded.",
    "Cela peut vous arriver : une araignée piochée ne se défausse pas.",
  ],
  "draw.do": ["Tap the deck.", "Touchez la pioche."],
  offer: [
    "A spider! Margot offers to take it, since two spiders chase each other away. " +
      "You would be spared, but she would get her 9 points back.",
    "Une araignée ! Margot propose de la récupérer, car deux araignées se chassent l’une l’autre. " +
      "Vous y échapperiez, mais elle retrouverait ses 9 points.",
  ],
  cover: [
    "Better to refuse. The spider must then cover one of your tribes, so give it the one that earns least: the dwarf costs only 2.",
    "Mieux vaut refuser. L’araignée doit alors recouvrir une de vos tribus : sacrifiez celle qui rapporte le moins. " +
      "Le nain ne coûte que 2 points.",
  ],
  "cover.do": ["Cover the dwarf in D4.", "Recouvrez le nain en D4."],
  "cover.else": [
    "That is allowed, but it costs more: the elf is worth 4, the human 5, and Margot’s offer hands her 9.",
    "C’est permis, mais plus cher : l’elfe vaut 4 points, l’humain 5, et l’offre de Margot lui en rend 9.",
  ],
  second: [
    "Margot drew a second spider after all, and discarded both. That leaves one on top of the discard, and you may take it on purpose.",
    "Margot a fini par piocher une seconde araignée, et a défaussé les deux. " +
      "Il en reste donc une sur la défausse, que vous pouvez prendre exprès.",
  ],
  "second.do": ["Tap the spider on the discard.", "Touchez l’araignée de la défausse."],
  free: [
    "Both spiders are gone and your dwarf scores again. It took your whole turn, so weigh it against what else you could do.",
    "Les deux araignées s’en vont et votre nain compte de nouveau. " +
      "Cela vous a pris tout un tour : à comparer avec ce que vous auriez pu faire d’autre.",
  ],
});
