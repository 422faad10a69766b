import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "A club keeps leagues, ratings and the games that you play on cardboard. Only its members see it.",
    "Un club réunit des ligues, des cotes et les parties que vous jouez avec la boîte. Seuls ses membres le voient.",
  ],
  "clubs.join": [
    "To join one, open the link that a member sends you.",
    "Pour en rejoindre un, ouvrez le lien qu’un membre vous envoie.",
  ],
  create: ["Start a club", "Créer un club"],
  "club.name": ["Name of the club", "Nom du club"],
  "members.count": ["{n, plural, one {# member} other {# members}}", "{n, plural, one {# membre} other {# membres}}"],
  organiser: ["Organiser", "Organisateur"],
  save: ["Save", "Enregistrer"],
  previous: ["Previous", "Précédents"],
  next: ["Next", "Suivants"],
  range: ["{first}–{last} of {total}", "{first}–{last} sur {total}"],

  "join.title": ["You are invited to the club {name}", "On vous invite au club {name}"],
  join: ["Join the club", "Rejoindre le club"],
  "join.known": [
    "Already a member on another device? Add this one rather than join twice.",
    "Déjà membre sur un autre appareil ? Ajoutez celui-ci plutôt que de vous inscrire deux fois.",
  ],
  "transfer.title": ["Take your place back", "Retrouver votre place"],
  "transfer.text": [
    "This link gives you back your name, results and ratings in the club, and the league games still to come. " +
      "Games that have begun stay with your old device. The club is told.",
    "Ce lien vous rend votre nom, vos résultats et vos cotes dans le club, ainsi que vos prochaines parties de ligue. " +
      "Les parties commencées restent liées à votre ancien appareil. Le club en est informé.",
  ],
  transfer: ["Take my place back", "Reprendre ma place"],
  "transfer.mine": [
    "An organiser has made a link that gives your place to whoever opens it. If you did not ask for it, cancel it.",
    "Un organisateur a créé un lien qui donne votre place à qui l’ouvre. Si vous ne l’avez pas demandé, annulez-le.",
  ],
  "transfer.open": ["A link to this place is waiting to be used.", "Un lien vers cette place attend d’être utilisé."],
  "transfer.cancel": ["Cancel the link", "Annuler le lien"],

  parts: ["Pages of the club", "Pages du club"],
  "part.front": ["Leagues", "Ligues"],
  "part.ratings": ["Ratings", "Cotes"],
  "part.results": ["Results", "Résultats"],
  "part.members": ["Members", "Membres"],

  "leagues.none": ["There is no league yet.", "Il n’y a pas encore de ligue."],
  "league.new": ["New league", "Nouvelle ligue"],
  play: ["Invite to a game", "Proposer une partie"],
  cardboard: ["Enter a cardboard game", "Saisir une partie"],

  chat: ["Chat", "Discussion"],
  "chat.none": ["Nobody has written yet.", "Personne n’a encore écrit."],
  "chat.message": ["Message", "Message"],
  "chat.send": ["Send", "Envoyer"],
  "chat.older": ["Older messages", "Messages précédents"],
  "chat.latest": ["Latest messages", "Derniers messages"],
  "chat.delete": ["Delete", "Supprimer"],
  "chat.delete.of": ["Delete the message of {name}", "Supprimer le message de {name}"],
  "event.removed": ["{author} removed {about} from the club.", "{author} a mis fin à l’adhésion de {about}."],
  "event.transfer-offered": [
    "{author} made a link that gives {about} their place back.",
    "{author} a créé un lien pour rendre sa place à {about}.",
  ],
  "event.transfer-accepted": [
    "The place of {about} has moved to a new device.",
    "La place de {about} est passée sur un nouvel appareil.",
  ],

  invitation: ["Invitation to the club", "Invitation au club"],
  "invitation.note": ["Whoever has this link can join.", "Toute personne qui a ce lien peut adhérer."],
  renew: ["Renew the link", "Renouveler le lien"],
  "renew.text": [
    "The present link stops letting anyone in. The members stay.",
    "Le lien actuel ne permettra plus d’adhérer. Les membres le restent.",
  ],
  rename: ["Rename the club", "Renommer le club"],
  "member.since": ["Member since {date}", "Membre depuis le {date}"],
  "member.rename": ["Change the name", "Changer le nom"],
  "member.name": ["Name in the club", "Nom dans le club"],
  "member.promote": ["Make an organiser", "Nommer organisateur"],
  "member.demote": ["Make an ordinary member", "Retirer le rôle d’organisateur"],
  "member.lost": ["Lost their device?", "Appareil perdu ?"],
  "member.lost.text": [
    "You get a link that gives {name} their name, results and ratings back on a new device, but none of their tables. " +
      "The whole club is told.",
    "Vous obtenez un lien qui rend à {name} son nom, ses résultats et ses cotes sur un nouvel appareil, mais aucune de ses tables. " +
      "Tout le club en est informé.",
  ],
  "member.lost.make": ["Make the link", "Créer le lien"],
  "member.lost.link": ["Link for {name}", "Lien pour {name}"],
  "member.lost.note": [
    "Send it to them alone. It works once, within a week.",
    "Ne l’envoyez qu’à cette personne. Il sert une seule fois, pendant une semaine.",
  ],
  "member.remove": ["Remove from the club", "Retirer du club"],
  "member.remove.text": [
    "{name} forfeits their league games, and their results stay. Renew the invitation too, or they could join again as someone new.",
    "{name} perd par forfait ses parties de ligue, et ses résultats sont conservés. Renouvelez aussi l’invitation, " +
      "qui permettrait de revenir sous un autre nom.",
  ],
  leave: ["Leave the club", "Quitter le club"],
  "leave.last": [
    "You are its last member. The club closes for good, and its link stops working.",
    "Vous en êtes le dernier membre. Le club fermera définitivement, et son lien cessera de fonctionner.",
  ],
  "leave.text": [
    "You forfeit your league games. Your results stay.",
    "Vous perdez par forfait vos parties de ligue. Vos résultats sont conservés.",
  ],

  game: ["Game", "Jeu"],
  rank: ["Rank", "Rang"],
  player: ["Player", "Joueur"],
  rating: ["Rating", "Cote"],
  games: ["Games", "Parties"],
  "ratings.none": [
    "No rated game has been played yet. Switch on “Rated” in a league or an invitation.",
    "Aucune partie classée n’a encore été jouée. Cochez « Classée » dans une ligue ou une invitation.",
  ],
  "ratings.note": [
    "Everyone starts at 1500 ± 500, and the doubt shrinks as they play (Weng–Lin). A rating marked ? has fewer than five games, " +
      "and comes after the others.",
    "Chacun part de 1500 ± 500, et l’incertitude diminue au fil des parties (méthode Weng–Lin). Une cote suivie de « ? » repose sur " +
      "moins de cinq parties, et vient après les autres.",
  ],
  "curve.summary": [
    "{rating} ± {deviation}, rank {rank}, after {games, plural, one {# game} other {# games}}",
    "{rating} ± {deviation}, rang {rank}, après {games, plural, one {# partie} other {# parties}}",
  ],
  "curve.label": ["The rating after each game, from {first} to {last}", "La cote après chaque partie, de {first} à {last}"],

  "results.none": ["There is no result yet.", "Il n’y a pas encore de résultat."],
  rated: ["Rated", "Classée"],
  "rated.note": [
    "It counts for the club’s ratings. This cannot be changed later.",
    "Elle compte pour les cotes du club. Ce choix est définitif.",
  ],
  "source.cardboard": ["On cardboard, entered by {name}", "Avec la boîte, saisie par {name}"],
  "source.walkover": ["Walkover", "Forfait"],
  "source.organiser": ["Set by an organiser", "Décision d’un organisateur"],
  "result.table": ["See the game", "Voir la partie"],
  "result.league": ["League", "Ligue"],
  "result.disputed": [
    "{name} disputes it: “{reason}”. It counts for nobody until an organiser rules.",
    "{name} conteste : « {reason} ». La partie ne compte pas tant qu’un organisateur n’a pas tranché.",
  ],
  "result.ruled": ["{name} ruled on {date}: “{reason}”.", "Décision de {name}, le {date} : « {reason} »."],
  "result.before": ["Before: {players}.", "Auparavant : {players}."],
  dispute: ["Dispute", "Contester"],
  "dispute.drop": ["Withdraw my dispute", "Ne plus contester"],
  reason: ["Reason, which every member can read", "Motif, lisible par tous les membres"],
  correct: ["Correct", "Corriger"],
  "correct.set": ["Set the result", "Fixer le résultat"],
  ruling: ["Ruling", "Décision"],
  "ruling.scores": ["These totals", "Ces totaux"],
  "ruling.confirm": ["Confirm as it is", "Confirmer tel quel"],
  "ruling.void": ["Void the game", "Annuler la partie"],
  "ruling.void.note": ["It counts for nobody.", "Elle ne compte pour personne."],
  "ruling.again": ["Play it again", "La rejouer"],
  "ruling.again.note": [
    "It is void, and its players get a new table with a new deal.",
    "Elle est annulée, et ses joueurs reçoivent une nouvelle table, avec une nouvelle donne.",
  ],
  "ruling.closes": ["This closes the table at which the game is being played.", "Cela ferme la table où la partie se joue."],
  forfeit: ["Forfeit", "Forfait"],

  "invite.opponent": ["Opponent {n}", "Adversaire {n}"],
  "invite.choose": ["Choose a member…", "Choisissez un membre…"],
  "invite.nobody": ["No member to choose", "Aucun membre à choisir"],
  "invite.more": ["Search by name for the others", "Cherchez les autres par leur nom"],
  "invite.search": ["Narrow the list by name", "Filtrer la liste par nom"],
  "invite.note": [
    "The table appears on their home page, and starts once everyone has sat down. Seats are drawn by lot.",
    "La table apparaît sur leur page d’accueil, et commence quand chacun a pris place. Les places sont tirées au sort.",
  ],
  "invite.send": ["Send the invitation", "Envoyer l’invitation"],
});
