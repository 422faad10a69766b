import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  lead: [
    "The same deal and the same opponent for everyone. The next comes at {time}.",
    "La même donne et le même adversaire pour tous. La prochaine arrive à {time}.",
  ],
  future: [
    "That day’s deal is not out yet. Come back then.",
    "La donne de ce jour-là n’est pas encore sortie. Revenez ce jour-là.",
  ],
  "state.new": ["To play", "À jouer"],
  "state.playing": ["Under way", "En cours"],
  "state.won": ["Won", "Gagnée"],
  "state.lost": ["Lost", "Perdue"],
  "state.left": ["Given up", "Abandonnée"],
  against: ["Opponent: {name}", "Adversaire : {name}"],
  play: ["Play this deal", "Jouer cette donne"],
  resume: ["Go on with your game", "Reprendre votre partie"],
  today: ["Back to today’s deal", "Revenir à la donne d’aujourd’hui"],
  first: [
    "Only your first attempt counts, and a hint or a take-back is noted beside it.",
    "Seul votre premier essai compte, et tout conseil ou coup repris y est signalé.",
  ],
  "first.ranked": [
    "Everyone on this server will see your result, under the name {name}.",
    "Tout le monde sur ce serveur verra votre résultat, sous le nom {name}.",
  ],
  "first.unnamed": [
    "Everyone on this server will see your result, with no name.",
    "Tout le monde sur ce serveur verra votre résultat, sans nom.",
  ],
  "name.choose": ["Choose a name first", "Choisir d’abord un nom"],
  past: [
    "This day is past: you can play its deal, but not for your streak or its ranking.",
    "Ce jour est passé : vous pouvez jouer sa donne, mais ni pour votre série ni pour son classement.",
  ],
  uncounted: [
    "This attempt was not made on its day with that day’s settings, so it counts for no streak or ranking.",
    "Cet essai n’a pas été fait le jour même avec les réglages du jour : il ne compte ni pour la série ni pour le classement.",
  ],
  left: ["You gave this deal up.", "Vous avez abandonné cette donne."],
  helped: ["with hints or take-backs", "avec conseils ou reprises"],
  late: ["played late", "jouée en retard"],
  you: ["Your first attempt", "Votre premier essai"],
  expert: ["The expert, in your seat", "L’expert, à votre place"],
  "expert.playing": ["Still playing…", "Partie en cours…"],
  watch: ["Watch", "Regarder"],
  "watch.of": ["Watch: {who}", "Regarder : {who}"],
  again: ["Try this deal again", "Rejouer cette donne"],
  share: ["To paste into a chat. It spoils nothing.", "À coller dans une discussion. Rien n’y est dévoilé."],
  "share.title": ["{game}, daily deal of {date}", "{game}, donne du {date}"],
  "share.streak": ["streak of {n}", "série de {n}"],

  streak: ["Streak", "Série"],
  "streak.best": ["Best streak", "Meilleure série"],
  "streak.note": [
    "A streak counts the days in a row on which you start the deal and play it to its end, won or lost.",
    "Une série compte les jours d’affilée où vous commencez la donne et la menez à son terme, gagnée ou perdue.",
  ],
  played: ["Played", "Jouées"],
  won: ["Won", "Gagnées"],
  calendar: ["Calendar", "Calendrier"],
  "month.previous": ["Previous month", "Mois précédent"],
  "month.next": ["Next month", "Mois suivant"],

  ranking: ["Ranking", "Classement"],
  "ranking.none": ["Nobody has finished this deal yet.", "Personne n’a encore terminé cette donne."],
  "ranking.count": [
    "{n, plural, one {# first attempt} other {# first attempts}} on this server.",
    "{n, plural, one {# premier essai} other {# premiers essais}} sur ce serveur.",
  ],
  "ranking.order": [
    "Play with no help comes first, then wins, then the margin.",
    "Les parties sans aide passent d’abord, puis les victoires, puis l’écart.",
  ],
  "ranking.honour": [
    "It rests on honour, since anyone can try the deal elsewhere first.",
    "Ce classement repose sur l’honneur : chacun peut essayer la donne ailleurs avant.",
  ],
  "ranking.device": [
    "You played on this device, so the server does not rank you.",
    "Vous avez joué sur cet appareil : le serveur ne vous classe donc pas.",
  ],
  "ranking.player": ["Player", "Joueur"],
  "ranking.score": ["Score", "Score"],
  "ranking.margin": ["Margin", "Écart"],
  "ranking.unnamed": ["No name", "Sans nom"],
});
