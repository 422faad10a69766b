import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  title: ["A deal of {game}", "Une donne de {game}"],
  beat: ["Beat {score}", "Faites mieux que {score}"],
  "to-beat": [
    "{by} scored {score} on this deal of {game}{helped, select, true {, with hints or take-backs} other {}}.",
    "{by} a marqué {score} sur cette donne de {game}{helped, select, true {, avec conseils ou reprises} other {}}.",
  ],
  someone: ["Someone", "Quelqu’un"],
  against: ["Against: {names}", "Face à vous : {names}"],
  play: ["Play this deal", "Jouer cette donne"],
  known: [
    "You get the same shuffle. The table will say that its deal is known, and is never rated.",
    "Vous aurez le même mélange. La table indiquera que sa donne est connue, et ne sera jamais classée.",
  ],
  box: [
    "This deal was played with files from a box. It is the same deal only if yours has the same files.",
    "Cette donne a été jouée avec les fichiers d’une boîte. Elle n’est identique que si la vôtre contient les mêmes.",
  ],
  bare: [
    "A code alone does not say how the table was set up. With other options or players, it deals another game.",
    "Un code seul ne dit pas comment la table était réglée. Avec d’autres options ou d’autres joueurs, la partie sera différente.",
  ],
  damaged: [
    "This link is damaged: its players or options do not exist. Ask for it again.",
    "Ce lien est abîmé : ses joueurs ou ses options n’existent pas. Redemandez-le.",
  ],
  daily: [
    "This is a daily deal. Play it from its own page, so that your attempt counts.",
    "C’est une donne du jour. Jouez-la depuis sa page, pour que votre essai compte.",
  ],
  field: ["The deal’s link or code", "Lien ou code de la donne"],
  open: ["Open", "Ouvrir"],
});
