import { dictionary } from "../kit/i18n/i18n";

export const t = dictionary({
  "clock.none": ["No clock", "Sans pendule"],
  "clock.live": ["Live", "En direct"],
  "clock.live.note": [
    "Your clock runs whenever the table waits for you. If it runs out, a bot plays for you. You can take your seat back once.",
    "Votre pendule tourne dès que la table vous attend. Si elle tombe à zéro, un robot joue pour vous. " +
      "Vous pouvez reprendre votre place une fois.",
  ],
  "clock.days": ["Days per turn", "Tour par tour"],
  "clock.days.note": [
    "Play when you can. Your time starts afresh whenever play comes to you.",
    "Jouez quand vous pouvez. Votre délai repart de zéro chaque fois que c’est à vous.",
  ],
  "clock.is.live": [
    "{time} each{increment, plural, =0 {} other {, plus # s a turn}}",
    "{time} par joueur{increment, plural, =0 {} other {, plus # s par tour}}",
  ],
  "clock.is.days": [
    "{days, plural, one {# day} other {# days}} per turn",
    "{days, plural, one {# jour} other {# jours}} par tour",
  ],
  "time.days": ["{days} d {hours} h", "{days} j {hours} h"],

  "wait.qr": ["QR code of this link", "Code QR de ce lien"],
  "wait.share": ["Share", "Partager"],

  "stand-in": ["{name} (bot)", "{name} (robot)"],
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
  "origin.imported": ["Imported", "Importée"],
  "origin.played-on": ["Played on from a replay", "Variante"],
  rematch: ["Rematch", "Revanche"],
  "rematch.alone": ["Play again", "Rejouer"],
  "rematch.join": ["Join the rematch", "Rejoindre la revanche"],
});
