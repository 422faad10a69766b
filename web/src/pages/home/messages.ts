import { dictionary } from "../../kit/i18n/i18n";

export const t = dictionary({
  "home.title": ["Pull up a chair", "Prenez place"],
  "home.lead": ["The games from your shelf. No account needed.", "Les jeux de votre étagère, sans créer de compte."],
  play: ["Play", "Jouer"],
  "play.game": ["Play {game}: {note}", "Jouer à {game} : {note}"],
  invite: ["Invite", "Inviter"],
  "invite.game": ["Invite a friend to {game}", "Inviter un ami à jouer à {game}"],
  learn: ["Learn", "Apprendre"],
  "learn.game": ["Learn to play {game}", "Apprendre à jouer à {game}"],
  options: ["Options", "Options"],
  "options.game": ["Options for a table of {game}", "Options d’une table de {game}"],
  usual: ["Your usual game", "Votre partie habituelle"],
  "usual.friends": ["{n, plural, one {a friend} other {# friends}}", "{n, plural, one {un ami} other {# amis}}"],
  "usual.against": ["Against {names}", "Contre {names}"],
  "daily.new": ["The same for everyone", "La même pour tous"],
  "daily.open": ["To play{n, plural, =0 {} other { · streak of #}}", "À jouer{n, plural, =0 {} other { · série de #}}"],
  "daily.done": ["Played{n, plural, =0 {} other { · streak of #}}", "Jouée{n, plural, =0 {} other { · série de #}}"],
  "campaign.new": ["Beat each opponent", "Battez-les tous"],
  "campaign.progress": ["{game}: {n} of {of}", "{game} : {n} sur {of}"],
  finished: ["Finished games", "Parties terminées"],
  hidden: ["Hidden tables", "Tables masquées"],
  rules: ["Rules", "Règles"],

  tables: ["Your tables", "Vos parties en cours"],
  "name.choose": ["Choose a name", "Choisir un nom"],
  "no-server": [
    "No connection: new games start on this device.",
    "Hors ligne : les nouvelles parties se jouent sur cet appareil.",
  ],
  friends: ["Play with friends far away", "Jouer à distance entre amis"],

  "lobby.waiting": ["Open tables", "Tables ouvertes"],
  "lobby.playing": ["Games to watch", "Parties à regarder"],
});
