import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "race.jellyfish": ["Jellyfish", "Méduse"],
  "race.crab": ["Crab", "Crabe"],
  "race.seahorse": ["Seahorse", "Hippocampe"],
  "race.shellfish": ["Shellfish", "Coquillage"],
  "race.squid": ["Squid", "Poulpe"],
  "race.kraken": ["Kraken", "Kraken"],
  "guild.soldier": ["Soldier", "Militaire"],
  "guild.merchant": ["Merchant", "Marchand"],
  "guild.mage": ["Mage", "Mage"],
  "guild.politician": ["Politician", "Politicien"],
  "guild.farmer": ["Farmer", "Cultivateur"],
  "guild.ambassador": ["Ambassador", "Ambassadeur"],
  "guild.smuggler": ["Smuggler", "Contrebandier"],
  "guild.outcast": ["Outcast", "Banni"],
  "good.pearls": ["{n, plural, one {# pearl} other {# pearls}}", "{n, plural, one {# Perle} other {# Perles}}"],
  "good.keys": ["{n, plural, one {# key token} other {# key tokens}}", "{n, plural, one {# pion Clé} other {# pions Clé}}"],
  "good.nebulis": ["{n} nebulis", "{n} Nébulis"],
  "good.wounds": ["{n, plural, one {# wound} other {# wounds}}", "{n, plural, one {# Blessure} other {# Blessures}}"],
  "good.allies": ["{n, plural, one {# ally} other {# allies}} in hand", "{n, plural, one {# Allié} other {# Alliés}} en main"],
  "good.tokens": [
    "{n, plural, one {# monster token} other {# monster tokens}}",
    "{n, plural, one {# pion Monstre} other {# pions Monstre}}",
  ],
  "token.token-2": ["Monster token: 2 points", "Pion Monstre : 2 points"],
  "token.token-3": ["Monster token: 3 points", "Pion Monstre : 3 points"],
  "token.token-4": ["Monster token: 4 points", "Pion Monstre : 4 points"],
  "token.token-2-pearls": ["Monster token: 2 pearls", "Pion Monstre : 2 Perles"],
  "token.token-3-pearls": ["Monster token: 3 pearls", "Pion Monstre : 3 Perles"],
  "token.token-key": ["Monster token: a key", "Pion Monstre : une Clé"],
  "token.token-council": ["Monster token: a council stack", "Pion Monstre : une pile du Conseil"],
  "card.worth": [
    "{points, plural, one {# point} other {# points}}{keys, plural, =0 {} other { and a key}}",
    "{points, plural, one {# point} other {# points}}{keys, plural, =0 {} other { et une Clé}}",
  ],
  "outcast.worth": [
    "{points, plural, one {# point} other {# points}}{keys, plural, =0 {} one { and a key token} other { and # key tokens}}",
    "{points, plural, one {# point} other {# points}}{keys, plural, =0 {} one { et un pion Clé} other { et # pions Clé}}",
  ],
  "card.cost": [
    "Costs {cost} in exactly {races, plural, one {# race} other {# races}}{race, select, none {} other {, with {race}}}.",
    "Coûte {cost} en exactement {races, plural, one {# Peuple} other {# Peuples}}{race, select, none {} other {, dont {race}}}.",
  ],
  "outcast.note": [
    "Not a lord, for any power or location. A second free outcast forces a reconquest.",
    "Ce n’est pas un Seigneur, ni pour les Pouvoirs ni pour les Lieux. Un second Banni libre impose une reconquête.",
  ],
  "outcast.house": [
    "This card is our own design, not the publisher’s.",
    "Cette carte est une création maison, pas celle de l’éditeur.",
  ],
  "outcast.own": ["This card comes from the host’s own file.", "Cette carte vient du fichier de l’hôte."],
  "house.name": ["The French name is our own.", "Ce nom français est notre traduction."],
  "outcast.when": [
    "{timing, select, start {As your turn begins: } turn {Once a turn{price, plural, =0 {} one {, for # pearl} " +
      "other {, for # pearls}}: } opponent_explore {When an opponent explores: } opponent_council {When an opponent " +
      "uses the council: } opponent_recruit {When an opponent recruits: } end {If free at the end: } other {}}{effect}",
    "{timing, select, start {Au début de votre tour : } turn {Une fois par tour{price, plural, =0 {} one {, pour # Perle} " +
      "other {, pour # Perles}} : } opponent_explore {Quand un adversaire explore : } opponent_council {Quand un adversaire " +
      "va au Conseil : } opponent_recruit {Quand un adversaire recrute : } end {S’il est libre à la fin : } other {}}{effect}",
  ],
  "effect.none": ["No power.", "Aucun Pouvoir."],
  "effect.pearls": ["+{n, plural, one {# pearl} other {# pearls}}.", "+{n, plural, one {# Perle} other {# Perles}}."],
  "effect.steal-pearls": [
    "Steal {n, plural, one {# pearl} other {# pearls}} from {arg, select, each {each} other {one}} opponent.",
    "Volez {n, plural, one {# Perle} other {# Perles}} à {arg, select, each {chaque} other {un}} adversaire.",
  ],
  "effect.steal-allies": [
    "Steal {n, plural, one {# random ally} other {# random allies}} from {arg, select, each {each} other {one}} opponent.",
    "Volez {n, plural, one {# Allié} other {# Alliés}} au hasard à {arg, select, each {chaque} other {un}} adversaire.",
  ],
  "effect.draw-allies": [
    "{arg, select, 1 {Draw an ally.} other {Turn up {arg, plural, one {# ally} other {# allies}} and keep {n}.}}",
    "{arg, select, 1 {Piochez un Allié.} other {Révélez {arg, plural, one {# Allié} other {# Alliés}} et gardez-en {n}.}}",
  ],
  "effect.monster-tokens": [
    "Gain {n, plural, one {# monster token} other {# monster tokens}}.",
    "Gagnez {n, plural, one {# pion Monstre} other {# pions Monstre}}.",
  ],
  "effect.federate": [
    "You may federate {n, plural, one {# ally} other {# allies}} from your hand.",
    "Vous pouvez fédérer {n, plural, one {# Allié} other {# Alliés}} de votre main.",
  ],
  "effect.peek": [
    "see the next {arg, select, lords {lord} other {outcast}}, whom you may recruit.",
    "regardez le prochain {arg, select, lords {Seigneur} other {Banni}}, recrutable.",
  ],
  "effect.discount": [
    "{arg, select, lords {Lords} outcasts {Outcasts} other {Lords and outcasts}} cost you {n} less.",
    "Les {arg, select, lords {Seigneurs} outcasts {Bannis} other {Seigneurs et Bannis}} vous coûtent {n} de moins.",
  ],
  "effect.bonus": [
    "+{n, plural, one {# point} other {# points}}{arg, select, location { per location} other {}}.",
    "+{n, plural, one {# point} other {# points}}{arg, select, location { par Lieu} other {}}.",
  ],
  "counts.guild": ["{base} + {per} per {which} lord", "{base} + {per} par Seigneur {which}"],
  "counts.race": ["{base} + {per} per federated {which}", "{base} + {per} par Allié {which} fédéré"],
  "counts.none": ["Trade it for a tile of the deck", "À échanger contre un Lieu de la pioche"],
  "counts.lords": ["{base} − {per} per lord", "{base} − {per} par Seigneur"],
  "counts.allies": ["{base} − {per} per federated ally", "{base} − {per} par Allié fédéré"],
  "counts.guilds": ["{per} per guild", "{per} par Guilde"],
  "counts.lowest-allies": ["{base} + your lowest ally of each race", "{base} + le plus faible Allié de chaque Peuple"],
  "counts.lowest-lord": ["Twice your lowest lord", "Le double de votre plus faible Seigneur"],
  "counts.highest-lord": ["Your highest lord", "Votre plus fort Seigneur"],
  "counts.lords-with-key": ["{per} per lord with a key", "{per} par Seigneur à Clé"],
  "counts.lords-without-key": ["{per} per lord with no key", "{per} par Seigneur sans Clé"],
  "counts.mirror": ["Copies the best opposing location", "Copie le meilleur Lieu adverse"],
  "counts.nebulis": ["{base} − {per} per nebulis", "{base} − {per} par Nébulis"],
  "counts.loot": ["The loot found here", "Le Butin trouvé ici"],
  "tile.loot": [
    "Loot is worth 3 to 7. A 3 also gives a key, a 4 two pearls, a 5 a token, a 6 an ally. " +
      "A duplicate loses both cards and ends the search.",
    "Un Butin vaut de 3 à 7. Le 3 donne aussi une Clé, le 4 deux Perles, le 5 un pion, le 6 un Allié. " +
      "Un doublon fait perdre les deux cartes et arrête la fouille.",
  ],
  "tile.found": ["Loot: {loot}", "Butin : {loot}"],
  "tile.smokers": ["Worth nothing if kept.", "Ne vaut rien si vous le gardez."],
  "tile.now": ["Worth {points} as things stand.", "Vaut {points} pour l’instant."],
  "tile.protected": [
    "Outcasts lie under it, so it cannot be reconquered.",
    "Des Bannis le tiennent : il ne peut pas être reconquis.",
  ],
  "ally.plain": [
    "Pays for lords. Once federated, your best ally of each race scores its value.",
    "Sert à payer les Seigneurs. Fédéré, votre meilleur Allié de chaque Peuple rapporte sa valeur.",
  ],
  "ally.kraken": [
    "Stands for any race and is never federated. Brings {n} nebulis when used, or left in hand at the end.",
    "Remplace n’importe quel Peuple, sans jamais être fédéré. Donne {n} Nébulis une fois utilisé, ou s’il reste en main à la fin.",
  ],
  "ally.monster": [
    "Fighting ends the exploration with a reward; going on makes things worse.",
    "Combattre met fin à l’exploration avec une récompense ; passer outre aggrave le danger.",
  ],
  "ally.dice": ["Attacks with the better of two dice.", "Attaque avec le meilleur de deux dés."],
  "ally.pearls": [
    "In an attack, each pearl paid after the roll adds 1.",
    "En attaque, chaque Perle payée après le jet ajoute 1.",
  ],
  reserved: ["Reserved by the sentinel of {name}.", "Réservé par la Sentinelle de {name}."],
  "leviathan.races": ["Open to attack by: {races}.", "Attaquable par : {races}."],
  "leviathan.step": [
    "Step {step}: resistance {resistance}, worth {n, plural, one {# token} other {# tokens}}.",
    "Point de vie {step} : résistance {resistance}, rapporte {n, plural, one {# pion} other {# pions}}.",
  ],
  "leviathan.penalty": [
    "Its attack {penalty, select, wounds {gives {n, plural, one {# wound} other {# wounds}}} " +
      "pearls {costs {n, plural, one {# pearl} other {# pearls}}} " +
      "allies {costs {n, plural, one {# ally} other {# allies}}} other {costs a free lord}}.",
    "Son attaque {penalty, select, wounds {inflige {n, plural, one {# Blessure} other {# Blessures}}} " +
      "pearls {coûte {n, plural, one {# Perle} other {# Perles}}} " +
      "allies {coûte {n, plural, one {# Allié} other {# Alliés}}} other {coûte un Seigneur libre}}.",
  ],
});
