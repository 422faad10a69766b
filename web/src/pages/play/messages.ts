import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  offline: ["Connection lost. Reconnecting…", "Connexion perdue. Reconnexion en cours…"],
  "offline.unsent": [
    "Your move is kept on this device, and will be sent.",
    "Votre coup est conservé sur cet appareil et sera envoyé.",
  ],
  "offline.clock": [
    "Your clock runs unless the server itself is down.",
    "Votre pendule tourne, sauf si le serveur lui-même est arrêté.",
  ],
  deleted: ["This table has been deleted.", "Cette table a été supprimée."],

  "deal.is": ["Known deal: {code}", "Donne connue : {code}"],
  "deal.note": [
    "Anyone may have played it before, so the game is never rated.",
    "Chacun a pu la jouer avant : la partie n’est donc jamais classée.",
  ],
  prepared: ["Prepared position", "Position préparée"],

  "hints.on": ["Hints allowed", "Conseils autorisés"],
  "hints.off": ["No hints", "Sans conseils"],

  "wait.title": ["Your {game} table", "Votre table : {game}"],
  "wait.invited": ["You are invited to {game}", "On vous invite à jouer à {game}"],
  "wait.lead": [
    "The game starts once {n, plural, one {the last seat is} other {the # open seats are}} taken.",
    "La partie commence dès que {n, plural, one {la dernière place est prise} other {les # places libres sont prises}}.",
  ],
  "wait.lead.kept": [
    "The game starts once {names} {kept, plural, one {has} other {have}} accepted" +
      "{n, plural, =0 {} one { and the open seat is taken} other { and the # open seats are taken}}.",
    "La partie commence dès que {names} {kept, plural, one {a} other {ont}} accepté" +
      "{n, plural, =0 {} one { et que la place libre est prise} other { et que les # places libres sont prises}}.",
  ],
  "wait.open": ["Open seat", "Place libre"],
  "wait.decline": ["Decline the invitation", "Décliner l’invitation"],
  "wait.declined": ["This invitation was declined or withdrawn.", "Cette invitation a été déclinée ou retirée."],
  "wait.members": ["The invitation is on their home page.", "L’invitation figure sur leur page d’accueil."],
  "club.rated": ["It counts for the club’s ratings.", "Elle compte pour les cotes du club."],
  "club.strict": ["Running out of time loses.", "Dépasser son temps fait perdre."],
  "club.league": ["Back to the league", "Retour à la ligue"],
  "club.sealed": [
    "Other tables are playing this deal. Say nothing of it until the round is over.",
    "D’autres tables jouent cette donne. N’en dites rien avant la fin de la ronde.",
  ],
  "club.survivor": [
    "You have won by forfeit. You need not finish the game.",
    "Vous avez gagné par forfait. Rien ne vous oblige à finir la partie.",
  ],
  "club.rematch": ["outside the club", "hors club"],
  "club.settled": ["The league has closed this table", "La ligue a fermé cette table"],
  "replaced.lost": ["You ran out of time, and have lost.", "Votre temps est écoulé : vous avez perdu."],
  "wait.join": ["Take a seat", "Prendre place"],
  watching: ["You are watching", "Vous regardez"],
  undo: ["Undo", "Défaire"],
  "undo.of": ["Undo {name}’s move", "Défaire le coup de {name}"],
  "undo.warning": ["That erases the last move, which {name} played.", "Cela efface le dernier coup, joué par {name}."],
  fatal: ["Are you sure?", "Vous confirmez ?"],
  "fatal.confirm": ["Play it anyway", "Le jouer quand même"],
  "end.scores": ["Final score", "Score final"],
  "end.replay": ["Watch it again", "Revoir la partie"],
  "end.review": ["Review with the coach", "Analyser avec le coach"],
  send: ["Send to my history on the server", "Envoyer dans mon historique sur le serveur"],
  "send.done": [
    "Sent. Your other devices show it as an imported game.",
    "Partie envoyée. Vos autres appareils l’affichent comme partie importée.",
  ],
  "server.waiting": [
    "This game is safe on the server, which cannot be reached. It will open once the server is back.",
    "Cette partie est en sûreté sur le serveur, qui ne répond pas. Elle s’ouvrira dès son retour.",
  ],
  "end.board": ["See the board", "Voir le plateau"],

  clocks: ["Clocks", "Pendules"],

  "public.on": ["Listed publicly", "Dans la liste publique"],

  "wait.settings": ["How this game is played", "Comment se joue cette partie"],
  "wait.kept": ["Kept for {name}", "Réservée à {name}"],
  "wait.bot": ["Add a bot…", "Ajouter un robot…"],
  "wait.bot.for": ["Add a bot in seat {n}", "Ajouter un robot à la place {n}"],
  "wait.free": ["Free", "Libérer"],
  "wait.free.seat": ["Free seat {n}", "Libérer la place {n}"],
  "wait.unseated": [
    "A guest whose seat you freed cannot sit down again until you allow it.",
    "Un invité dont vous avez libéré la place ne peut revenir qu’avec votre accord.",
  ],
  "wait.readmit": ["Let them back", "Autoriser son retour"],
  "wait.leave": ["Leave", "Quitter"],
  "wait.close": ["Close this table", "Fermer cette table"],
  "wait.close.warning": ["Nobody will be able to sit here any more.", "Plus personne ne pourra y prendre place."],
  "wait.closed": ["The host closed this table.", "L’hôte a fermé cette table."],
  present: ["here", "en ligne"],
  absent: ["away", "hors ligne"],
  spectators: [
    "{n, plural, one {# person is} other {# people are}} watching.",
    "{n, plural, one {# personne regarde} other {# personnes regardent}}.",
  ],

  menu: ["This table", "Cette table"],
  "menu.mistakes": ["Mistakes", "Erreurs"],
  "menu.leaving": ["Stopping", "S’arrêter"],
  "menu.analysis": [
    "The analysis board tries moves without playing them, on what you know. It counts as a hint.",
    "Le plateau d’analyse essaie des coups sans les jouer, d’après ce que vous savez. Il compte comme un conseil.",
  ],
  "menu.replay": ["Replay the game so far", "Revoir la partie jusqu’ici"],
  restart: ["Restart my turn", "Recommencer mon tour"],
  "ask.take-back": ["Take back my last move", "Reprendre mon dernier coup"],
  "ask.take-back-turn": ["Take back my last turn", "Reprendre mon dernier tour"],
  "restart.of": ["Restart {name}’s turn", "Recommencer le tour de {name}"],
  "restart.warning": [
    "That erases what {name} has just played, back to the last thing revealed.",
    "Cela efface ce que {name} vient de jouer, depuis la dernière révélation.",
  ],
  "ask.take-back.of": ["Take back {name}’s last move", "Reprendre le dernier coup de {name}"],
  "ask.take-back-turn.shared": ["Take back the last turn played", "Reprendre le dernier tour joué"],
  "take-back-turn.warning": [
    "That erases the whole turn and all that followed, whoever played it. A set-up counts as one turn, for all the players.",
    "Cela efface le tour entier et tout ce qui a suivi, y compris les coups des autres. Une mise en place compte pour un seul tour.",
  ],
  "ask.note": [
    "Undoing and restarting are free up to the last thing revealed. A take-back goes further.",
    "Vous pouvez défaire un coup ou recommencer votre tour tant que rien n’a été révélé. Une reprise va plus loin.",
  ],
  "ask.note.league": [
    "Undoing and restarting are free up to the last thing revealed. A league allows no take-back.",
    "Vous pouvez défaire un coup ou recommencer votre tour tant que rien n’a été révélé. Une ligue n’autorise pas les reprises.",
  ],
  "agree.take-back": [
    "{names} {n, plural, one {has} other {have}} to accept it.",
    "{names} {n, plural, one {doit} other {doivent}} l’accepter.",
  ],
  "agree.pause": [
    "{names} {n, plural, one {has} other {have}} to accept a pause.",
    "{names} {n, plural, one {doit} other {doivent}} accepter une pause.",
  ],
  "agree.abandon": [
    "{names} {n, plural, one {has} other {have}} to agree to abandon.",
    "{names} {n, plural, one {doit} other {doivent}} accepter d’arrêter la partie.",
  ],
  "agree.bots": [
    "Bots always grant it, and the result says so.",
    "Les robots l’accordent toujours, et le résultat le mentionne.",
  ],
  "agree.shared": ["Agree on it among yourselves.", "Décidez-en ensemble."],
  "ask.pause": [
    "{alone, select, true {Pause} other {Propose a pause}}",
    "{alone, select, true {Mettre en pause} other {Proposer une pause}}",
  ],
  "ask.abandon": [
    "{alone, select, true {Abandon the game} other {Propose to abandon}}",
    "{alone, select, true {Arrêter la partie} other {Proposer d’arrêter la partie}}",
  ],
  "abandon.warning": ["The game ends here, with no result.", "La partie s’arrête ici, sans résultat."],
  resign: ["Resign", "Abandonner"],
  "resign.warning": [
    "A bot finishes the game for {name}, who cannot come back and will not have won.",
    "Un robot termine la partie pour {name}, qui ne pourra ni revenir ni l’emporter.",
  ],

  "proposal.mine": ["Waiting for {names} to accept.", "En attente de l’accord de {names}."],
  "proposal.erases": [
    "That erases {n, plural, one {# move} other {# moves}}, played by {names}.",
    "Cela efface {n, plural, one {# coup joué} other {# coups joués}} par {names}.",
  ],
  accept: ["Accept", "Accepter"],
  decline: ["Decline", "Refuser"],
  withdraw: ["Withdraw", "Retirer"],
  paused: ["The game is paused", "La partie est en pause"],
  resume: ["Resume", "Reprendre la partie"],
  abandoned: ["The game was abandoned", "La partie a été arrêtée sans résultat"],
  "replaced.me": ["You ran out of time, and a bot is playing for you.", "Votre temps est écoulé : un robot joue pour vous."],
  "replaced.waiting": [
    "You ran out of time. The game waits until you take your seat back.",
    "Votre temps est écoulé. La partie attend que vous repreniez votre place.",
  ],
  "replaced.final": [
    "You ran out of time again; a bot is finishing your game.",
    "Votre temps est de nouveau écoulé : un robot termine votre partie.",
  ],
  "replaced.resigned": ["You resigned; a bot is finishing your game.", "Vous avez abandonné : un robot termine votre partie."],
  "replaced.halted": ["The game is waiting: time ran out", "Temps écoulé : la partie est en attente"],
  "replaced.others": ["A bot is playing for {names}.", "Un robot joue pour {names}."],
  return: ["Take my seat back", "Reprendre ma place"],
  next: [
    "Next table waiting for me{n, plural, =1 {} other { (#)}}",
    "Prochaine table qui m’attend{n, plural, =1 {} other { (#)}}",
  ],
  "rematch.watch": ["Watch the rematch", "Regarder la revanche"],
  "rematch.full": [
    "Your seat in the rematch was given to someone else. You can watch it.",
    "Votre place dans la revanche a été donnée à quelqu’un d’autre. Vous pouvez la regarder.",
  ],
  "rematch.other": ["Set up another table", "Créer une autre table"],
  "rematch.offered": ["A rematch is on offer.", "Une revanche est proposée."],

  chat: ["Chat", "Discussion"],
  "chat.open": ["Chat{n, plural, =0 {} other {, # unread}}", "Discussion{n, plural, =0 {} one {, # non lu} other {, # non lus}}"],
  "chat.earlier": ["Show earlier messages", "Afficher les messages précédents"],
  "chat.close": ["Hide the chat", "Masquer la discussion"],
  "chat.players": [
    "Spectators see this chat only once the game is over.",
    "Les spectateurs ne verront ces messages qu’à la fin de la partie.",
  ],
  "chat.spectators": [
    "The players see this chat only once the game is over.",
    "Les joueurs ne verront ces messages qu’à la fin de la partie.",
  ],
  "chat.everyone": ["Everyone at this table can read this.", "Toute la table peut lire ces messages."],
  "chat.spectator": ["Spectator", "Spectateur"],
  "chat.watching": ["watching", "spectateur"],
  "chat.message": ["Message", "Message"],
  "chat.send": ["Send", "Envoyer"],

  "confirm.title": ["End your turn?", "Finir votre tour ?"],
  "confirm.text": ["This move ends your turn.", "Ce coup termine votre tour."],
  "confirm.yes": ["End my turn", "Finir mon tour"],

  "mark.resigned": ["{name} resigned, and a bot finished the game.", "{name} a abandonné, et un robot a terminé sa partie."],
  "mark.replaced": [
    "{name} ran out of time, and a bot finished the game.",
    "{name} a dépassé son temps, et un robot a terminé sa partie.",
  ],
  "mark.timed_out": ["{name} ran out of time, and came back.", "{name} a dépassé son temps, puis a repris sa place."],
  "mark.took_back": ["{name} took moves back against the bots.", "{name} a repris des coups face aux robots."],
  "mark.forfeited": [
    "{name} is therefore ranked last, whatever the score.",
    "{name} prend donc la dernière place, quel que soit son score.",
  ],
  "mark.hinted": ["{name} played with hints.", "{name} a joué avec des conseils."],

  "box.used": [
    "Played with content that an owner entered: {files}.",
    "La partie utilise des cartes ou des salles saisies par un joueur : {files}.",
  ],

  "box.host": ["Host’s box", "Boîte de l’hôte"],
  "box.server": ["Shared box", "Boîte commune"],
  "box.files": ["Host’s own files", "Fichiers de l’hôte"],
});
