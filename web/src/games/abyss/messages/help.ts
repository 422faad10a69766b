import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  turn: ["On your turn", "À votre tour"],
  "point.plot": [
    "First, you may plot: each pearl deals a card to an empty slot of the court. Then take one of three actions.",
    "D’abord, vous pouvez manigancer : chaque Perle ajoute une carte à la Cour. Puis faites une des trois actions.",
  ],
  "point.explore": [
    "Explore: turn up cards one by one. Each opponent may buy one ally from you, for 1 pearl, then 2, and so on. " +
      "Take an unsold ally or fight a monster to stop; the allies left go to the council. " +
      "The fifth card must be taken or fought, and brings a pearl.",
    "Explorer : révélez les cartes une à une. Chaque adversaire peut vous acheter un Allié, pour 1 Perle, " +
      "puis 2, et ainsi de suite. Prenez un Allié invendu ou combattez un Monstre pour finir ; " +
      "les Alliés restants vont au Conseil. La cinquième carte doit être prise ou combattue, et rapporte une Perle.",
  ],
  "point.council": ["Council: take a whole stack.", "Conseil : prenez toute une pile."],
  "point.recruit": [
    "Recruit: pay the cost with exactly the number of races shown, including any that is pictured, and pearls for what " +
      "is missing. Your lowest ally paid is federated. Leaving two cards or fewer refills the court and gives you 2 pearls.",
    "Recruter : payez le coût avec le nombre exact de Peuples indiqué, dont celui qui est illustré, et complétez en Perles. " +
      "Votre plus faible Allié payé est fédéré. " +
      "S’il reste deux cartes ou moins, la Cour est réalimentée et vous gagnez 2 Perles.",
  ],
  "point.keys": [
    "With three keys you must take a location: an available one, or one of 1 to 4 that you draw. " +
      "The lords whose keys you spend go under it and lose their powers.",
    "Avec trois Clés, vous devez prendre un Lieu : un disponible, ou un parmi 1 à 4 piochés. " +
      "Les Seigneurs dont les Clés servent passent dessous et perdent leur Pouvoir.",
  ],
  "point.end": [
    "After a seventh lord, or a court that cannot be filled, the others play once more. The lowest ally of each race " +
      "in hand is federated. Lords, locations, your best ally of each race and monster tokens score. Pearls break a tie.",
    "Après un septième Seigneur, ou une Cour impossible à remplir, les autres jouent encore un tour. " +
      "Le plus faible Allié de chaque Peuple en main est fédéré. " +
      "Comptent les Seigneurs, les Lieux, votre meilleur Allié par Peuple et les pions Monstre. Les Perles départagent.",
  ],
  profundis: ["De Profundis", "De Profundis"],
  "point.outcasts": [
    "Outcasts are recruited like lords and count towards the seventh card, " +
      "but no power or location that names lords concerns them. Each refill deals one.",
    "Les Bannis se recrutent comme des Seigneurs et comptent pour la septième carte, " +
      "mais aucun Pouvoir ou Lieu qui parle de Seigneurs ne les concerne. Chaque réalimentation en ajoute un.",
  ],
  "point.reconquest": [
    "Two free outcasts must reconquer an opponent’s location, which they then protect. " +
      "The victim gets the top of the deck. With no target, you do.",
    "Deux Bannis libres doivent reconquérir un Lieu adverse, qu’ils protègent ensuite. " +
      "La victime reçoit le dessus de la pioche. Sans cible, c’est vous qui le recevez.",
  ],
  "point.cards": [
    "The ten outcasts are our own designs, because we could not establish the printed ones. If you own them, enter them in My box.",
    "Les dix Bannis sont nos créations, faute d’avoir pu établir les cartes imprimées. Si vous les possédez, saisissez-les dans Ma boîte.",
  ],
  kraken: ["Kraken", "Kraken"],
  "point.krakens": [
    "A kraken stands for any race, is never federated, and brings nebulis when paid or left in hand.",
    "Un Kraken remplace n’importe quel Peuple, n’est jamais fédéré, et donne des Nébulis une fois payé ou resté en main.",
  ],
  "point.nebulis": [
    "One nebulis may pay as a pearl if you keep none. Each scores −1, and whoever has most holds the figure: −5.",
    "Un Nébulis peut servir de Perle s’il ne vous en reste aucune. Chacun vaut −1, et qui en a le plus reçoit la figurine : −5.",
  ],
  "point.sentinels": [
    "A sentinel reserves a card at court, a stack or a location for you. Each of those three areas holds one.",
    "Une Sentinelle vous réserve une carte de la Cour, une pile ou un Lieu. Chacune de ces trois zones n’en accueille qu’une.",
  ],
  "point.loot": [
    "Taking a sanctuary starts a search: draw loot until you stop, or a duplicate loses both cards. " +
      "If it is reconquered, its loot is discarded and the taker searches anew.",
    "Prendre un Sanctuaire lance une fouille : piochez jusqu’à vous arrêter, ou jusqu’à un doublon, qui fait perdre les deux cartes. " +
      "S’il est reconquis, son Butin est défaussé et le nouveau maître fouille à son tour.",
  ],
  leviathan: ["Leviathan", "Léviathan"],
  "point.border": [
    "Facing a monster, fight a leviathan or flee. Fleeing adds one on a rolled space; any occupant attacks you, then leaves.",
    "Face à un Monstre, combattez un Léviathan ou fuyez. " +
      "Fuir en ajoute un sur une case tirée aux dés ; son occupant vous attaque, puis s’en va.",
  ],
  "point.fight": [
    "Discard an ally of one of its races and add a die. Each resistance met earns tokens; a miss gives a pearl. " +
      "Whoever has most kills holds the Scourge, +5; each wound is −1.",
    "Défaussez un Allié d’un de ses Peuples et ajoutez un dé. Chaque résistance atteinte rapporte des pions ; " +
      "un échec donne une Perle. Qui en a vaincu le plus détient le Fléau, +5 ; chaque Blessure vaut −1.",
  ],
  "point.tokens": [
    "Leviathan tokens give pearls, a key or a stack when revealed, as you earn them or as your turn begins. " +
      "An empty pile or deck triggers the end.",
    "Les pions Léviathan donnent Perles, Clé ou pile une fois révélés, en les gagnant ou en début de tour. " +
      "La fin se déclenche quand une pile de pions ou la pioche est vide.",
  ],
  "point.martial": [
    "Martial law: after your turn, each ally over 12 costs a discard or a pearl.",
    "Loi martiale : après votre tour, chaque Allié au-delà de 12 coûte une défausse ou une Perle.",
  ],

  goal: ["The goal", "Le but"],
  "point.goal": [
    "Win the most influence. Gather allies, spend them on lords, and turn the lords’ keys into locations.",
    "Gagnez le plus d’influence. Réunissez des Alliés, dépensez-les pour des Seigneurs, et changez les Clés des Seigneurs en Lieux.",
  ],
  "point.monster": [
    "A monster may be fought for the reward of the threat level, which then drops back. Going on instead raises the threat.",
    "Un Monstre se combat pour la récompense du niveau de Menace, qui retombe ensuite. Passer outre fait monter la Menace.",
  ],
  lords: ["Lords", "Seigneurs"],
  outcasts: ["Outcasts", "Bannis"],
  locations: ["Locations", "Lieux"],
  allies: ["Exploration cards", "Cartes Exploration"],
  leviathans: ["Leviathans", "Léviathans"],
  tokens: ["Tokens and loot", "Pions et Butin"],
  threats: ["Threat track", "Piste de Menace"],
  threat: ["Threat {n}", "Menace {n}"],
  "threat.reward": ["Beating a monster gives {rewards}.", "Vaincre un Monstre rapporte {rewards}."],
  copies: ["{n, plural, one {# copy} other {# copies}}.", "{n, plural, one {# exemplaire} other {# exemplaires}}."],
  "own.outcasts": [
    "The ten outcasts: their names, figures and powers, but for the Conspirator’s name and power. " +
      "If you own the printed ones, enter them in My box.",
    "Les dix Bannis : leurs noms, leurs valeurs et leurs Pouvoirs, hormis le nom et le Pouvoir du Conspirateur. " +
      "Si vous possédez les vrais, saisissez-les dans Ma boîte.",
  ],
  "own.names": [
    "The French names of the expansions’ lords and locations are our translations.",
    "Les noms français des Seigneurs et des Lieux des extensions sont nos traductions.",
  ],
  "own.sheet": [
    "The notation of score sheets, and of the outcasts’ file.",
    "La notation des feuilles de score, et du fichier des Bannis.",
  ],
});
