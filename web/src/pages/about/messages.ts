import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "about.lead": [
    "Tablée is a free, unofficial way to play games that you own. It uses no publisher’s art or text. If you enjoy " +
      "a game here, buy the box.",
    "Tablée est un logiciel libre et non officiel, pour jouer aux jeux que vous possédez. Il n’utilise ni " +
      "illustration ni texte d’éditeur. Si un jeu vous plaît ici, achetez la boîte.",
  ],
  "about.server": ["Playing with friends far away", "Jouer à distance entre amis"],
  "about.server.text": [
    "Here Tablée runs on your device alone. Invitations, chat, public tables, notifications and following a game from several " +
      "devices need a Tablée server. Ask whoever publishes this site for one: the program that made the site is also the server, " +
      "and starts with {command}.",
    "Ici, Tablée tourne sur votre seul appareil. Pour les invitations, la discussion, les tables publiques, les notifications et " +
      "les parties suivies sur plusieurs appareils, il faut un serveur Tablée. Parlez-en à la personne qui publie ce site : " +
      "le programme qui l’a créé fait aussi serveur, avec la commande {command}.",
  ],
  "about.art": ["Art and type", "Images et polices"],
  "about.icons": [
    "The silhouettes come from {site}, by Lorc, Delapouite and other contributors, under {licence}. We recoloured and framed them.",
    "Les silhouettes viennent de {site}, par Lorc, Delapouite et d’autres contributeurs, sous licence {licence}. " +
      "Nous les avons recolorées et encadrées.",
  ],
  "about.fonts": [
    "Cinzel and Alegreya Sans are by their project authors, under the SIL Open Font License 1.1.",
    "Cinzel et Alegreya Sans sont l’œuvre des auteurs de leurs projets, sous licence SIL Open Font 1.1.",
  ],
});
