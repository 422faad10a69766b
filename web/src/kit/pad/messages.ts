import { dictionary } from "../i18n/i18n";

export const t = dictionary({
  search: ["Search", "Rechercher"],
  "search.none": ["Nothing matches “{query}”.", "Rien ne correspond à « {query} »."],
  less: ["{what}: one less", "{what} : un de moins"],
  more: ["{what}: one more", "{what} : un de plus"],
  range: ["Enter a whole number from {least} to {most}.", "Saisissez un nombre entier de {least} à {most}."],
  choose: ["Choose…", "Choisir…"],
  "choose.what": ["Choose: {what}", "Choisir : {what}"],
  done: ["Done", "Terminé"],
  remove: ["Remove {what}", "Retirer : {what}"],
  taken: ["Another player has it.", "Un autre joueur l’a déjà."],
  house: ["ours", "maison"],
  none: ["None.", "Rien."],
});
