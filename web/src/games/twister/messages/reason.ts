import { dictionary } from "../../../kit/i18n/i18n";

/** The coach's reasons, by the kinds of factors.go. To be within reach is to be open to an attack after one Move or none. */
export const t = dictionary({
  "amount.points": [
    "{n, plural, one {# victory point} other {# victory points}}",
    "{n, plural, one {# point de victoire} other {# points de victoire}}",
  ],
  "amount.jumps": [
    "{n, plural, one {# Jump card} other {# Jump cards}}",
    "{n, plural, one {# carte Saut} other {# cartes Saut}}",
  ],
  "combat-card.kept": ["Keeps the +{n} Combat card.", "Garde la carte Combat +{n}."],
  "combat-card.spent": ["Spends the +{before} Combat card.", "Dépense la carte Combat +{before}."],

  "harm.dead": ["Gets {who} killed.", "Fait mourir {who}."],
  "harm.wounded": ["Gets {who} wounded.", "Fait blesser {who}."],
  "harm.still-wounded": ["Leaves {who} wounded.", "Laisse {who} sans soins."],
  "harm.alive": ["Keeps {who} alive.", "Garde {who} en vie."],
  "harm.rescued": ["Rescues {who}.", "Secourt {who}."],
  "harm.unharmed": ["Keeps {who} unharmed.", "Garde {who} indemne."],
  "rival-harm.dead": ["Kills {who}.", "Tue {who}."],
  "rival-harm.wounded": ["Wounds {who}.", "Blesse {who}."],
  "rival-harm.still-wounded": ["Leaves {who} wounded.", "Laisse {who} à terre."],
  "rival-harm.alive": ["Leaves {who} alive.", "Laisse {who} en vie."],

  "exit.out": ["Takes {who} out of the labyrinth.", "Fait sortir {who} du labyrinthe."],
  "exit.near": ["Leaves {who} one Move from escaping.", "Laisse {who} à un Déplacement de la sortie."],
  "exit.inside": ["Leaves {who} in the labyrinth.", "Laisse {who} dans le labyrinthe."],
  "rival-exit.out": ["Lets {who} escape.", "Laisse sortir {who}."],
  "rival-exit.near": ["Leaves {who} one Move from escaping.", "Laisse {who} à un Déplacement de la sortie."],
  "rival-exit.inside": ["Keeps {who} in the labyrinth.", "Retient {who} dans le labyrinthe."],
  "rival-exit.far": ["Leaves {who} no escape in one Move.", "Empêche {who} de sortir en un Déplacement."],

  danger: ["Leaves {who} within reach of {other}.", "Laisse {who} à portée de {other}."],
  safe: [
    "Leaves {other} unable to attack {who} after one Move.",
    "Ne laisse pas {other} attaquer {who} après un seul Déplacement.",
  ],
  target: [
    "{fate, select, kept {Keeps} other {Puts}} {who} within reach of {other}.",
    "{fate, select, kept {Garde} other {Met}} {who} à portée de {other}.",
  ],
  holds: [
    "{fate, select, kept {Keeps} other {Puts}} {other} in the hands of {who}.",
    "{fate, select, kept {Garde} other {Met}} {other} entre les mains de {who}.",
  ],
});
