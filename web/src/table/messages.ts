import { dictionary } from "../kit/i18n/i18n";

export const t = dictionary({
  "clock.none": ["No clock", "Sans pendule"],
  "clock.is.live": [
    "{time} each{increment, plural, =0 {} other {, plus # s a turn}}",
    "{time} par joueur{increment, plural, =0 {} other {, plus # s par tour}}",
  ],
  "clock.is.days": [
    "{days, plural, one {# day} other {# days}} per turn",
    "{days, plural, one {# jour} other {# jours}} par tour",
  ],
  "time.days": ["{days} d {hours} h", "{days} j {hours} h"],
  "time.left": ["{time} left", "Reste {time}"],
  actions: ["Hide or leave {title}", "Masquer ou quitter {title}"],
  changed: ["Settings changed", "Réglages modifiés"],

  "stand-in": ["{name} (bot)", "{name} (robot)"],
  "origin.imported": ["Imported", "Importée"],
  "origin.played-on": ["Played on from a replay", "Variante"],
  "origin.expert": ["The expert on the daily deal", "L’expert sur la donne du jour"],
  "deal.known": ["Known deal", "Donne connue"],
  "solo.against": ["Solo · {name}", "Solo · {name}"],
  rated: ["Rated", "Classée"],
  league: ["League", "Ligue"],
  invitation: ["Invitation", "Invitation"],
  awaited: ["Waiting for {names}", "On attend {names}"],
  "won.forfeit": ["Won by forfeit", "Victoire par forfait"],
  rematch: ["Rematch", "Revanche"],
  "rematch.alone": ["Play again", "Rejouer"],
  "rematch.join": ["Join the rematch", "Rejoindre la revanche"],
});
