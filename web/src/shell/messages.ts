import { dictionary } from "../kit/i18n/i18n";

export const t = dictionary({
  loading: ["Loading…", "Chargement…"],
  sorry: ["Sorry", "Désolé"],
  home: ["Back to the home page", "Retour à l’accueil"],
  unofficial: [
    "Tablée is unofficial: no publisher made or approved it.",
    "Tablée est un projet non officiel : aucun éditeur ne l’a réalisé ni approuvé.",
  ],

  "rules.all": ["Rules and cards", "Règles et cartes"],
  "rules.of": ["Rules and cards of {game}", "Règles et cartes : {game}"],
  beside: ["Beside the box", "À côté de la boîte"],
  clubs: ["Clubs and leagues", "Clubs et ligues"],
  learn: ["Learn to play", "Apprendre à jouer"],
  campaign: ["Campaign", "Campagne"],
  daily: ["Daily deal", "Donne du jour"],
  "learn.all": ["Lessons", "Leçons"],

  "tables.all": ["Show all {n}", "Afficher {n, plural, one {la table} other {les # tables}}"],
  "tables.solo": ["Solo", "Solo"],
  "tables.yours": ["Your turn", "À vous"],
  "tables.theirs": ["{name} {n, plural, other {to play}}", "{name} {n, plural, one {doit} other {doivent}} jouer"],
  "tables.waiting": [
    "{n, plural, one {# seat} other {# seats}} open",
    "{n, plural, one {# place libre} other {# places libres}}",
  ],
  "tables.won": ["Won, {points} to {best}", "Victoire, {points} à {best}"],
  "tables.lost": ["Lost, {points} to {best}", "Défaite, {points} à {best}"],
  "tables.over": ["Finished", "Terminée"],
  "tables.asked": ["Your answer?", "Votre réponse ?"],
  "tables.paused": ["Paused", "En pause"],
  "tables.abandoned": ["Abandoned", "Sans résultat"],
  "tables.resigned": ["Resigned", "Abandon"],
  "tables.timed-out": ["Out of time", "Temps écoulé"],
  "tables.reclaim": ["You can take your seat back.", "Vous pouvez reprendre votre place."],
  "tables.replaced": ["A bot finishes the game for you.", "Un robot termine votre partie."],
  "tables.took-back": ["With take-backs", "Avec coups repris"],
  "tables.hinted": ["With hints", "Avec conseils"],
  "tables.device": ["On this device", "Sur cet appareil"],
  "tables.unreachable": ["Waiting for the server", "En attente du serveur"],
  "tables.stopped": ["Stopped", "Arrêtée"],

  player: ["Player {n}", "Joueur {n}"],
  "player.alone": ["The player", "Le joueur"],
  "bot.easy": ["Easy bot", "Robot facile"],
  "bot.normal": ["Normal bot", "Robot normal"],
  "bot.expert": ["Expert bot", "Robot expert"],
  "bot.other": ["Test bot", "Robot témoin"],
  "name.yours": ["Your name", "Votre nom"],

  box: ["My box", "Ma boîte"],
  "error.box-changed": [
    "Your box was changed on another device. Your work here is kept: check it, and save again.",
    "Votre boîte a été modifiée sur un autre appareil. Votre travail est conservé : vérifiez-le, puis enregistrez de nouveau.",
  ],
  "error.orders-changed": [
    "Your standing orders were just changed on another device. Check them, and give yours again.",
    "Vos consignes viennent d’être modifiées sur un autre appareil. Vérifiez-les, puis redonnez les vôtres.",
  ],
  "error.content-too-large": [
    "Your own content is limited to 8 files and 64 KB in all. Remove a file.",
    "Votre contenu est limité à 8 fichiers et 64 ko en tout. Retirez un fichier.",
  ],
  "new.start": ["Start the game", "Commencer la partie"],
  "new.create": ["Get the invitation link", "Obtenir le lien d’invitation"],
  "shared-device": ["Two of us on this device", "À deux sur cet appareil"],
  "seat.me": ["On this device", "Sur cet appareil"],
  "seat.open": ["A friend, by link", "Un ami, sur invitation"],
  "seat.bot:easy": ["Easy bot", "Robot facile"],
  "seat.bot:normal": ["Normal bot", "Robot normal"],
  "seat.bot:expert": ["Expert bot", "Robot expert"],

  skip: ["Skip", "Accélérer"],

  "end.title": ["Final score", "Score final"],
  "end.you": ["You win!", "Vous gagnez !"],
  "end.winners": [
    "{names} {n, plural, one {wins} other {share the win}}",
    "{names} {n, plural, one {l’emporte} other {se partagent la victoire}}",
  ],

  "replay.open": ["Open a record", "Ouvrir une partie enregistrée"],

  analysis: ["Analysis board", "Plateau d’analyse"],
  studies: ["Studies and drills", "Études et exercices"],
  "drill.due": [
    "Drill: {n, plural, one {# position} other {# positions}}",
    "Exercice : {n, plural, one {# position} other {# positions}}",
  ],
  "cardboard.refused": [
    "The server refused a game on cardboard. Correct it under “History and results”.",
    "Le serveur a refusé une partie jouée avec la boîte. Corrigez-la dans « Historique et résultats ».",
  ],

  profile: ["You and your devices", "Vous et vos appareils"],
  offline: ["Offline play", "Jouer hors ligne"],
  install: ["Install Tablée on this device", "Installer Tablée sur cet appareil"],
  history: ["History and results", "Historique et résultats"],
  about: ["About and credits", "À propos et crédits"],
  "about.games": ["The games", "Les jeux"],

  "error.offline": [
    "The server cannot be reached. Check your connection.",
    "Le serveur est injoignable. Vérifiez votre connexion.",
  ],
  "error.other": [
    "The server refused this request. Reload the page and try again.",
    "Le serveur a refusé cette demande. Rechargez la page, puis réessayez.",
  ],
  "error.bug": [
    "This page has a fault. Reload it: your games are safe.",
    "Cette page a rencontré une erreur. Rechargez-la : vos parties sont conservées.",
  ],
  slow: ["Waiting for the server…", "En attente du serveur…"],
  module: ["Downloading the games…", "Téléchargement des jeux…"],
  "module.size": ["{size} MB", "{size} Mo"],
  "error.storage-full": [
    "This device’s storage is full, so that was not saved. Nothing else is lost. Free some space, then try again.",
    "Le stockage de cet appareil est plein : l’enregistrement a échoué, mais rien d’autre n’est perdu. Libérez de la place, " +
      "puis réessayez.",
  ],
  "error.storage-refused": [
    "This browser does not let Tablée store anything. Allow this site’s data, or leave private browsing.",
    "Ce navigateur interdit à Tablée d’enregistrer. Autorisez les données de ce site, ou quittez la navigation privée.",
  ],
  "error.no-module": [
    "This server was built without offline play, which this device’s games need. Ask its operator to add it.",
    "Ce serveur a été installé sans le jeu hors ligne : demandez à la personne qui l’héberge de l’ajouter.",
  ],
  "error.storage-newer": [
    "A newer Tablée stored these games. Go online, and reload the page.",
    "Ces parties viennent d’une version plus récente de Tablée. Connectez-vous, puis rechargez la page.",
  ],
  reload: ["Reload the page", "Recharger la page"],
  "error.illegal": [
    "The rules do not allow that move, so nothing was played. Choose another.",
    "Les règles interdisent ce coup : rien n’a été joué. Choisissez-en un autre.",
  ],
  "error.no-lesson": [
    "There is no such lesson. Choose one under Lessons.",
    "Cette leçon n’existe pas. Choisissez-en une sur la page Leçons.",
  ],
  "error.no-page": ["There is no such page. Check its address.", "Cette page n’existe pas. Vérifiez son adresse."],
  "error.no-table": [
    "There is no such table. Check that the link is whole.",
    "Cette table n’existe pas. Vérifiez que le lien est complet.",
  ],
  "error.no-game": ["This page does not know that game. Reload it.", "Cette page ne connaît pas ce jeu. Rechargez-la."],
  "error.no-identity": [
    "The server does not recognise this browser. Allow this site’s cookie, which keeps your seat.",
    "Le serveur ne reconnaît pas ce navigateur. Autorisez le cookie de ce site, qui garde votre place.",
  ],
  "error.not-your-seat": ["That seat is not yours. Reload the page.", "Cette place n’est pas la vôtre. Rechargez la page."],
  "error.table-full": ["Every seat is taken, but you can watch.", "Toutes les places sont prises, mais vous pouvez regarder."],
  "error.stale": [
    "The game moved on before your move arrived. Look again, then play.",
    "La partie a avancé avant l’arrivée de votre coup. Regardez le plateau, puis rejouez.",
  ],
  "error.game-over": [
    "The game is over. You can watch it again, or start another.",
    "La partie est terminée. Vous pouvez la revoir, ou en commencer une autre.",
  ],
  "error.cannot-undo": [
    "It is too late to undo that move. Ask to take it back, under “This table”.",
    "Il est trop tard pour défaire ce coup. Demandez à le reprendre, dans « Cette table ».",
  ],
  "error.not-finished": ["Wait until the game is over to do that.", "Attendez la fin de la partie pour le faire."],
  "error.table-stopped": [
    "An internal fault stopped this table. Its moves are safe: tell whoever runs the server.",
    "Une erreur interne a arrêté cette table. Les coups joués sont conservés : prévenez la personne qui héberge le serveur.",
  ],
  "error.bad-name": ["Enter a name of 1 to 40 characters.", "Saisissez un nom de 1 à 40 caractères."],
  "error.passphrase": [
    "This server is private. Reload the page to give its passphrase.",
    "Ce serveur est privé. Rechargez la page pour saisir sa phrase secrète.",
  ],
  "error.bad-key": [
    "A key has 26 letters and digits. Check that it is whole.",
    "Une clé compte 26 lettres et chiffres. Vérifiez qu’elle est complète.",
  ],
  "error.unknown-key": [
    "This key does not work. Make a new link on a device that is signed in: each serves once, for ten minutes.",
    "Cette clé ne fonctionne pas. Créez un nouveau lien sur un appareil déjà connecté : chacun sert une fois, " +
      "pendant dix minutes.",
  ],
  "error.no-device": [
    "That device is already signed out. Reload the page.",
    "Cet appareil est déjà déconnecté. Rechargez la page.",
  ],
  "error.not-host": ["Only the host may do that. Ask them.", "Seul l’hôte peut le faire. Adressez-vous à lui."],
  "error.unseated": [
    "The host has freed your seat. You can watch, and sit down again if they allow it.",
    "L’hôte a libéré votre place. Vous pouvez regarder, et reprendre place avec son accord.",
  ],
  "error.too-many-imports": [
    "Your imported games have reached this server’s limit: {limit, plural, one {# game} other {# games}}, or " +
      "{megabytes} MB. You can still open those in your history.",
    "Vos parties importées atteignent la limite de ce serveur : {limit, plural, one {# partie} other {# parties}}, " +
      "ou {megabytes} Mo. Vous pouvez toujours ouvrir celles de votre historique.",
  ],
  "error.not-started": [
    "The game has not begun. Wait until every seat is taken.",
    "La partie n’a pas commencé. Attendez que toutes les places soient prises.",
  ],
  "error.already-started": ["The game has already begun. Reload the page.", "La partie a déjà commencé. Rechargez la page."],
  "error.bad-title": ["Enter a name of 1 to 60 characters.", "Saisissez un nom de 1 à 60 caractères."],
  "error.too-few-seats": [
    "More people are seated than that. Free a seat first.",
    "Il y a déjà plus de joueurs assis. Libérez d’abord une place.",
  ],
  "error.no-network": [
    "The server could not be opened. Check that this computer is on your Wi-Fi.",
    "Impossible d’ouvrir le serveur. Vérifiez que cet ordinateur est connecté à votre Wi-Fi.",
  ],
  "error.seat-taken": [
    "Someone has just taken that seat. Choose another, or watch.",
    "Quelqu’un vient de prendre cette place. Choisissez-en une autre, ou regardez la partie.",
  ],
  "error.seat-replaced": [
    "A bot has taken your seat. You can watch it finish the game.",
    "Un robot a pris votre place. Vous pouvez le regarder finir la partie.",
  ],
  "error.table-paused": ["The game is paused. Resume it first.", "La partie est en pause. Reprenez-la d’abord."],
  "error.proposal-open": [
    "Another request is open. Wait for its answers.",
    "Une autre demande est en cours. Attendez les réponses.",
  ],
  "error.no-proposal": [
    "That request is no longer open. You can play on.",
    "Cette demande n’est plus en cours. Vous pouvez continuer à jouer.",
  ],
  "error.bad-message": [
    "Write a message of 1 to 500 characters, with no hidden control character.",
    "Écrivez un message de 1 à 500 caractères, sans caractère de contrôle caché.",
  ],
  "error.chat-full": [
    "This table’s chat is full. You can still play.",
    "La discussion de cette table est pleine. Vous pouvez toujours jouer.",
  ],
  "error.no-hints": [
    "This table does not allow hints. Ask for a review once the game is over.",
    "Cette table n’autorise pas les conseils. Demandez une analyse à la fin de la partie.",
  ],
  "error.sealed": [
    "Other tables of the league are playing this deal. Come back once they are all over.",
    "D’autres tables de la ligue jouent cette donne. Revenez quand elles seront toutes terminées.",
  ],
  "error.busy": ["The server is busy. Try again in a moment.", "Le serveur est occupé. Réessayez dans un instant."],
  "error.too-many-tables": [
    "You have made {limit, plural, one {# table that is} other {# tables that are}} not over. Finish or abandon some first.",
    "Vous avez créé {limit, plural, one {# table qui n’est pas terminée} other {# tables qui ne sont pas terminées}}. " +
      "Commencez par en terminer ou en arrêter une.",
  ],
  "error.too-many-bots": [
    "Bots are already playing at {limit, plural, one {# table} other {# tables}} of yours. Wait for some to end.",
    "Des robots jouent déjà à {limit} de vos tables. Attendez la fin de quelques-unes.",
  ],
  "error.table-too-long": [
    "This table has had too many steps. Play it to its end, or abandon it.",
    "Cette table compte trop d’étapes. Terminez la partie, ou arrêtez-la.",
  ],
  "error.not-to-act": [
    "It is not your turn to decide. Wait for the others.",
    "Ce n’est pas à vous de décider. Attendez les autres joueurs.",
  ],
  "error.unknown-game": [
    "This server does not have that game. Choose another.",
    "Ce serveur ne propose pas ce jeu. Choisissez-en un autre.",
  ],
  "error.player-count": [
    "These options need another number of players. Change one or the other.",
    "Ces options demandent un autre nombre de joueurs. Changez les options ou le nombre de joueurs.",
  ],
  "error.option-value": [
    "One of these options is no longer offered, perhaps since your box changed. Choose them again under Options.",
    "L’une de ces options n’est plus proposée : votre boîte a peut-être changé. Choisissez-les de nouveau dans Options.",
  ],
  "error.no-content": [
    "This game has nothing to put in a box. Choose another.",
    "Ce jeu n’a rien à ranger dans une boîte. Choisissez-en un autre.",
  ],
  "error.no-such-help": [
    "This game has no such tool. Choose one under “Beside the box”.",
    "Cet outil n’existe pas pour ce jeu. Choisissez-en un dans « À côté de la boîte ».",
  ],
  "error.bad-step": [
    "The game cannot be played on from that move. Choose an earlier one.",
    "La partie ne peut pas reprendre à partir de ce coup. Choisissez un coup antérieur.",
  ],
  "error.bad-seat": [
    "This table has no such seat. Reload the page.",
    "Cette place n’existe pas à cette table. Rechargez la page.",
  ],
  "error.bad-deal": [
    "This deal’s code is wrong or incomplete. Check that the code or the link is whole.",
    "Le code de cette donne est faux ou incomplet. Vérifiez que le code ou le lien est entier.",
  ],
  "error.deal-game": [
    "This deal is of another game. Choose that game.",
    "Cette donne est celle d’un autre jeu. Choisissez ce jeu.",
  ],
  "error.no-deal": [
    "This game has no deal to play again. Start another.",
    "Cette partie n’a pas de donne à rejouer. Lancez-en une autre.",
  ],
  "error.bad-date": ["There is no such date. Check the link.", "Cette date n’existe pas. Vérifiez le lien."],
  "error.too-many-saved": [
    "Your box holds {limit} presets and line-ups at most. Remove one in My box.",
    "Votre boîte contient au plus {limit} préréglages et compositions. Retirez-en dans Ma boîte.",
  ],
  "error.too-large": [
    "That is too large for the server. Send something smaller.",
    "C’est trop volumineux pour le serveur. Envoyez quelque chose de plus léger.",
  ],
  "error.box-too-large": ["Your box is full. Remove a file first.", "Votre boîte est pleine. Retirez d’abord un fichier."],
  "error.bad-sheet": [
    "These cards do not fit together. Check the last ones entered.",
    "Ces cartes ne vont pas ensemble. Vérifiez celles que vous venez de saisir.",
  ],
  "error.bad-content": [
    "A file of the box cannot be read. Check it in My box.",
    "Un fichier de la boîte est illisible. Vérifiez-le dans Ma boîte.",
  ],
  "error.bad-subscription": [
    "This server cannot send notifications to this browser. Try another browser.",
    "Ce serveur ne peut pas envoyer de notifications à ce navigateur. Essayez un autre navigateur.",
  ],
  "error.cross-origin": [
    "The server does not know itself by this address. Its operator must check --public-url.",
    "Le serveur ne se reconnaît pas à cette adresse. La personne qui l’héberge doit vérifier --public-url.",
  ],
  "error.unknown-host": [
    "The server does not answer at this address. Its operator must give it with --public-url.",
    "Le serveur ne répond pas à cette adresse. La personne qui l’héberge doit l’indiquer avec --public-url.",
  ],
  "error.too-fast": ["Too many requests. Wait a moment.", "Trop de demandes à la fois. Patientez un instant."],
  "error.unavailable": ["The server could not save that. Try again.", "Le serveur n’a pas pu l’enregistrer. Réessayez."],
  "error.internal": ["The server met an internal error. Try again.", "Le serveur a rencontré une erreur interne. Réessayez."],
});
