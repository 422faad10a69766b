import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  arranged: ["{name} arranges {cards}", "{name} dispose {cards}"],
  "discard-started": ["The discard starts with {card}", "La défausse commence par {card}"],
  "spiders-added": [
    "{n, plural, one {# spider is} other {# spiders are}} shuffled into the deck.",
    "{n, plural, one {# araignée est mélangée} other {# araignées sont mélangées}} à la pioche.",
  ],
  reshuffled: [
    "The discard’s {n, plural, one {only card becomes} other {# cards become}} the new deck.",
    "{n, plural, one {La seule carte de la défausse forme} other {Les # cartes de la défausse forment}} la nouvelle pioche.",
  ],
  "card-drawn": ["{name} draws {card}", "{name} pioche {card}"],
  "card-taken": ["{name} takes {card} from the discard.", "{name} prend {card} dans la défausse."],
  "card-discarded": ["{name} discards {card}", "{name} défausse {card}"],
  "card-placed": ["{name} lays {card} on {cell}, discarding {replaced}", "{name} pose {card} en {cell} et défausse {replaced}"],
  "card-replaced": [
    "{replaced} cannot stay on {cell}: the deck gives {card}",
    "{replaced} ne peut rester en {cell} : la pioche donne {card}",
  ],
  "turned-up": ["{name} turns up {card} on {cell}.", "{name} révèle {card} en {cell}."],
  oriented: ["{name} turns {card} on {cell}.", "{name} oriente {card} en {cell}."],
  "legend-claimed": ["{name} claims the legend {legend}.", "{name} prend la légende {legend}."],
  "legend-replaced": [
    "{name} claims the legend {legend}; {next} joins the river.",
    "{name} prend la légende {legend} ; {next} rejoint la rivière.",
  ],
  offers: ["{name} offers to take the spider.", "{name} propose de récupérer l’araignée."],
  declines: ["{name} makes no offer.", "{name} ne propose rien."],
  "card-covered": ["{name} lays the spider over {card} on {cell}.", "{name} pose l’araignée sur {card} en {cell}."],
  refuses: [
    "{name} refuses, and lays the spider over {card} on {cell}.",
    "{name} refuse et pose l’araignée sur {card} en {cell}.",
  ],
  "spiders-shed": [
    "{name} discards both spiders, which frees {card}",
    "{name} défausse les deux araignées, ce qui libère {card}",
  ],
  accepts: [
    "{name} gives the spider to {owner}, who discards both and frees {card}",
    "{name} donne l’araignée à {owner}, qui défausse les deux et libère {card}",
  ],
  "closing-began": [
    "{name} has no face-down card left: all the others are turned up.",
    "{name} n’a plus de carte cachée : toutes les autres sont révélées.",
  ],
  stalled: [
    "Nobody has turned up a card for too long: by our house ruling, the game ends.",
    "Personne n’a révélé de carte depuis trop longtemps : selon notre règle maison, la partie s’arrête.",
  ],
  "game-ended": ["The game is over.", "La partie est terminée."],
});
