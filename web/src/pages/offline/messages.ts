import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "Once it is ready, Tablée opens with no connection: every game, bot, lesson and score pad.",
    "Une fois prêt, Tablée s’ouvre sans connexion, avec tous ses jeux, ses robots, ses leçons et ses feuilles de score.",
  ],
  "install.menu": [
    "To install it, choose “Install” or “Add to Home Screen” in the browser’s menu. On an iPhone, that is under Share.",
    "Pour l’installer, choisissez « Installer » ou « Sur l’écran d’accueil » dans le menu du navigateur. Sur iPhone, passez par Partager.",
  ],

  safety: ["Your games on this device", "Vos parties sur cet appareil"],
  "safety.kept": [
    "This browser has agreed to keep them, unless you clear this site’s data.",
    "Ce navigateur s’est engagé à les garder, sauf si vous effacez les données de ce site.",
  ],
  "safety.at-risk": [
    "This browser may erase them when the device runs short of space. Install Tablée, or export them now and then.",
    "Ce navigateur peut les effacer si l’appareil manque de place. Installez Tablée, ou exportez-les de temps en temps.",
  ],
  "safety.safari": [
    "Safari erases them after seven days without a visit, unless Tablée is on the Home Screen. The installed app starts empty: " +
      "export your games here, and import them there.",
    "Safari les efface après sept jours sans visite, sauf si Tablée est sur l’écran d’accueil. L’application installée repart " +
      "de zéro : exportez vos parties ici, puis importez-les dedans.",
  ],
  "safety.ask": ["Ask the browser to keep them", "Demander au navigateur de les garder"],
  "safety.refused": [
    "The browser declined. Install Tablée, then try again.",
    "Le navigateur a refusé. Installez Tablée, puis réessayez.",
  ],

  "transfer.note": [
    "One file holds this device’s games, box, score pads, lessons and settings. Importing it erases nothing.",
    "Un seul fichier contient les parties, la boîte, les feuilles de score, les leçons et les réglages de cet appareil. " +
      "L’importer n’efface rien.",
  ],
  export: ["Export everything", "Tout exporter"],
  import: ["Import a file", "Importer un fichier"],
  "import.done": [
    "{file} has been imported, with {count, plural, =0 {no new game} one {one game} other {# games}}.",
    "Le fichier {file} a été importé, {count, plural, =0 {sans nouvelle partie} one {avec une partie} other {avec # parties}}.",
  ],
  "import.damaged": [
    "{count, plural, one {One game in it is damaged, and was} other {# games in it are damaged, and were}} left out.",
    "{count, plural, one {Une partie abîmée n’a pas pu être reprise} other {# parties abîmées n’ont pas pu être reprises}}.",
  ],
  "import.box-kept": [
    "{games}: My box keeps your own files. To take the file’s, remove yours from My box and import it again.",
    "{games} : Ma boîte garde vos propres fichiers. Pour prendre ceux de l’export, retirez les vôtres, puis importez-le à nouveau.",
  ],
  "import.left-out": [
    "{games}: this device keeps its own score pad or draft. The file’s were not imported.",
    "{games} : cet appareil garde sa propre feuille de score ou son brouillon. Ceux du fichier n’ont pas été importés.",
  ],
  "import.replace": ["Replace them with the file’s", "Les remplacer par ceux du fichier"],
  "import.bad": [
    "This file is not an export of Tablée, or it is damaged, or it comes from a newer version.",
    "Ce fichier n’est pas un export de Tablée, ou bien il est abîmé, ou il vient d’une version plus récente.",
  ],

  remove: ["Freeing space", "Libérer de la place"],
  "remove.note": [
    "Your games stay, but Tablée needs a connection again.",
    "Vos parties restent, mais Tablée aura de nouveau besoin d’une connexion.",
  ],
  "remove.confirm": [
    "Until it is downloaded again, your games on this device will not open without a connection.",
    "Tant qu’elle n’est pas téléchargée à nouveau, vos parties de cet appareil ne s’ouvriront plus sans connexion.",
  ],
  "remove.action": ["Remove the offline copy", "Supprimer la copie hors ligne"],
});
