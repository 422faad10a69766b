import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "For the evenings when you play on cardboard: Tablée counts, remembers and explains.",
    "Pour les soirs où vous sortez la boîte : Tablée compte les points, les retient et les explique.",
  ],
  undo: ["Undo", "Défaire"],
  "other-tab": [
    "Another tab had newer entries, which now show here. Enter that again.",
    "Un autre onglet avait des saisies plus récentes : les voici. Refaites la vôtre.",
  ],
  "fault.taken": [
    "The box does not hold that many of this card. Check the cards already entered.",
    "La boîte ne contient pas autant d’exemplaires de cette carte. Vérifiez celles déjà saisies.",
  ],
  "fault.absent": [
    "That card is not there. Check the cards already entered.",
    "Cette carte ne s’y trouve pas. Vérifiez celles déjà saisies.",
  ],
  "fault.untimely": [
    "That cannot happen at this moment. Answer what is asked first.",
    "Ce n’est pas possible pour l’instant. Répondez d’abord à la question posée.",
  ],
  "fault.other": [
    "This entry cannot be read. Correct it, or tap “Undo”.",
    "Cette saisie est illisible. Corrigez-la, ou touchez « Défaire ».",
  ],

  "pad.entry": ["Each player’s cards", "Les cartes de chaque joueur"],
  "pad.scores": ["Scores", "Scores"],
  "pad.player": ["Player {n}", "Joueur {n}"],
  "pad.name": ["Name of player {n}", "Nom du joueur {n}"],
  "pad.add": ["Add a player", "Ajouter un joueur"],
  "pad.remove": ["Remove {name}", "Retirer {name}"],
  "pad.next": ["Next: {name}", "Au suivant : {name}"],
  "pad.fault": ["{name}: {cause}", "{name} : {cause}"],
  "pad.why": ["{name}, part by part", "{name} : détail des points"],
  "pad.box": ["Open My box", "Ouvrir Ma boîte"],
  "pad.clear": ["Score another game", "Compter une autre partie"],
  "pad.clear.side": ["Clear the cards of {name}", "Effacer les cartes : {name}"],
  "pad.clear.note": ["The cards are cleared, and the names are kept.", "Les cartes sont effacées, et les noms conservés."],
  "pad.clear.yes": ["Clear", "Effacer"],

  companion: ["The game on your table", "La partie sur votre table"],
  "companion.redo": ["Restore", "Rétablir"],
  "companion.undo": ["Undo that entry to go on.", "Touchez « Défaire » pour continuer."],
  "companion.pad": ["The pad holds another game", "La feuille de score contient une autre partie"],
  "companion.pad.note": [
    "The first player’s cards are kept. Those of the others are cleared.",
    "Les cartes du premier joueur sont conservées. Celles des autres sont effacées.",
  ],
  "companion.pad.yes": ["Clear them", "Les effacer"],
  "companion.new": ["New game", "Nouvelle partie"],
  "companion.new.note": ["This game’s entries are cleared.", "Les saisies de cette partie sont effacées."],

  "rules.all.note": ["How to play, and every card explained", "Comment jouer, et chaque carte expliquée"],
});
