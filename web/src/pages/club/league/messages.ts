import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  name: ["Name of the league", "Nom de la ligue"],
  format: ["Format", "Formule"],
  "format.round-robin": ["Round robin", "Toutes rondes"],
  "format.round-robin.note": [
    "Everyone meets everyone. Up to 40 entrants.",
    "Chacun rencontre tous les autres. Jusqu’à 40 inscrits.",
  ],
  "format.swiss": ["Swiss", "Système suisse"],
  "format.swiss.note": [
    "A few rounds, each against those who are nearest in points. Up to 256 entrants.",
    "Quelques rondes, chacune contre les plus proches au classement. Jusqu’à 256 inscrits.",
  ],
  "format.duplicate": ["Duplicate", "Duplicate"],
  "format.duplicate.note": [
    "The tables of a round share one secret deal, and you are compared with those who had your seat. It needs two tables or more.",
    "Les tables d’une ronde jouent la même donne secrète, et chacun est comparé à ceux qui occupaient sa place. " +
      "Il faut au moins deux tables.",
  ],
  starts: ["Start (optional)", "Début (facultatif)"],
  "starts.note": [
    "With no date, you start it yourself once people have entered.",
    "Sans date, vous la lancerez après les inscriptions.",
  ],
  pace: ["A new round", "Une nouvelle ronde"],
  "pace.days": [
    "{days, plural, =0 {When the last is over} one {Every day} other {Every # days}}",
    "{days, plural, =0 {À la fin de la précédente} one {Chaque jour} other {Tous les # jours}}",
  ],
  "pace.is": [
    "{days, plural, one {A round a day} other {A round every # days}}",
    "{days, plural, one {Une ronde par jour} other {Une ronde tous les # jours}}",
  ],
  "pace.note": [
    "A round opens on its date even if the last is not over. Games that are still on are marked late.",
    "Une ronde s’ouvre à sa date même si la précédente n’est pas finie. Les parties en cours sont alors signalées en retard.",
  ],
  rounds: ["Rounds, at most (optional)", "Nombre maximal de rondes (facultatif)"],
  create: ["Open the entries", "Ouvrir les inscriptions"],

  "status.waiting": [
    "Entries are open, {entrants, plural, =0 {none} other {#}} so far",
    "Inscriptions ouvertes, {entrants, plural, =0 {aucun inscrit} one {# inscrit} other {# inscrits}}",
  ],
  "status.playing": ["Round {round} of {rounds}", "Ronde {round} sur {rounds}"],
  "status.over": ["Over", "Terminée"],
  entered: ["You have entered", "Vous y participez"],
  seats: ["Tables of {n}", "Tables de {n}"],
  "box.host": ["The organiser’s box", "Boîte de l’organisateur"],
  "box.server": ["Shared box", "Boîte commune"],
  strict: [
    "There are no hints, and running out of time loses.",
    "Les conseils sont interdits, et dépasser son temps fait perdre.",
  ],
  "starts.at": [
    "It starts on {date}, or else once {needed} have entered.",
    "Elle commence le {date}, ou à défaut dès {needed} inscrits.",
  ],
  "starts.later": [
    "An organiser starts it, once {needed} or more have entered.",
    "Un organisateur la lancera, à partir de {needed} inscrits.",
  ],
  winners: [
    "{names} {n, plural, one {wins} other {share}} the league.",
    "{names} {n, plural, one {remporte} other {se partagent}} la ligue.",
  ],
  disputed: [
    "A result is disputed. It counts for nobody until an organiser rules.",
    "Un résultat est contesté. Il ne compte pas tant qu’un organisateur n’a pas tranché.",
  ],

  enter: ["Enter", "M’inscrire"],
  entrants: ["Entrants", "Inscrits"],
  start: ["Start the league", "Lancer la ligue"],
  "start.text": [
    "The first round’s tables are made now, and their clocks start. Nobody can enter afterwards.",
    "Les tables de la première ronde sont créées, et leurs pendules démarrent. Plus personne ne pourra s’inscrire.",
  ],
  cancel: ["Cancel the league", "Annuler la ligue"],
  "cancel.text": ["It leaves the club’s list.", "Elle disparaît de la liste du club."],
  end: ["End the league now", "Clore la ligue"],
  "end.text": [
    "The standings stay as they are. Games that are undecided are closed, and count for nobody.",
    "Le classement reste en l’état. Les parties en cours sont fermées, et ne comptent pour personne.",
  ],
  withdraw: ["Withdraw", "Me retirer"],
  "withdraw.of": ["Withdraw {name}", "Retirer {name}"],
  "withdraw.other": ["Withdraw a player…", "Retirer un joueur…"],
  "withdraw.early": [
    "{name} will not play in this league, but may enter again before it starts.",
    "{name} ne jouera pas dans cette ligue, mais peut s’y réinscrire avant son début.",
  ],
  "withdraw.text": [
    "{name} forfeits the games that remain, and cannot come back. Those already played still count.",
    "{name} perd par forfait les parties restantes, sans retour possible. Celles déjà jouées comptent toujours.",
  ],
  withdrawn: ["withdrew", "abandon"],

  mine: ["Your games", "Vos parties"],
  late: ["Late", "En retard"],
  standings: ["Standings", "Classement"],
  "column.points": ["Points", "Points"],
  "column.played": ["Played", "Jouées"],
  "column.wins": ["Wins", "Victoires"],
  "column.head_to_head": ["Direct", "Direct"],
  "column.buchholz": ["Buchholz", "Buchholz"],
  "column.sonneborn_berger": ["S.-B.", "S.-B."],
  points: [
    "You score 1 for each opponent whom you finish ahead of, and ½ for a tie. A bye scores half of the most that a game could.",
    "Chaque adversaire devancé rapporte 1 point, et une égalité ½. Un joueur exempt marque la moitié du maximum d’une partie.",
  ],
  "points.duplicate": [
    "Each round you score from 0 to 1: the share that you beat, by your lead over your own table, of those who had your seat. " +
      "A bye or a walkover scores ½.",
    "Chaque ronde rapporte de 0 à 1 : la part des joueurs assis à la même place que vous qui ont un moins bon écart sur leur table. " +
      "Une exemption ou une victoire sans jouer rapporte ½.",
  ],
  "tie-breaks": [
    "Ties are broken by outright wins, then by the games between those who are level (Direct), the opponents’ points (Buchholz), " +
      "and the points of the opponents beaten (Sonneborn–Berger).",
    "Les ex æquo sont départagés par les victoires, puis par leurs rencontres (Direct), les points de leurs adversaires (Buchholz) " +
      "et ceux des adversaires battus (Sonneborn–Berger).",
  ],
  "tie-breaks.duplicate": [
    "Ties are broken by the comparisons between those who are level (Direct), the points of all those you were compared with " +
      "(Buchholz), and of those you beat (Sonneborn–Berger).",
    "Les ex æquo sont départagés par leurs comparaisons (Direct), les points de tous ceux à qui ils ont été comparés (Buchholz) " +
      "et de ceux qu’ils ont battus (Sonneborn–Berger).",
  ],
  cross: ["Cross-table", "Grille des résultats"],
  "cross.opponents": [
    "What each player took from each opponent. Columns are numbered as the rows are.",
    "Les points pris à chaque adversaire. Les colonnes portent le numéro des lignes.",
  ],
  "cross.rounds": [
    "Each round’s points, over the opponents’ row numbers.",
    "Les points de chaque ronde, avec le numéro des adversaires.",
  ],
  "cross.duplicate": [
    "Each round’s points, over the row numbers of those who had the same seat.",
    "Les points de chaque ronde, avec le numéro des joueurs assis à la même place.",
  ],
  "csv.standings": ["Standings (CSV)", "Classement (CSV)"],
  "csv.results": ["Results (CSV)", "Résultats (CSV)"],

  "rounds.title": ["Rounds", "Rondes"],
  round: ["Round {n}", "Ronde {n}"],
  "round.short": ["R{n}", "R{n}"],
  "round.dates": ["{from} to {to}", "du {from} au {to}"],
  "round.done": ["{done} of {all} decided", "résultats : {done} sur {all}"],
  bye: ["Bye: {names}", "Exempt : {names}"],
  "bye.short": ["bye", "ex."],
  "pairing.later": ["To come", "À venir"],
  "pairing.awaited": ["Waiting for {names} since {date}", "On attend {names} depuis le {date}"],
  "pairing.paused": ["Nobody has moved since {date}", "Aucun coup depuis le {date}"],
  "pairing.held": [
    "Over. The result waits for the round’s other tables.",
    "Terminée. Le résultat attend les autres tables de la ronde.",
  ],
  "pairing.again": ["{name} has it played again: “{reason}”.", "{name} la fait rejouer : « {reason} »."],
  "pairing.none": ["Not played", "Non jouée"],
  "pairing.sealed": ["Hidden until the whole round is over.", "Invisible jusqu’à la fin de la ronde."],
  "pairing.play": ["Play", "Jouer"],
  "pairing.open": ["My table", "Ma table"],
  "pairing.watch": ["Watch", "Regarder"],
  "pairing.cardboard": ["Played on cardboard", "Jouée avec la boîte"],
});
