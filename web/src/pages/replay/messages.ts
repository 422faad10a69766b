import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  view: ["Point of view", "Point de vue"],
  "view.spectator": ["A spectator", "Un spectateur"],
  "view.open": ["Everything shown", "Tout est visible"],
  play: ["Play by itself", "Lecture automatique"],
  pause: ["Stop playing", "Arrêter la lecture"],
  link: ["Link to this step", "Lien vers ce coup"],
  table: ["Back to the table", "Retour à la table"],
  "play-on": ["Play on from here", "Rejouer à partir d’ici"],
  "play-on.note": [
    "Bots take the other seats, and whatever your seat could not know is dealt anew. It counts in nobody’s results.",
    "Des robots prennent les autres places, et tout ce que vous ne pouviez pas savoir est redistribué. Cela ne compte dans aucun résultat.",
  ],
  "play-on.seat": ["Play the seat of", "Prendre la place de"],
  "play-on.bots": ["Against", "Contre"],
  "import.note": [
    "Open a file saved with “Download the game”. " +
      "The game joins your history, with a link that you can share, and counts in nobody’s results.",
    "Ouvrez un fichier obtenu par « Télécharger la partie ». " +
      "La partie rejoint votre historique, avec un lien à partager, et ne compte dans aucun résultat.",
  ],
  "import.newer": [
    "A newer Tablée wrote this record. The server must be upgraded to open it.",
    "Cette partie vient d’un Tablée plus récent. Il faut mettre le serveur à jour pour l’ouvrir.",
  ],
  "import.large": [
    "This file is larger than any game: 512 MB. Choose another.",
    "Ce fichier dépasse la taille d’une partie : 512 Mo. Choisissez-en un autre.",
  ],
  "import.foreign": [
    "This file is not a game saved by Tablée. Choose one that “Download the game” gave you.",
    "Ce fichier n’est pas une partie enregistrée par Tablée. Choisissez-en un obtenu avec « Télécharger la partie ».",
  ],
  "import.cut": ["This file is incomplete. Download it again.", "Ce fichier est incomplet. Téléchargez-le de nouveau."],
  "import.order": [
    "This file is damaged: step {found} stands where step {step} should. Download it again from its table.",
    "Ce fichier est abîmé : l’étape {found} se trouve à la place de l’étape {step}. Téléchargez-le de nouveau depuis sa table.",
  ],
  "import.step": [
    "This file is damaged at step {step}. Download it again from its table.",
    "Ce fichier est abîmé à l’étape {step}. Téléchargez-le de nouveau depuis sa table.",
  ],
  "import.unfinished": [
    "This file stops before the end of the game. Download it again from its table.",
    "Ce fichier s’arrête avant la fin de la partie. Téléchargez-le de nouveau depuis sa table.",
  ],
  "import.damaged": [
    "This file is damaged. Download it again from its table.",
    "Ce fichier est abîmé. Téléchargez-le de nouveau depuis sa table.",
  ],
  "import.partly": ["Show what can be read of it", "Afficher ce qui peut en être lu"],

  replay: ["Playback", "Replay"],
  "replay.choose": ["Choose a record…", "Choisir un fichier…"],
  "replay.broken": [
    "The record breaks off here: its next step is damaged.",
    "L’enregistrement s’interrompt ici : l’étape suivante est abîmée.",
  ],
  "replay.damaged": [
    "Move {n} is damaged, so the board stays as it was.",
    "Le coup {n} est abîmé : le plateau reste tel qu’il était.",
  ],
  "import.waiting": [
    "The server is reading other games. Yours is sent again in a moment.",
    "Le serveur lit d’autres parties. La vôtre sera renvoyée dans un instant.",
  ],
  "replay.at": ["Move {n} of {of}", "Coup {n} sur {of}"],
  "replay.step": ["Move", "Coup"],
  "replay.previous": ["Previous move", "Coup précédent"],
  "replay.next": ["Next move", "Coup suivant"],
});
