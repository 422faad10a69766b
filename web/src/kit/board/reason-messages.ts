import { dictionary } from "../i18n/i18n";

export const t = dictionary({
  up: [
    "Goes up {only, select, true {only to} other {to}} {amount} ({change}).",
    "{only, select, true {Ne monte qu’à} other {Monte à}} {amount} ({change}).",
  ],
  down: [
    "Goes down {only, select, true {only to} other {to}} {amount} ({change}).",
    "{only, select, true {Ne descend qu’à} other {Descend à}} {amount} ({change}).",
  ],
  "same.higher": [
    "{good, select, true {Keeps} other {Still has}} {amount}.",
    "{good, select, true {Garde} other {A toujours}} {amount}.",
  ],
  "same.lower": [
    "Stays at {zero, select, true {} other {{good, select, true {} other {only }}}}{amount}.",
    "Reste à {zero, select, true {} other {{good, select, true {} other {seulement }}}}{amount}.",
  ],
});
