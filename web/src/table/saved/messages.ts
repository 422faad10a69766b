import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  name: ["Name", "Nom"],
  save: ["Save", "Enregistrer"],
  replace: ["Replace", "Remplacer"],
  "replace.note": ["You already have one of that name.", "Ce nom est déjà pris."],
  "lineup.save": ["Save this one in My box as", "Enregistrer dans Ma boîte sous le nom"],
  "lineup.saved": ["“{name}” is in My box.", "« {name} » est dans Ma boîte."],
  "lineup.incomplete": [
    "To save one, finish choosing it on the board, and come back here before you confirm.",
    "Pour en enregistrer, terminez votre choix sur le plateau, puis revenez ici avant de valider.",
  ],
  "lineup.unfit": ["Not possible in this game.", "Impossible dans cette partie."],
});
