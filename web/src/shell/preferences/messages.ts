import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  sound: ["Play a sound when it is my turn", "Jouer un son quand c’est à moi"],
  confirm: ["Ask before my turn ends", "Confirmer avant la fin de mon tour"],
  push: ["Notify this device when it is my turn", "Me prévenir sur cet appareil quand c’est à moi"],
  "push.note": [
    "Once, for a turn that you have not seen. Also for low time, a proposal, an invitation, a new round or a result.",
    "Une fois, si vous n’avez pas vu votre tour. Et pour un délai qui expire, une proposition, une invitation, une ronde ou un résultat.",
  ],
  "push.unavailable": [
    "Notifications need an HTTPS address. On an iPhone or iPad, first add Tablée to the Home Screen.",
    "Les notifications exigent une adresse HTTPS. Sur iPhone ou iPad, ajoutez d’abord Tablée à l’écran d’accueil.",
  ],
  "push.denied": [
    "This browser blocks notifications from Tablée. Allow them in its site settings.",
    "Ce navigateur bloque les notifications de Tablée. Autorisez-les dans les réglages du site.",
  ],
  "push.failed": [
    "Notifications could not be set up in this browser. Try again, or use another.",
    "Impossible d’activer les notifications dans ce navigateur. Réessayez, ou utilisez-en un autre.",
  ],
});
