import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "draw-lords": ["Draw {n, plural, one {# lord} other {# lords}}", "Piocher {n, plural, one {# seigneur} other {# seigneurs}}"],
  "take-pile": ["Take the pile of {guild}", "Prendre la défausse des {guild}"],
  "keep-lord": ["Keep {card}", "Garder {card}"],
  "place-lord": ["Place {card}", "Placer {card}"],
  swap: ["Swap {a} and {b}", "Échanger {a} et {b}"],
  seated: ["{lord} (slot {n})", "{lord} (emplacement {n})"],
  slot: ["slot {n}", "l’emplacement {n}"],
  "no-swap": ["Swap nothing", "Ne rien échanger"],
  "draw-locations": [
    "Draw {n, plural, one {# location} other {# locations}}",
    "Piocher {n, plural, one {# lieu} other {# lieux}}",
  ],
  "take-location": ["Take “{card}”", "Prendre « {card} »"],
  "keep-location": ["Keep “{card}”", "Garder « {card} »"],
  replay: ["Spend the Replay token", "Dépenser le pion Rejouer"],
  "end-turn": ["End the turn", "Finir le tour"],
});
