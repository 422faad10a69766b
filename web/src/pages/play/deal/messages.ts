import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  deal: ["This deal", "Cette donne"],
  same: ["Same deal", "Même donne"],
  send: ["Send the deal", "Envoyer la donne"],
  "send.label": ["To paste into a chat", "À coller dans une discussion"],
  "send.beat": ["Beat my {score} at {game}, on the same deal:", "Battez mon score de {score} à {game}, sur la même donne :"],
  "send.try": ["Try this deal of {game}:", "Essayez cette donne de {game} :"],
  "send.note": [
    "The link deals the same game, with bots in the other seats. It shows none of your moves. The deal’s code is {code}.",
    "Le lien redonne la même partie, avec des robots aux autres places. Il ne montre aucun de vos coups. Le code de la donne est {code}.",
  ],
  "send.box": [
    "This game used files from a box, which the link does not carry. Your friend needs the same files.",
    "Cette partie utilisait les fichiers d’une boîte, que le lien ne contient pas. Il faut les mêmes à votre ami.",
  ],
  "send.machine": [
    "Only this computer can open this link. On another Tablée, paste it under Campaign, then “Play a deal that was sent to you”.",
    "Seul cet ordinateur peut ouvrir ce lien. Sur un autre Tablée, collez-le dans Campagne, puis « Jouer une donne reçue ».",
  ],
  "daily.results": ["Share and compare", "Partager et comparer"],
  "same.opponent": ["Play again: same opponent, new deal", "Rejouer : même adversaire, nouvelle donne"],
  next: ["Next", "Suivant"],

  "first-win": ["First win · campaign: {n} of {of}", "Première victoire · campagne : {n} sur {of}"],
  "first-unaided": ["First win with no help", "Première victoire sans aide"],
  record: ["New record margin: {margin}", "Nouveau record d’écart : {margin}"],
  "to-beat.ahead": ["You beat the {score} sent by {by}.", "Vous dépassez le score de {score} envoyé par {by}."],
  "to-beat.level": ["You match the {score} sent by {by}.", "Vous égalez le score de {score} envoyé par {by}."],
  "to-beat.behind": ["The {score} sent by {by} still stands.", "Le score de {score} envoyé par {by} reste à battre."],
  "to-beat.friend": ["your friend", "votre ami"],
});
