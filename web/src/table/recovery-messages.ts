import { dictionary } from "../kit/i18n/i18n";

export const t = dictionary({
  recovery: ["Recovery key", "Clé de secours"],
  "recovery.none": [
    "With no account, a recovery key is the only way back to your tables if you lose every device or clear your cookies.",
    "Sans compte, seule une clé de secours vous rend vos tables si vous perdez tous vos appareils ou effacez vos cookies.",
  ],
  "recovery.make": ["Make a recovery key", "Créer une clé de secours"],
  "recovery.note": [
    "Keep it somewhere safe: it is shown only this once, and whoever has it can be you.",
    "Gardez-la en lieu sûr : elle n’est affichée qu’une fois, et quiconque la détient peut jouer à votre place.",
  ],
});
