import { dictionary } from "../../../kit/i18n/i18n";

/** The moves that are no character’s action, by verb. */
export const t = dictionary({
  by: ["{who}: {action}", "{who} : {action}"],
  recruit: ["Recruit {who}", "Recruter {who}"],
  pair: ["Choose pair {n}", "Choisir la paire {n}"],
  start: ["Start with {who}", "Commencer avec {who}"],
  hide: ["Hide {who} in room {room}", "Cacher {who} dans la salle {room}"],
  card: [
    "Play the Action card of {n, plural, one {# point} other {# points}}",
    "Jouer la carte Action de {n, plural, one {# point} other {# points}}",
  ],
  end: ["End the turn", "Finir le tour"],
  place: ["Place {who} on {square}", "Placer {who} sur la {square}"],
  join: ["Have {who} join the combat", "Faire combattre {who}"],
  confuse: ["Have {who} use the Scroll of Confusion", "Faire utiliser le Parchemin de Confusion par {who}"],
  decline: [
    "{decision, select, join {Stay out of the combat} other {Keep the scroll}}",
    "{decision, select, join {Rester à l’écart du combat} other {Garder le parchemin}}",
  ],
  fight: ["Play the Combat card +{n}", "Jouer la carte Combat +{n}"],
});
