import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "home.title": ["Pull up a chair", "Prenez place"],
  "home.lead": [
    "The games from your shelf, with every rule enforced. No account needed.",
    "Les jeux de votre étagère, avec toutes leurs règles. Aucun compte n’est nécessaire.",
  ],
  rules: ["Rules", "Règles"],

  "beside.note": ["Score pads and help for a game on cardboard", "Feuilles de score et aides pour la vraie table"],
  "home.custom": ["Set up a table…", "Créer une table…"],
  "home.custom.note": [
    "Choose the opponents and options, or share this device",
    "Choisissez adversaires et options, ou partagez cet appareil",
  ],

  tables: ["Your tables", "Vos tables"],
  "name.choose": ["Choose a name", "Choisir un nom"],

  "lobby.waiting": ["Open tables", "Tables ouvertes"],
  "lobby.playing": ["Games to watch", "Parties à regarder"],
});
