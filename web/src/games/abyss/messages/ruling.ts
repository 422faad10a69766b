import { dictionary } from "../../../kit/i18n/i18n";

/** Each rule that docs/rules marks as a house ruling, in whole or in part. A test holds the two lists together. */
export const t = dictionary({
  "ABY-3": [
    "Pearls, key tokens, nebulis and wounds never run out, and players never trade.",
    "Perles, pions Clé, Nébulis et Blessures ne manquent jamais, et les joueurs n’échangent rien.",
  ],
  "ABY-12": [
    "A player with no legal action passes, and is never obliged to plot or use a power to get one.",
    "Un joueur sans action possible passe, sans être tenu de manigancer ou d’user d’un Pouvoir pour en avoir une.",
  ],
  "ABY-14": [
    "When a power makes several opponents choose, each decides alone. " +
      "A choice with one outcome is made for you, unless that would give something away.",
    "Quand un Pouvoir fait choisir plusieurs adversaires, chacun décide seul. " +
      "S’il n’y a qu’une possibilité, elle est jouée pour vous, sauf si cela trahirait un secret.",
  ],
  "ABY-15": [
    "Whether you are asked depends only on what everyone sees, so that a skipped question never betrays your hand.",
    "Qu’on vous interroge ou non ne dépend que de ce que tous voient : une question sautée ne trahit jamais votre main.",
  ],
  "ABY-29": [
    "With the exploration deck and its discard both empty, no card can be revealed, and nobody can start exploring.",
    "Si la pioche Exploration et sa défausse sont vides, aucune carte n’est révélée, et personne ne peut explorer.",
  ],
  "ABY-45": [
    "New cards fill the court from the right, at set-up and on a refill too.",
    "Les nouvelles cartes remplissent la Cour par la droite, à la mise en place et à la réalimentation aussi.",
  ],
  "ABY-49": [
    "A payment is built ally by ally, and only those that can lead to a valid one are offered.",
    "Un paiement se compose Allié par Allié, et seuls ceux qui peuvent mener à un paiement valable sont proposés.",
  ],
  "ABY-51": [
    "Once-a-turn powers are used before your action, while you decide on a revealed card, before a location, or last.",
    "Les Pouvoirs par tour servent avant l’action, face à une carte révélée, avant un Lieu, ou en dernier.",
  ],
  "ABY-57": [
    "The Traitor and the Schemer offer nothing when there is no lord to receive.",
    "Le Traître et l’Intrigant ne proposent rien s’il n’y a aucun Seigneur à recevoir.",
  ],
  "ABY-73": [
    "With no location left to take, you keep your keys, and try again each turn.",
    "Sans Lieu à prendre, vous gardez vos Clés, et réessayez à chaque tour.",
  ],
  "ABY-75": [
    "The location deck is shuffled after the Black Smokers’ search, whatever was taken.",
    "La pioche des Lieux est mélangée après la fouille des Fumeurs noirs, quoi qu’on y ait pris.",
  ],
  "ABY-84": [
    "Players level on points, pearls and best card share the win.",
    "À égalité de points, de Perles et de meilleure carte, la victoire est partagée.",
  ],
  "ABY-85": [
    "Twenty rounds in a row with no recruitment trigger the end.",
    "Vingt tours de table de suite sans recrutement déclenchent la fin.",
  ],
  "ABY-86": [
    "Buying and passing cannot be undone. A payment stays secret, and can be taken back, until it is confirmed.",
    "Acheter ou passer est définitif. Un paiement reste secret, et modifiable, jusqu’à sa validation.",
  ],
  "ABY-87": [
    "The Executioner asks nothing if nobody that he reaches has a federated ally. " +
      "The Breeder’s leviathan is shown to all. A pearl boost is at most 20.",
    "Le Bourreau ne demande rien si aucune de ses cibles n’a d’Allié fédéré. " +
      "Le Léviathan de l’Éleveur est montré à tous. Une attaque se renforce de 20 Perles au plus.",
  ],
  "DEP-3": [
    "Our ten outcasts total 41 points, 86 in cost and 3 key tokens; each race is required by two.",
    "Nos dix Bannis totalisent 41 points, 86 de coût et 3 pions Clé ; chaque Peuple est exigé par deux d’entre eux.",
  ],
  "DEP-5": [
    "An outcast used for a reconquest keeps its points and loses its power. It is never disabled, discarded or freed.",
    "Un Banni qui a servi à une reconquête garde ses points et perd son Pouvoir. Il n’est jamais neutralisé, défaussé ni libéré.",
  ],
  "DEP-11": [
    "Outcasts take a slot at court like lords: the refill comes when two cards or fewer of either kind remain.",
    "Les Bannis occupent la Cour comme des Seigneurs : on la réalimente quand il y reste deux cartes ou moins, quelles qu’elles soient.",
  ],
  "DEP-12": [
    "A refill’s outcast lies to the right of its new lords.",
    "Le Banni d’une réalimentation se place à droite des nouveaux Seigneurs.",
  ],
  "DEP-22": [
    "A reconquest comes after the refill and before keys. A second outcast’s immediate power still works.",
    "La reconquête suit la réalimentation et précède les Clés. Le Pouvoir immédiat d’un second Banni s’applique quand même.",
  ],
  "DEP-32": [
    "After a reconquest, the taker resolves the location’s effect, then the victim that of the replacement.",
    "Après une reconquête, le conquérant résout l’effet du Lieu, puis la victime celui du Lieu de remplacement.",
  ],
  "DEP-34": [
    "The victim’s lords get back no key and no power, and key tokens once spent are not refunded.",
    "Les Seigneurs de la victime ne retrouvent ni Clé ni Pouvoir, et les pions Clé dépensés ne sont pas rendus.",
  ],
  "DEP-35": [
    "With the location deck empty, an available location stands in for its top tile; with none, nothing does.",
    "Si la pioche des Lieux est vide, un Lieu disponible en tient lieu ; sans Lieu disponible, on ne reçoit rien.",
  ],
  "DEP-36": [
    "The victim resolves the replacement at once. Keys won that way wait for the victim’s next turn.",
    "La victime résout aussitôt son Lieu de remplacement. Les Clés ainsi gagnées attendent son prochain tour.",
  ],
  "DEP-37": [
    "Protection belongs to the two outcasts: if their location is exchanged, they protect the new one.",
    "La protection tient aux deux Bannis : si leur Lieu est échangé, ils protègent le nouveau.",
  ],
  "DEP-51": [
    "Outcasts are a part of the score of their own, with any end bonus.",
    "Les Bannis ont leur propre ligne de score, bonus de fin compris.",
  ],
  "DEP-52": [
    "In a tie an outcast counts for its printed points, without any bonus.",
    "En cas d’égalité, un Banni compte pour ses points imprimés, sans bonus.",
  ],
  "DEP-60": [
    "Outcasts follow a location that the Illusionist exchanges, and work again in the Invoker’s extra turn. " +
      "What they bring is ordinary pearls, allies and tokens, and one use is one gain.",
    "Les Bannis suivent un Lieu échangé par l’Illusionniste, et resservent dans le tour supplémentaire de l’Invocateur. " +
      "Ce qu’ils rapportent, ce sont des Perles, Alliés et pions ordinaires, en un seul gain par usage.",
  ],
  "DEP-61": [
    "Whoever reconquers the Black Smokers may exchange them, even if their former owner declined.",
    "Qui reconquiert les Fumeurs noirs peut les échanger, même si leur ancien maître y avait renoncé.",
  ],
  "DEP-74": [
    "Recruiting the card that the Conspirator shows is the turn’s action, and is possible while that card is on top.",
    "Recruter la carte que montre le Conspirateur est l’action du tour, possible tant que cette carte est sur le dessus.",
  ],
  "DEP-75": [
    "In a file of outcasts a row that starts with # is a comment, unless it starts with a number or a spreadsheet’s error.",
    "Dans un fichier de Bannis, une ligne qui commence par # est un commentaire, sauf s’il s’agit d’un nombre ou d’une erreur de tableur.",
  ],
  "KRA-13": [
    "An old tie does not move the Kraken figure, and a recruitment is one change. " +
      "With no holder, the first tied player from the active one takes it.",
    "Une égalité ancienne ne déplace pas la figurine Kraken, et un recrutement compte pour un seul changement. " +
      "Sans détenteur, le premier ex æquo depuis le joueur actif la prend.",
  ],
  "KRA-22": [
    "The Shareholder is paid for the Corruptor’s second lord, but not for those of the Traitor or the Schemer.",
    "L’Actionnaire est payé pour le second Seigneur du Corrupteur, mais pas pour ceux du Traître ou de l’Intrigant.",
  ],
  "KRA-42": [
    "Loot 6 draws nothing if no ally is left in the deck or the discard.",
    "Le Butin 6 ne fait rien piocher s’il ne reste aucun Allié dans la pioche ni la défausse.",
  ],
  "KRA-45": [
    "A sanctuary traded away loses its loot, and its next owner searches anew.",
    "Un Sanctuaire échangé perd son Butin, et son nouveau maître fouille à son tour.",
  ],
  "LEV-3": ["The twentieth Leviathan token is worth 2 pearls.", "Le vingtième pion Léviathan vaut 2 Perles."],
  "LEV-10": [
    "You are asked to fight or flee even when you cannot fight, so that nobody learns your hand.",
    "On vous demande de combattre ou de fuir même si vous ne pouvez combattre, pour ne rien révéler de votre main.",
  ],
  "LEV-12": [
    "With no ally that can attack, you flee even on the last space, and gain no pearl.",
    "Sans Allié capable d’attaquer, on fuit même en dernière case, sans gagner de Perle.",
  ],
  "LEV-14": [
    "With the leviathan deck empty, fleeing adds none, and no dice are rolled.",
    "Si la pioche des Léviathans est vide, fuir n’en ajoute aucun, et on ne lance pas les dés.",
  ],
  "LEV-16": [
    "A card can be revealed only if an ally is left in the deck or the discard. You may always flee.",
    "On ne révèle une carte que s’il reste un Allié dans la pioche ou la défausse. On peut toujours fuir.",
  ],
  "LEV-27": [
    "The Ship Master pays when the fight is over, as the track is cleared.",
    "L’Armateur paie après le combat, quand la piste est vidée.",
  ],
  "LEV-30": ["Tokens that neither pile can supply are lost.", "Les pions qu’aucune des deux piles ne peut fournir sont perdus."],
  "LEV-31": [
    "You are asked whether to reveal a Leviathan token whenever you hold one, whatever its face.",
    "On vous propose de révéler un pion Léviathan dès que vous en avez un, quel qu’il soit.",
  ],
  "LEV-44": [
    "With the leviathan deck empty, the Breeder draws nothing.",
    "Si la pioche des Léviathans est vide, l’Éleveur ne pioche rien.",
  ],
  "LEV-50": [
    "Unless a shortage ended the game, monsters work as usual in the last turns. " +
      "Lords’ powers that bring a fight or a leviathan always work.",
    "Sauf fin par pénurie, les Monstres agissent normalement dans les derniers tours. " +
      "Les Pouvoirs qui amènent un combat ou un Léviathan agissent toujours.",
  ],
  "LEV-60": ["Loot 5 gives a token from either pile.", "Le Butin 5 donne un pion de l’une ou l’autre pile."],
});
