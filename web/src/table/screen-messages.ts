// The words around a board. They are apart from messages.ts, which comes with the first screen.
import { dictionary } from "../kit/i18n/i18n";

export const t = dictionary({
  "learn.note": ["A guided game, in five minutes", "Une partie guidée, en cinq minutes"],
  "learn.more": ["See the other lessons", "Voir les autres leçons"],
  "learn.table": ["Lessons for this table", "Les leçons pour cette table"],
  "learn.done": ["Done", "Terminée"],
  "learn.invited": ["Never played {game}?", "Jamais joué à {game} ?"],
  "learn.invited.note": ["Learn in five minutes, then come back here", "Apprenez en cinq minutes, puis revenez ici"],
  "invite.link": ["Link to this table", "Lien vers cette table"],
  "invite.copy": ["Copy", "Copier"],
  "invite.copied": ["Copied", "Copié"],
  "invite.watch": ["Let others watch", "Inviter des spectateurs"],
  "invite.machine": ["Only this computer can open this link.", "Seul cet ordinateur peut ouvrir ce lien."],
  "invite.machine.advice": [
    "To let others in, stop the server and start it again with {lan} for your home network, or with {url} " +
      "behind a public address. Your tables will still be here, with links that work elsewhere.",
    "Pour ouvrir l’accès, arrêtez le serveur et relancez-le avec {lan} pour votre réseau local, ou avec {url} " +
      "derrière une adresse publique. Vos tables seront toujours là, avec des liens qui fonctionneront ailleurs.",
  ],
  "invite.network": [
    "This link works on the same network as the server, such as your home Wi-Fi.",
    "Ce lien fonctionne sur le même réseau que le serveur, par exemple votre Wi-Fi.",
  ],
  board: ["Board. Explore it with the arrow keys.", "Plateau. Parcourez-le avec les flèches."],
  sidebar: ["Beside the board", "À côté du plateau"],
  help: ["How to play", "Comment jouer"],
  "help.controls": ["At the board", "Sur le plateau"],
  "help.controls.text": [
    "Whatever is lit can be chosen. Hover over anything, or press it for a moment, to have it explained. " +
      "A move can be undone until something is revealed or someone else plays; those marked {mark} " +
      "cannot.",
    "Tout ce qui brille peut être choisi. Survolez un élément, ou appuyez dessus un instant, pour en avoir l’explication. " +
      "Un coup peut être défait tant que rien n’est révélé et que personne d’autre n’a joué ; ceux marqués {mark} " +
      "sont définitifs.",
  ],
  "help.controls.keys": [
    "By keyboard, Tab visits the choices, the arrows visit everything, and Enter plays.",
    "Au clavier, Tab parcourt les choix, les flèches parcourent tout, et Entrée joue.",
  ],
  option: ["{option}: {value}", "{option} : {value}"],
  settings: ["Settings", "Réglages"],
  language: ["Language", "Langue"],
  speed: ["Pace of the animations", "Vitesse des animations"],
  "speed.normal": ["Normal", "Normale"],
  "speed.fast": ["Fast", "Rapide"],
  "speed.instant": ["Instant", "Instantanée"],
  curtain: ["Pass the device to {name}", "Passez l’appareil à {name}"],
  "curtain.note": ["What comes next is for their eyes only.", "La suite est secrète : les autres, ne regardez pas."],
  "curtain.exit": ["Back to the table", "Retour à la table"],
  "curtain.lift": ["I am {name}", "Je suis {name}"],

  "wait.qr": ["QR code of this link", "Code QR de ce lien"],
  "wait.share": ["Share", "Partager"],

  "end.record": ["Download the game", "Télécharger la partie"],
});
