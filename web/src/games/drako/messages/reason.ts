import { dictionary } from "../../../kit/i18n/i18n";

/** The coach's reasons, by the kinds of factors.go. */
export const t = dictionary({
  "amount.harmony": [
    "{n, plural, one {# harmony point} other {# harmony points}}",
    "{n, plural, one {# point d’harmonie} other {# points d’harmonie}}",
  ],
  "amount.wars": ["{n, plural, one {# war} other {# wars}}", "{n, plural, one {# guerre} other {# guerres}}"],
  "amount.tamed-dragons": [
    "{n, plural, one {# tamed dragon} other {# tamed dragons}}",
    "{n, plural, one {# dragon domestiqué} other {# dragons domestiqués}}",
  ],
  "amount.wild-dragons": [
    "{n, plural, one {# wild dragon} other {# wild dragons}}",
    "{n, plural, one {# dragon sauvage} other {# dragons sauvages}}",
  ],
  spider: [
    "{fate, select, gained {Brings a spider into} kept {Leaves a spider in} lost {Gets the spider out of} " +
      "other {Keeps spiders out of}} the kingdom.",
    "{fate, select, gained {Fait entrer une araignée dans le} kept {Laisse une araignée dans le} lost {Chasse l’araignée du} " +
      "other {Ne laisse entrer aucune araignée dans le}} royaume.",
  ],
  "legend-held": ["Claims the legend {legend}.", "Prend la légende {legend}."],
  "legend-met": [
    "{fate, select, kept {Still meets} other {Meets}} the condition of the legend {legend}.",
    "{fate, select, kept {Remplit toujours} other {Remplit}} la condition de la légende {legend}.",
  ],
  discard: [
    "Leaves the next player {n, plural, =0 {no point} other {{good, select, true {only } other {}}" +
      "{n, plural, one {# point} other {# points}}}} to take from the discard.",
    "{n, plural, =0 {Ne laisse aucun point} other {Laisse {good, select, true {seulement } other {}}" +
      "{n, plural, one {# point} other {# points}}}} à prendre dans la défausse au joueur suivant.",
  ],
});
