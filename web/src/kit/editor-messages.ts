import { dictionary } from "./i18n";

export const t = dictionary({
  save: ["Save", "Enregistrer"],
  cancel: ["Cancel", "Annuler"],
  undo: ["Undo the last change", "Défaire la dernière modification"],
  remove: ["Remove", "Retirer"],
  "remove.warning": [
    "It will be taken out of your box. Games already begun keep their copy.",
    "Cet élément sera retiré de votre boîte. Les parties commencées gardent leur copie.",
  ],
  less: ["{what}: less", "{what} : moins"],
  more: ["{what}: more", "{what} : plus"],
});
