import { dictionary } from "../../../kit/i18n/i18n";

/** The coach's reasons, by the kinds of factors.go. */
export const t = dictionary({
  "amount.location-points": [
    "{n, plural, one {# point} other {# points}} from locations",
    "{n, plural, one {# point} other {# points}} de Lieux",
  ],
  "amount.federated-points": [
    "{n, plural, one {# point} other {# points}} from federated allies",
    "{n, plural, one {# point} other {# points}} d’Alliés fédérés",
  ],
  "amount.keys": ["{n, plural, one {# key} other {# keys}}", "{n, plural, one {# Clé} other {# Clés}}"],
  "amount.locations": ["{n, plural, one {# location} other {# locations}}", "{n, plural, one {# Lieu} other {# Lieux}}"],
  "amount.pearls": ["{n, plural, one {# pearl} other {# pearls}}", "{n, plural, one {# Perle} other {# Perles}}"],
  "amount.hand-size": [
    "{n, plural, one {# ally} other {# allies}} in hand",
    "{n, plural, one {# Allié} other {# Alliés}} en main",
  ],
  "amount.hand-value": ["a hand worth {n}", "une main de valeur {n}"],
  "amount.monster-tokens": [
    "{n, plural, one {# monster token} other {# monster tokens}}",
    "{n, plural, one {# pion Monstre} other {# pions Monstre}}",
  ],
  "amount.nebulis": ["{n} nebulis", "{n} Nébulis"],
  "amount.wounds": ["{n, plural, one {# wound} other {# wounds}}", "{n, plural, one {# Blessure} other {# Blessures}}"],
  card: [
    "{fate, select, kept {Keeps} other {Gains}} {card}{points, plural, =0 {} one {, worth # point} other {, worth # points}}.",
    "{fate, select, kept {Garde} other {Obtient}} {card}{points, plural, =0 {} one { (# point)} other { (# points)}}.",
  ],
  kraken: [
    "{fate, select, gained {Gets} kept {Keeps} lost {Gets rid of} other {Avoids}} the Kraken figure.",
    "{fate, select, gained {Reçoit} kept {Garde} lost {Se débarrasse de} other {Évite}} la figurine Kraken.",
  ],
  scourge: [
    "{fate, select, gained {Takes} kept {Keeps} lost {Loses} other {Goes without}} the Scourge.",
    "{fate, select, gained {Prend} kept {Garde} lost {Perd} other {Reste sans}} le Fléau d’Abyss.",
  ],
});
