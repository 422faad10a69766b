import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  ready: ["Ready for offline play", "Prêt pour jouer hors ligne"],
  "ready.at-risk": [
    "Ready offline, but this browser may erase your games",
    "Prêt hors ligne, mais ce navigateur peut effacer vos parties",
  ],
  downloading: ["Getting ready for offline play: {done} of {size} MB", "Préparation du jeu hors ligne : {done} sur {size} Mo"],
  "downloading.update": [
    "Downloading the new version: {done} of {size} MB",
    "Téléchargement de la nouvelle version : {done} sur {size} Mo",
  ],
  offered: ["Get ready for offline play ({size} MB)", "Préparer le jeu hors ligne ({size} Mo)"],
  "offered.update": ["Download the new version ({size} MB)", "Télécharger la nouvelle version ({size} Mo)"],
  "not-now": ["Not now", "Pas maintenant"],
  waiting: [
    "A new version is ready. It starts once no game on this device is open.",
    "Une nouvelle version est prête. Elle s’installera dès qu’aucune partie de cet appareil ne sera ouverte.",
  ],
  interrupted: [
    "The download stopped. It will go on from where it was.",
    "Le téléchargement s’est interrompu. Il reprendra où il en était.",
  ],
  "storage-full": [
    "This device has no room for the download. Free some space, then try again.",
    "Cet appareil manque de place pour le téléchargement. Libérez-en, puis réessayez.",
  ],
  "storage-refused": [
    "This browser does not let Tablée keep its files. Allow this site’s data, or leave private browsing.",
    "Ce navigateur interdit à Tablée de garder ses fichiers. Autorisez les données de ce site, ou quittez la navigation privée.",
  ],
  insecure: [
    "Tablée cannot be installed or opened offline from this address: browsers allow that only over HTTPS.",
    "À cette adresse, Tablée ne peut ni s’installer ni s’ouvrir hors ligne : les navigateurs ne le permettent qu’en HTTPS.",
  ],
  unsupported: [
    "This browser cannot keep Tablée for offline play. Leave private browsing, or try another browser.",
    "Ce navigateur ne peut pas garder Tablée pour jouer hors ligne. Quittez la navigation privée, ou essayez un autre navigateur.",
  ],
  "not-built": [
    "This server was built without offline play. Whoever runs it can add that.",
    "Ce serveur a été installé sans le jeu hors ligne. La personne qui l’héberge peut l’ajouter.",
  ],
  unreachable: ["Getting ready for offline play needs a connection.", "Il faut une connexion pour préparer le jeu hors ligne."],
});
