import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "Where we had to invent, you hold the real thing. Enter it once: your new tables use it.",
    "Là où nous avons dû inventer, vous avez l’original. Saisissez-le une fois : vos nouvelles tables l’utilisent.",
  ],
  "holds.own": ["In your box", "Dans votre boîte"],
  "holds.shared": ["From the shared box", "Dans la boîte commune"],
  "holds.none": ["Nothing entered yet", "Rien de saisi pour l’instant"],
  "shared.note": [
    "This comes from the shared box. Saving a change gives you a copy of your own.",
    "Ceci vient de la boîte commune. Enregistrer une modification vous en donne votre propre copie.",
  ],
  saved: [
    "Saved. Your new tables use it; games already begun do not change.",
    "C’est enregistré. Vos nouvelles tables l’utilisent ; les parties commencées ne changent pas.",
  ],
  unsent: [
    "Your changes are kept on this device, and go to the server once it can be reached.",
    "Vos modifications sont gardées sur cet appareil, et partiront vers le serveur dès qu’il sera joignable.",
  ],
  conflict: [
    "This device and the server each have their own version of your {game} box. Which one do you keep? You can download the other first.",
    "Cet appareil et le serveur ont chacun leur version de votre boîte {game}. Laquelle gardez-vous ? " +
      "Vous pouvez d’abord télécharger l’autre.",
  ],
  "conflict.saved": [
    "This device and the server each have their own list of presets and line-ups. Which one do you keep?",
    "Cet appareil et le serveur ont chacun leur liste de préréglages et de compositions. Laquelle gardez-vous ?",
  ],
  "conflict.device": ["Keep this device’s", "Garder celle de cet appareil"],
  "conflict.server": ["Keep the server’s", "Garder celle du serveur"],
  "saved.title": ["Presets and line-ups", "Préréglages et compositions"],
  "saved.how": [
    "Save a table’s settings under Options, and an army or a starting four while you set a game up.",
    "Enregistrez les réglages d’une table dans Options, et une armée ou un quatuor de départ pendant la mise en place.",
  ],
  "saved.presets": ["My presets", "Mes préréglages"],
  "saved.you": ["You", "Vous"],
  "saved.rename": ["Rename {name}", "Renommer {name}"],
  whole: ["The whole box, as one file", "Toute la boîte, en un fichier"],
  "whole.note": [
    "Keep a copy, lend it to a friend, or give it to a server. Up to 256 KB.",
    "Gardez-en une copie, prêtez-la à un ami ou donnez-la à un serveur. 256 ko au plus.",
  ],
  export: ["Export my box", "Exporter ma boîte"],
  import: ["Import a box", "Importer une boîte"],
  "import.warning": [
    "For each game that {file} holds, it replaces what your box has now. The other games stay as they are. " +
      "Its presets and line-ups are added to yours, and replace those of the same name.",
    "{file} remplace, dans votre boîte, les jeux qu’il contient. Les autres jeux ne changent pas. " +
      "Ses préréglages et compositions s’ajoutent aux vôtres, et remplacent ceux du même nom.",
  ],
  imported: ["{file} is now in your box.", "{file} est maintenant dans votre boîte."],

  files: ["As text", "En texte"],
  "file.edit": ["Edit {file} as text", "Modifier {file} en texte"],
  "file.download": ["Download {file}", "Télécharger {file}"],
  "file.remove": ["Remove {file}", "Retirer {file}"],
  paste: ["Paste text or open a file", "Coller un texte ou ouvrir un fichier"],
  "paste.choose": ["Open a file", "Ouvrir un fichier"],
  "paste.text": ["Text of the file", "Texte du fichier"],
  "paste.here": ["Paste or type here", "Collez ou tapez ici"],
  "fault.line": ["Line {line}: {cause}", "Ligne {line} : {cause}"],
  "fault.show": ["Show", "Voir"],

  "fault.file-name": [
    "a file’s name is 1 to 60 letters, digits, spaces and . _ - ( ).",
    "le nom d’un fichier compte de 1 à 60 lettres, chiffres, espaces et . _ - ( ).",
  ],
  "fault.file-twice": ["this game already has a file of that name.", "ce jeu a déjà un fichier de ce nom."],
  "fault.file-heading": [
    "this is a whole box. Import it from the page My box.",
    "ceci est une boîte entière. Importez-la depuis la page Ma boîte.",
  ],
  "fault.file-size": ["a file is limited to 64 KB.", "un fichier est limité à 64 ko."],
  "fault.not-text": [
    "this is not text. Save a spreadsheet as CSV first.",
    "ce n’est pas du texte. Si c’est un tableur, enregistrez-le d’abord en CSV.",
  ],
  "fault.not-a-box": [
    "this is not an exported box. To add one game’s file, open that game above.",
    "ce n’est pas une boîte exportée. Pour ajouter le fichier d’un jeu, ouvrez ce jeu ci-dessus.",
  ],
  "fault.saved-entry": ["this is not a valid preset or line-up.", "ce n’est ni un préréglage ni une composition valable."],
  "fault.saved-twice": [
    "an earlier preset or line-up has this name.",
    "un autre préréglage ou une autre composition porte déjà ce nom.",
  ],
  "fault.box-game": ["a box holds nothing for this game.", "une boîte ne contient rien pour ce jeu."],
  "fault.box-version": ["a newer Tablée wrote this box.", "cette boîte vient d’une version plus récente de Tablée."],
  "fault.box-heading": [
    "this is neither a comment nor a heading such as “=== GAME: FILE ===”.",
    "ce n’est ni un commentaire ni un titre tel que « === JEU: FICHIER === ».",
  ],
  "fault.too-large": [
    "it is too large: a box holds 48 files and 256 KB, and each file 64 KB.",
    "c’est trop volumineux : une boîte contient 48 fichiers et 256 ko, et chaque fichier 64 ko.",
  ],

  "content.sample": ["Get a sample", "Télécharger un modèle"],
  "content.fault": [
    "{file}{line, plural, =0 {} other {, line #}}: {cause}",
    "{file}{line, plural, =0 {} other {, ligne #}} : {cause}",
  ],
  "content.suggestion": ["{cause} Did you mean “{word}”?", "{cause} Vouliez-vous dire « {word} » ?"],
});
