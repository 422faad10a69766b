import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  tools: ["Tools of the analysis board", "Outils du plateau d’analyse"],
  table: ["Back to the table", "Retour à la table"],
  move: ["{n, plural, =0 {Start} other {Move #}}", "{n, plural, =0 {Début} other {Coup #}}"],
  "previous-turn": ["Previous turn", "Tour précédent"],
  previous: ["Previous move", "Coup précédent"],
  next: ["Next move", "Coup suivant"],
  "next-turn": ["Next turn", "Tour suivant"],
  keys: [
    "By keyboard, ← and → step by move, ↑ and ↓ by turn, and Home and End go to either end.",
    "Au clavier, ← et → avancent coup par coup, ↑ et ↓ tour par tour ; Début et Fin mènent aux extrémités.",
  ],
  "play-for": ["Play for {name}", "Jouer pour {name}"],
  "move-dropped": [
    "One of your unsaved moves can no longer be played, and was left out with what followed it.",
    "L’un de vos coups non enregistrés ne peut plus être joué : il a été retiré, avec sa suite.",
  ],
  "moved-on": ["The real game has moved on.", "La vraie partie a avancé."],
  "moved-on.yours": ["It is your turn in the real game.", "C’est à vous dans la vraie partie."],

  coach: ["Coach", "Coach"],
  lines: ["Best lines for {name}", "Meilleures suites pour {name}"],
  "lines.none": ["{name} has no move here", "{name} n’a pas à jouer ici"],

  view: ["Point of view", "Point de vue"],
  "view.short": ["View", "Vue"],
  "view.ask": ["The board shows", "Le plateau montre"],
  "view.open": ["Everything face up", "Tout à découvert"],
  "view.seat": ["What {name} knew", "Ce que savait {name}"],
  "view.live": ["What {name} knows", "Ce que sait {name}"],
  "view.open.note": [
    "Every hand and face-down piece shows, and a draw gives the card that would really have come. " +
      "The coach still advises on what the player to move knew.",
    "Toutes les mains et tous les pions cachés sont visibles, et piocher donne la carte qui serait vraiment venue. " +
      "Le coach conseille toujours d’après ce que savait le joueur qui a la main.",
  ],
  "view.seat.note": [
    "Secrets stay hidden. As soon as you leave the game’s own moves, all that this player could not know is dealt at random.",
    "Les secrets restent cachés. Dès que vous quittez les coups de la partie, tout ce que ce joueur ignorait est tiré au hasard.",
  ],
  "made-up": ["What {name} cannot know is dealt at random.", "Ce que {name} ignore est tiré au hasard."],

  note: ["Note on this move", "Note sur ce coup"],
  "note.short": ["Note", "Note"],
  "note.done": ["Done", "Terminé"],

  branches: ["Branches and notes", "Variantes et notes"],
  "branches.short": ["Branches", "Variantes"],
  "branches.none": [
    "There is no branch yet. Go back to any move and play another: both lines are kept.",
    "Il n’y a pas encore de variante. Revenez à n’importe quel coup et jouez-en un autre : les deux suites sont conservées.",
  ],
  "branch.silent": ["A choice by {name}", "Un choix de {name}"],
  "branch.played": ["as the game went", "la partie jouée"],
  "branch.length": ["{n, plural, one {# move} other {# moves}}", "{n, plural, one {# coup} other {# coups}}"],
  "branch.leave": ["Back to the main line", "Revenir à la ligne principale"],
  promote: ["Make this the main line", "En faire la ligne principale"],
  remove: ["Delete from this move", "Supprimer à partir de ce coup"],
  "remove.warning": [
    "This move and all that follows it leave the study, with their notes.",
    "Ce coup et toute sa suite sont retirés de l’étude, avec leurs notes.",
  ],

  share: ["Save and share", "Enregistrer et partager"],
  title: ["Title of the study", "Titre de l’étude"],
  untitled: ["Untitled study", "Étude sans titre"],
  save: ["Save", "Enregistrer"],
  "save.copy": ["Save a copy", "Enregistrer une copie"],
  saved: ["Saved among your studies.", "Enregistrée parmi vos études."],
  unsaved: [
    "Not saved yet. Until then, only this browser keeps your moves and notes.",
    "Pas encore enregistrée. D’ici là, seul ce navigateur garde vos coups et vos notes.",
  ],
  "not-mine": [
    "This study is someone else’s. You can try anything, and save your own copy.",
    "Cette étude n’est pas la vôtre. Vous pouvez tout essayer, et en enregistrer une copie.",
  ],
  "share.save-first": ["Save the study to get its link.", "Enregistrez l’étude pour obtenir son lien."],
  "share.secrets": [
    "This study began during a game, and shows its player’s secrets. Keep it from their opponents until the end.",
    "Cette étude a commencé en cours de partie et montre les secrets de son joueur. Cachez-la à ses adversaires jusqu’à la fin.",
  ],
  link: ["Link to this position", "Lien vers cette position"],
  "link.extent": ["The link holds", "Le lien contient"],
  "link.whole": ["The whole study", "Toute l’étude"],
  "link.position": ["This position alone", "Cette seule position"],
  "link.note": [
    "It is long, since it carries all that it shows. Later changes need a new link.",
    "Il est long, car il transporte tout ce qu’il montre. Après une modification, il faut un nouveau lien.",
  ],
  download: ["Download the study", "Télécharger l’étude"],
  "download.position": ["Download this position", "Télécharger la position"],
  discard: ["Discard my changes", "Annuler mes modifications"],
  "discard.warning": [
    "Every move and note that you have not saved is lost.",
    "Tous les coups et toutes les notes que vous n’avez pas enregistrés seront perdus.",
  ],

  list: ["Your studies", "Vos études"],
  "list.note": [
    "Choose “Analysis board” at the end of a game, or at any move of its replay. Try other moves, add notes, then save it here.",
    "Choisissez « Plateau d’analyse » à la fin d’une partie, ou à n’importe quel coup de son replay. " +
      "Essayez d’autres coups, ajoutez des notes, puis enregistrez-la ici.",
  ],
  "list.partial": [
    "The server cannot be reached, so only this device’s studies are listed.",
    "Le serveur est injoignable : seules les études de cet appareil sont listées.",
  ],
  "list.games": ["Choose a finished game", "Choisir une partie terminée"],
  open: ["Open a study or a position…", "Ouvrir une étude ou une position…"],
  delete: ["Delete", "Supprimer"],
  "delete.named": ["Delete “{title}”", "Supprimer « {title} »"],
  "delete.warning": ["“{title}” is deleted for good.", "« {title} » sera supprimée définitivement."],
  drills: ["Drills", "Exercices"],
  "drills.none": [
    "When a review asks you to find the better move and you miss it, it comes back here the next day.",
    "Quand l’analyse d’une partie vous demande de trouver mieux et que vous échouez, la position revient ici le lendemain.",
  ],
  "drills.later": [
    "{n, plural, one {One missed move comes back, on} other {# missed moves come back, from}} {day}.",
    "{n, plural, one {Un coup manqué reviendra le} other {# coups manqués reviendront à partir du}} {day}.",
  ],
  "drills.early": ["Practise now", "S’exercer maintenant"],

  "error.no-study": [
    "There is no such study: it may have been deleted. Check that the link is whole.",
    "Cette étude n’existe pas : elle a peut-être été supprimée. Vérifiez que le lien est complet.",
  ],
  "error.foreign": [
    "This file is neither a study nor a position. Choose one that the analysis board gave you.",
    "Ce fichier n’est ni une étude ni une position. Choisissez-en un obtenu sur le plateau d’analyse.",
  ],
  "error.record": [
    "This file is a whole game. Choose “Open a record” at the foot of the page, then “Analysis board”.",
    "Ce fichier est une partie entière. Choisissez « Ouvrir une partie enregistrée » en bas de page, puis « Plateau d’analyse ».",
  ],
  "error.cut": ["This file is incomplete. Download it again.", "Ce fichier est incomplet. Téléchargez-le de nouveau."],
  "error.damaged": ["This study is damaged. Download it again.", "Cette étude est abîmée. Téléchargez-la de nouveau."],
  "error.position": [
    "The rules cannot set up this position: a piece is missing, doubled or unknown. Check the file.",
    "Les règles n’admettent pas cette position : un élément manque, est en double ou est inconnu. Vérifiez le fichier.",
  ],
  "error.newer": [
    "A newer Tablée wrote this study. Update Tablée to open it.",
    "Cette étude vient d’un Tablée plus récent. Mettez Tablée à jour pour l’ouvrir.",
  ],
  "error.too-large": [
    "A study is limited to 3,000 moves and 16 MB. Delete some branches.",
    "Une étude est limitée à 3 000 coups et 16 Mo. Supprimez des variantes.",
  ],
  "error.study-too-long": [
    "This study does not fit in a link. Share this position alone, or download the study and send the file.",
    "Cette étude ne tient pas dans un lien. Partagez cette seule position, ou téléchargez l’étude et envoyez le fichier.",
  ],
  "error.bad-study-code": [
    "This link is cut short or damaged: some messengers shorten long links. Ask for it again, or for the study’s file.",
    "Ce lien est tronqué ou abîmé : certaines messageries coupent les liens longs. Redemandez-le, ou demandez le fichier de l’étude.",
  ],
  "error.study-changed": [
    "This study was saved elsewhere meanwhile. Your changes are now laid over that version: check them, and save again.",
    "Cette étude a été enregistrée ailleurs entre-temps. Vos modifications y sont reportées : vérifiez-les, puis enregistrez de nouveau.",
  ],
  "error.not-your-study": [
    "Only its author may change this study. Reload the page, and save a copy.",
    "Seule la personne qui a créé cette étude peut la modifier. Rechargez la page, puis enregistrez une copie.",
  ],
  "error.too-many-studies": [
    "You have reached the limit of {limit} studies or {megabytes} MB. Delete one first.",
    "Vous avez atteint la limite de {limit} études ou {megabytes} Mo. Supprimez-en une d’abord.",
  ],
});
