import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "wifi.open": ["Open to my Wi-Fi", "Ouvrir à mon Wi-Fi"],
  "wifi.open.note": [
    "Anyone on the same network can then reach this server, until you close it or stop it.",
    "Toute personne sur le même réseau pourra joindre ce serveur, jusqu’à ce que vous le refermiez ou l’arrêtiez.",
  ],
  "wifi.opened": ["This server is open to your Wi-Fi.", "Ce serveur est ouvert à votre Wi-Fi."],
  "wifi.close": ["Close to my Wi-Fi", "Fermer à mon Wi-Fi"],
  "wifi.close.note": [
    "Closing it cuts off the other devices. Their seats and games are kept.",
    "Le refermer déconnecte les autres appareils. Leurs places et leurs parties sont conservées.",
  ],
  "wifi.unreachable": [
    "This works only in a browser on the computer that runs the server, with no proxy or tunnel between them.",
    "Cela ne fonctionne que dans un navigateur de l’ordinateur qui héberge le serveur, sans proxy ni tunnel.",
  ],
  "wifi.far": ["Friends in another town", "Des amis dans une autre ville"],
  "wifi.far.note": [
    "They need a public address that leads here. Start the server again with {url}; your tables will still be there.",
    "Il leur faut une adresse publique qui mène ici. Relancez le serveur avec {url} : vos tables seront toujours là.",
  ],
});
