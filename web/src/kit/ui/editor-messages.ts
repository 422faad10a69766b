import { dictionary } from "../i18n/i18n";

export const t = dictionary({
  save: ["Save", "Enregistrer"],
  cancel: ["Cancel", "Annuler"],
  discard: ["Discard them", "Les abandonner"],
  "discard.title": ["Unsaved changes", "Modifications non enregistrées"],
  "discard.warning": ["What you changed here will be lost.", "Ce que vous avez modifié ici sera perdu."],
  undo: ["Undo the last change", "Défaire la dernière modification"],
  remove: ["Remove", "Retirer"],
  "remove.warning": [
    "It will be taken out of your box. Games already begun keep their copy.",
    "Cet élément sera retiré de votre boîte. Les parties commencées gardent leur copie.",
  ],
});
