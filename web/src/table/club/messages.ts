import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  save: ["Save this game", "Enregistrer cette partie"],
  enter: ["Enter a game played on cardboard", "Saisir une partie jouée avec la boîte"],
  score: ["Total", "Total"],
  "score.of": ["Total of {name}", "Total de {name}"],
  tie: ["Level on points. Did a tie-break settle it?", "Égalité aux points. A-t-elle été départagée ?"],
  "tie.won": ["{name} wins the tie", "{name} l’emporte au départage"],
  nameless: ["A former member", "Ancien membre"],
  forfeit: ["forfeit", "forfait"],
  disputed: ["Disputed", "Contestée"],
  void: ["Void", "Annulée"],

  saved: ["Games on cardboard", "Parties jouées avec la boîte"],
  "saved.more": ["Show older ones", "Afficher les plus anciennes"],
  "saved.unsent": [
    "Kept on this device. It will be sent once the server can be reached.",
    "Conservée sur cet appareil. Elle sera envoyée dès que le serveur répondra.",
  ],
  "saved.refused": ["Not saved: {cause}", "Non enregistrée : {cause}"],
  "saved.edit": ["Correct it", "La corriger"],
  "saved.delete": ["Delete", "Supprimer"],
  "saved.delete.title": ["Delete this game?", "Supprimer cette partie ?"],
  "saved.delete.text": ["It leaves your history for good.", "Elle disparaîtra de votre historique pour de bon."],
});
