import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "extra-turn": ["{name} plays an extra turn.", "{name} joue un tour supplémentaire."],
  "lords-drawn": ["{name} draws {cards}", "{name} pioche {cards}"],
  "lords-rejected": ["{name} discards {cards}", "{name} défausse {cards}"],
  "pile-taken": ["{name} takes the pile {cards}", "{name} prend la défausse {cards}"],
  "lord-placed": ["{name} places {cards}", "{name} place {cards}"],
  "lords-returned": ["No room is left for {cards}", "Il ne reste pas de place pour {cards}"],
  "six-reveals": ["The 6 turns up {cards}", "Le 6 révèle {cards}"],
  "lord-turned-up": ["No pile suits: {name} turns up {cards}", "Aucune défausse ne convient : {name} révèle {cards}"],
  "lords-swapped": ["{name} swaps {first} and {second}", "{name} échange {first} et {second}"],
  "pearls-gained": [
    "{name} gains {gain, plural, one {# pearl} other {# pearls}} ({total} in all).",
    "{name} gagne {gain, plural, one {# perle} other {# perles}} (total : {total}).",
  ],
  "pearl-master-taken": ["{name} becomes {sign} Pearl Master.", "{name} devient {sign} Maître des Perles."],
  "locations-drawn": ["{name} draws {cards}", "{name} pioche {cards}"],
  "locations-rejected": ["{name} leaves on display {cards}", "{name} laisse face visible {cards}"],
  "deck-searched": ["{name} looks through the location deck.", "{name} fouille la pioche des lieux."],
  "location-taken": ["{name} takes {cards}", "{name} prend {cards}"],
  "location-hidden": [
    "{name} takes a location {shown, select, true {at random from the display} other {from the deck}}, face down.",
    "{name} prend un lieu face cachée, {shown, select, true {au hasard parmi les lieux visibles} other {dans la pioche}}.",
  ],
  "location-missed": [
    "{name} gets no location: the deck is empty. The keys stay open.",
    "{name} n’obtient pas de lieu : la pioche est vide. Ses clés restent libres.",
  ],
  "force-imposed": [
    "{name} forces a draw of {n, plural, one {# lord} other {# lords}}.",
    "{name} impose de piocher {n, plural, one {# seigneur} other {# seigneurs}}.",
  ],
  "lords-recalled": [
    "The piles ({n, plural, one {# lord} other {# lords}}) are shuffled into the deck.",
    "Les défausses ({n, plural, one {# seigneur} other {# seigneurs}}) sont remélangées dans la pioche.",
  ],
  "locations-recalled": [
    "{n, plural, one {The location on display is} other {The # locations on display are}} shuffled into the deck.",
    "{n, plural, one {Le lieu visible est remélangé} other {Les # lieux visibles sont remélangés}} dans la pioche.",
  ],
  "condition-met": ["{name} meets its condition {sign} {condition}.", "{name} remplit sa condition {sign} {condition}."],
  "replay-earned": [
    "{name} makes a new group of three, and earns {sign} Replay.",
    "{name} forme un nouveau groupe de trois et gagne le pion {sign} Rejouer.",
  ],
  "replay-spent": ["{name} spends {sign} Replay.", "{name} utilise le pion {sign} Rejouer."],
  "last-round-began": ["{name} fills the chamber: the last round begins.", "{name} remplit sa chambre : c’est le dernier tour."],
  "game-ended": ["The game is over.", "La partie est terminée."],
});
