import { dictionary } from "../../../kit/i18n/i18n";

/** The coach's reasons, by the kinds of factors.go. */
export const t = dictionary({
  "amount.coalition": [
    "{n, plural, one {# lord} other {# lords}} in the largest coalition",
    "{n, plural, one {# seigneur} other {# seigneurs}} dans la plus grande coalition",
  ],
  "amount.lord-points": [
    "{n, plural, one {# point} other {# points}} from the best lord of each guild",
    "{n, plural, one {# point} other {# points}} pour les meilleurs seigneurs des guildes",
  ],
  "amount.location-points": [
    "{n, plural, one {# point} other {# points}} from locations",
    "{n, plural, one {# point} other {# points}} de lieux",
  ],
  "amount.locations": ["{n, plural, one {# location} other {# locations}}", "{n, plural, one {# lieu} other {# lieux}}"],
  "amount.open-keys": [
    "{n, plural, one {# open key} other {# open keys}}",
    "{n, plural, one {# clé libre} other {# clés libres}}",
  ],
  "amount.pearls": ["{n, plural, one {# pearl} other {# pearls}}", "{n, plural, one {# perle} other {# perles}}"],
  "amount.lords": [
    "{n, plural, one {# lord} other {# lords}} in the chamber",
    "{n, plural, one {# seigneur} other {# seigneurs}} dans la chambre",
  ],
  "pearl-master": [
    "{fate, select, gained {Takes} kept {Keeps} lost {Loses} other {Goes without}} the Pearl Master.",
    "{fate, select, gained {Prend le} kept {Garde le} lost {Perd le} other {Reste sans le}} Maître des Perles.",
  ],
  replay: [
    "{fate, select, gained {Earns} kept {Keeps} lost {Spends} other {Ends without}} the Replay token.",
    "{fate, select, gained {Gagne} kept {Garde} lost {Dépense} other {Finit sans}} le pion Rejouer.",
  ],
  "opponent-points": [
    "Leaves the opponent at {good, select, true {only } other {}}{n, plural, one {# point} other {# points}}.",
    "Laisse l’adversaire à {good, select, true {seulement } other {}}{n, plural, one {# point} other {# points}}.",
  ],
  "largest-pile": [
    "Leaves {n, plural, =0 {no pile} other {{good, select, true {no pile of more than} other {a pile of}} " +
      "{n, plural, one {# lord} other {# lords}}}} on the table.",
    "{n, plural, =0 {Ne laisse aucune défausse} other {{good, select, true {Ne laisse aucune défausse de plus de} " +
      "other {Laisse une défausse de}} {n, plural, one {# seigneur} other {# seigneurs}}}} sur la table.",
  ],
});
