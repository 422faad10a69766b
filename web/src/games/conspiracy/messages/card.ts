import { dictionary } from "../../../kit/i18n/i18n";

const guildEn = "{guild, select, yellow {Farmer} red {Military lord} green {Merchant} blue {Politician} other {Mage}}";
const guildFr = "{guild, select, yellow {Cultivateur} red {Militaire} green {Marchand} blue {Politicien} other {Sorcier}}";
const metalEn = "{key, select, silver {silver} other {gold}}";
const metalFr = "{key, select, silver {d’argent} other {d’or}}";

export const t = dictionary({
  "guild.yellow": ["Farmers", "Cultivateurs"],
  "guild.red": ["Military", "Militaires"],
  "guild.green": ["Merchants", "Marchands"],
  "guild.blue": ["Politicians", "Politiciens"],
  "guild.purple": ["Mages", "Sorciers"],

  "lord.swap": [
    "When placed, it lets a player swap two of their lords that have no key.",
    "Une fois placé, il permet à un joueur d’échanger deux de ses seigneurs sans clé.",
  ],
  "lord.key": [
    `A ${metalEn} key. Two open keys of one metal earn a location.`,
    `Une clé ${metalFr}. Deux clés libres du même métal valent un lieu.`,
  ],
  "lord.key.spent": [`Its ${metalEn} key is spent.`, `Sa clé ${metalFr} est déjà utilisée.`],
  "lord.pearls": [
    "Gives {pearls, plural, one {# pearl} other {# pearls}}.",
    "Rapporte {pearls, plural, one {# perle} other {# perles}}.",
  ],
  "lord.reveal": [
    "When placed, it sends the top lord of the deck to its pile.",
    "Une fois placé, il envoie le premier seigneur de la pioche dans sa défausse.",
  ],

  "location.here": [
    "On it lies the location {name}, worth {worth, plural, one {# point} other {# points}} now.",
    "Il porte le lieu {name}, qui vaut {worth, plural, one {# point} other {# points}} pour l’instant.",
  ],
  "location.face-down": [
    "On it lies a face-down location, worth {worth, plural, one {# point} other {# points}} whatever it shows.",
    "Il porte un lieu face cachée, qui vaut {worth, plural, one {# point} other {# points}} quel qu’il soit.",
  ],
  "location.was": ["It was {name}.", "C’était le lieu {name}."],
  "location.none.short": ["{base, plural, one {# point} other {# points}}", "{base, plural, one {# point} other {# points}}"],
  "location.none.long": [
    "Scores {base, plural, one {# point} other {# points}}.",
    "Vaut {base, plural, one {# point} other {# points}}.",
  ],
  "location.pearls.short": [
    "{base, plural, one {# point} other {# points}}, {pearls, plural, one {# pearl} other {# pearls}}",
    "{base, plural, one {# point} other {# points}}, {pearls, plural, one {# perle} other {# perles}}",
  ],
  "location.pearls.long": [
    "Scores {base, plural, one {# point} other {# points}}, and gives {pearls, plural, one {# pearl} other {# pearls}} at once.",
    "Vaut {base, plural, one {# point} other {# points}} et rapporte aussitôt {pearls, plural, one {# perle} other {# perles}}.",
  ],
  "location.silver-key.short": ["{each} per silver key", "{each} par clé d’argent"],
  "location.silver-key.long": [
    "Scores {each} for each silver key in the chamber, spent or not.",
    "Vaut {each} par clé d’argent de la chambre, utilisée ou non.",
  ],
  "location.gold-key.short": ["{each} per gold key", "{each} par clé d’or"],
  "location.gold-key.long": [
    "Scores {each} for each gold key in the chamber, spent or not.",
    "Vaut {each} par clé d’or de la chambre, utilisée ou non.",
  ],
  "location.pearl-pair.short": ["{each} per pair of pearls", "{each} par paire de perles"],
  "location.pearl-pair.long": [
    "Scores {each} for each pair of its owner’s pearls.",
    "Vaut {each} par paire de perles de son propriétaire.",
  ],
  "location.location.short": ["{each} per location", "{each} par lieu"],
  "location.location.long": [
    "Scores {each} for each of its owner’s locations, this one included.",
    "Vaut {each} par lieu de son propriétaire, celui-ci compris.",
  ],
  "location.top-value.short": [`Value of best ${guildEn.replace(" lord", "")}`, `Valeur du meilleur ${guildFr}`],
  "location.top-value.long": [
    `Scores the value of the best ${guildEn} in the chamber.`,
    `Vaut autant que le meilleur ${guildFr} de la chambre.`,
  ],
  "location.lord.short": [`{base} + {each} per ${guildEn}`, `{base} + {each} par ${guildFr}`],
  "location.lord.long": [
    `Scores {base}, plus {each} for each ${guildEn} in the chamber, adjacent or not.`,
    `Vaut {base}, plus {each} par ${guildFr} de la chambre, adjacent ou non.`,
  ],
  "location.alliance-lord.short": ["{each} per linked {value}", "{each} par {value} relié"],
  "location.alliance-lord.long": [
    "Scores {each} for each lord in the largest group of adjacent {value}s, whatever their guilds.",
    "Vaut {each} par seigneur du plus grand groupe de {value} adjacents, toutes guildes confondues.",
  ],
  "location.lord-0-or-6.short": ["{base} + {each} per 0 or 6", "{base} + {each} par 0 ou 6"],
  "location.lord-0-or-6.long": [
    "Scores {base}, plus {each} for each lord of value 0 or 6.",
    "Vaut {base}, plus {each} par seigneur de valeur 0 ou 6.",
  ],
  "location.force-1.short": ["Rivals must draw 1", "Les rivaux piochent 1"],
  "location.force-1.long": [
    "Scores {base}. Until its owner’s next turn, the others can only recruit the top lord of the deck.",
    "Vaut {base}. Jusqu’au prochain tour de son propriétaire, les autres ne peuvent recruter que le premier seigneur de la pioche.",
  ],
  "location.force-2.short": ["Rivals must draw 2", "Les rivaux piochent 2"],
  "location.force-2.long": [
    "Scores {base}. Until its owner’s next turn, the others can only recruit by drawing 2 lords and keeping one.",
    "Vaut {base}. Jusqu’au prochain tour de son propriétaire, les autres ne peuvent recruter qu’en piochant 2 seigneurs pour en garder un.",
  ],
  "location.recall-lords.short": ["Reshuffles the piles", "Rebat les défausses"],
  "location.recall-lords.long": [
    "Scores {base}. When taken, all five piles are shuffled back into the lord deck.",
    "Vaut {base}. Quand il est pris, les cinq défausses sont remélangées dans la pioche des seigneurs.",
  ],
  "location.recall-locations.short": ["Reshuffles the display", "Rebat les lieux visibles"],
  "location.recall-locations.long": [
    "Scores {base}. When taken, the locations on display are shuffled back into their deck.",
    "Vaut {base}. Quand il est pris, les lieux visibles sont remélangés dans leur pioche.",
  ],
  "location.any-keys.short": ["Any two keys will do", "Deux clés au choix"],
  "location.any-keys.long": [
    "Scores {base}. From then on, any two open keys earn its owner a location.",
    "Vaut {base}. Désormais, deux clés libres quelconques valent un lieu à son propriétaire.",
  ],
  "location.deck-choice.short": ["Pick from the deck", "Choix dans la pioche"],
  "location.deck-choice.long": [
    "Scores {base}. From then on, its owner picks each location from the whole deck, and never from the display.",
    "Vaut {base}. Désormais, son propriétaire choisit chaque lieu dans toute la pioche, et jamais parmi les lieux visibles.",
  ],

  conditions: ["Looks for: {list}.", "Cherche : {list}."],
  "condition.several": ["Several", "Plusieurs"],
  "condition.several.long": [
    "A pile of two or more lords: the largest.",
    "Une défausse d’au moins deux seigneurs : la plus grosse.",
  ],
  "condition.key": ["Key", "Clé"],
  "condition.key.long": ["A pile with a key: the one with the most.", "Une défausse avec une clé : celle qui en a le plus."],
  "condition.pearl": ["Pearl", "Perle"],
  "condition.pearl.long": [
    "A pile with a lord who gives pearls: the one with the most such lords.",
    "Une défausse avec un seigneur à perles : celle qui compte le plus de ces seigneurs.",
  ],
  "condition.military": ["Military", "Militaire"],
  "condition.military.long": ["The red pile, if it is not empty.", "La défausse rouge, si elle n’est pas vide."],
  "condition.six": ["Six", "Six"],
  "condition.six.long": ["A pile with a lord of value 6.", "Une défausse avec un seigneur de valeur 6."],
  "condition.coalition": ["Coalition", "Coalition"],
  "condition.coalition.long": [
    "A pile that would join at least two of its lords in one group: the one that makes the largest.",
    "Une défausse qui rejoindrait au moins deux de ses seigneurs en un groupe : celle qui forme le plus grand.",
  ],
  "bonus.none": ["No bonus.", "Aucun bonus."],
  "bonus.red-lords": ["Bonus: 1, +2 per Military lord.", "Bonus : 1, +2 par Militaire."],
  "bonus.pearl-pairs": ["Bonus: 1 per pair of pearls.", "Bonus : 1 par paire de perles."],
  "bonus.top-lord": ["Bonus: the value of its best lord.", "Bonus : la valeur de son meilleur seigneur."],
  "bonus.locations": ["Bonus: 1 per location.", "Bonus : 1 par lieu."],
  "power.none": ["No power.", "Aucun pouvoir."],
  "power.force-1": ["When it places a Military lord, you must draw 1.", "S’il place un Militaire, vous ne piochez qu’une carte."],
  "power.any-keys": ["Any two keys earn it a location.", "Deux clés quelconques lui donnent un lieu."],
});
