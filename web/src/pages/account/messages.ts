import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  saved: ["Saved", "Enregistré"],
  alerts: ["At the table", "Pendant la partie"],
  devices: ["Your devices", "Vos appareils"],
  "device.unknown": ["A program", "Un programme"],
  "device.this": ["this one", "celui-ci"],
  "device.added": ["Added on {date}", "Ajouté le {date}"],
  "device.out": ["Sign out", "Déconnecter"],
  "device.out.last": [
    "This is your only device, and you have no recovery key. Your tables and results would be lost for good.",
    "C’est votre seul appareil, et vous n’avez pas de clé de secours. Vos tables et vos résultats seraient perdus pour de bon.",
  ],
  "device.out.warning": [
    "That device will need a new link, or your recovery key, to be you again.",
    "Il faudra à cet appareil un nouveau lien, ou votre clé de secours, pour retrouver vos parties.",
  ],
  link: ["Add a device", "Ajouter un appareil"],
  "link.field": ["Link for your other device", "Lien pour votre autre appareil"],
  "link.note": [
    "Open it on your other device, or type {key} there. " +
      "It works once, within ten minutes. Whoever uses it becomes you, so show it to nobody.",
    "Ouvrez-le sur votre autre appareil, ou saisissez-y {key}. Il sert une seule fois, pendant dix minutes. " +
      "Il donne accès à toutes vos parties : ne le montrez à personne.",
  ],
  "link.used": ["Device added: {device}.", "Appareil ajouté : {device}."],
  "link.expired": ["This link has expired.", "Ce lien a expiré."],
  "link.again": ["Make another link", "Créer un autre lien"],
  "recovery.made": ["You have a recovery key. A new one replaces it.", "Vous avez une clé de secours. Une nouvelle la remplace."],
  "recovery.replace": ["Replace my key", "Remplacer ma clé"],
  "recovery.replace.warning": [
    "The key that you have now will stop working at once.",
    "Votre clé actuelle cessera aussitôt de fonctionner.",
  ],
  "sign-in": ["Already play on another device?", "Vous jouez déjà sur un autre appareil ?"],
  "sign-in.title": ["Be yourself on this device", "Retrouver vos parties sur cet appareil"],
  "sign-in.key": ["Recovery key, or the code of a link", "Clé de secours, ou code d’un lien"],
  "sign-in.go": ["Use this device", "Utiliser cet appareil"],
  "sign-in.warning": [
    "This browser is already {name, select, none {a guest} " +
      "other {{name}}}, and will leave those tables behind. Go on only with a link or key of your own.",
    "Ce navigateur est déjà {name, select, none {celui d’un invité} " +
      "other {celui de {name}}}, et quittera ses tables. Ne continuez qu’avec un lien ou une clé qui vous appartient.",
  ],

  data: ["Your data", "Vos données"],
  delete: ["Delete my data", "Supprimer mes données"],
  "delete.confirm": ["Delete for good", "Supprimer définitivement"],
  "delete.server": [
    "Your name, devices, box, messages, studies and own games are deleted from the server, with all that this browser keeps, " +
      "offline games included. You resign your games under way and leave your clubs. Games shared with others stay, " +
      "without your name. This cannot be undone.",
    "Votre nom, vos appareils, votre boîte, vos messages, vos études et vos propres parties sont supprimés du serveur, avec tout " +
      "ce que garde ce navigateur, parties hors ligne comprises. Vous abandonnez vos parties en cours et quittez vos clubs. " +
      "Les parties jouées avec d’autres restent, sans votre nom. C’est irréversible.",
  ],
  "delete.device": [
    "Your name, games, box, studies, pads and settings are deleted from this device. This cannot be undone.",
    "Votre nom, vos parties, votre boîte, vos études, vos feuilles de score et vos réglages sont supprimés de cet appareil. " +
      "C’est irréversible.",
  ],

  "name.save": ["Save", "Enregistrer"],
  "name.empty": ["Type a name first.", "Saisissez d’abord un nom."],
  "name.note": [
    "Tables that you sit at from now on will show this name.",
    "Ce nom figurera aux tables où vous prendrez place désormais.",
  ],
});
