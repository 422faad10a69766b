import { dictionary } from "../../../kit/i18n/i18n";
import { addRefusals } from "../../../shell/notice";

export const t = dictionary({
  change: ["Change this table", "Modifier cette table"],
  "change.note": [
    "The link stays the same. The other players keep their seats, and must accept the new settings before the game starts.",
    "Le lien reste le même. Les autres joueurs gardent leur place, et doivent accepter les nouveaux réglages pour que la partie commence.",
  ],
  rename: ["Name this table", "Nommer cette table"],
  save: ["Save", "Enregistrer"],
  "error.settings-changed": [
    "The host has just changed the settings. Read them, then take your seat.",
    "L’hôte vient de modifier les réglages. Lisez-les, puis prenez votre place.",
  ],
  changed: [
    "The host has changed the settings. Your seat is kept, and the game waits for you to accept them.",
    "L’hôte a modifié les réglages. Votre place est réservée, et la partie attend votre accord.",
  ],
  "changed.accept": ["Accept and sit down", "Accepter et prendre place"],
});

addRefusals(t);
