import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  change: ["Change this table", "Modifier cette table"],
  "change.note": [
    "The link stays the same, and those who are seated are told. If no seat is left open, the game starts.",
    "Le lien reste le même, et les joueurs déjà assis sont prévenus. S’il ne reste aucune place libre, la partie commence.",
  ],
  rename: ["Name this table", "Nommer cette table"],
  save: ["Save", "Enregistrer"],
  changed: [
    "The host has changed the settings since you sat down.",
    "L’hôte a modifié les réglages depuis que vous avez pris place.",
  ],
  "changed.see": ["See them", "Les voir"],
});
