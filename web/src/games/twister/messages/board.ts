import { dictionary } from "../../../kit/i18n/i18n";

export const t = dictionary({
  "ask.army": [
    "Pick your army in secret: 8 characters and 6 objects",
    "Choisissez votre armée en secret : 8 personnages et 6 objets",
  ],
  "ask.rooms": [
    "Name {n, plural, one {a pair} other {# pairs}} of rooms in secret",
    "Désignez en secret {n, plural, one {une paire} other {# paires}} de salles",
  ],
  "ask.starters": [
    "Choose a character for each of your free dots",
    "Choisissez un personnage pour chacun de vos points de départ libres",
  ],
  "ask.hide": ["Choose a token, then the room to hide it in", "Choisissez un pion, puis la salle où le cacher"],
  "ask.card": ["Play an Action card", "Jouez une carte Action"],
  "ask.action": ["Tap one of your characters", "Touchez un de vos personnages"],
  "ask.end": ["Nothing more to do: end your turn", "Plus rien à faire : terminez votre tour"],
  "ask.ending": [
    "{n, plural, one {# action is} other {# actions are}} left. Tap a character, or give up the rest",
    "Il reste {n, plural, one {# action} other {# actions}}. Touchez un personnage, ou renoncez-y",
  ],
  "ask.actor": ["{actor}: {question}", "{actor} : {question}"],
  "ask.where": ["tap what is lit, or choose an action", "touchez ce qui brille, ou choisissez une action"],
  "ask.what": ["choose an action", "choisissez une action"],
  "ask.turn": ["Turn room {room} as shown?", "Faire pivoter la salle {room} ainsi ?"],
  "ask.among": ["Which one?", "Lequel ?"],
  "ask.step": [
    "{n, plural, =0 {No step left} one {Tap the next square: # step left} other {Tap the next square: # steps left}}",
    "{n, plural, =0 {Plus aucun pas} one {Touchez la case suivante : encore # pas} other {Touchez la case suivante : encore # pas}}",
  ],
  "ask.step.load": [
    "Choose what to carry, then the next square: {n, plural, one {# step} other {# steps}} left",
    "Choisissez quoi porter, puis la case suivante : encore {n} pas",
  ],
  "ask.orient": ["Choose how this room will lie", "Choisissez l’orientation de cette salle"],
  "ask.place": ["Choose a token of the room, then its square", "Choisissez un pion de la salle, puis sa case"],
  "ask.place.theirs": [
    "{name} revealed a room: it falls to you to place their objects",
    "{name} a révélé une salle : à vous d’y placer ses objets",
  ],
  "ask.join": ["Does your Courtesan fight?", "Engager la Courtisane ?"],
  "ask.confuse": ["Use the Scroll of Confusion? Tap its holder", "Utiliser le Parchemin de Confusion ? Touchez son porteur"],
  "ask.fight.free": ["Choose your Combat card", "Choisissez votre carte Combat"],
  "ask.fight": ["Choose your Combat card; it cannot be taken back", "Choisissez votre carte Combat ; ce choix est définitif"],
  waiting: [
    "Waiting for {n, plural, other {{names}}} to {decision, select, army {pick an army} rooms {pick rooms} " +
      "starters {choose starting characters} hide {hide a token} card {play an Action card} place {place the room’s tokens} " +
      "join {commit the Courtesan, or not} confuse {use Confusion, or not} fight {choose a Combat card} other {act}}",
    "{names} {n, plural, one {doit} other {doivent}} {decision, select, army {choisir une armée} " +
      "rooms {choisir des salles} starters {choisir les personnages de départ} hide {cacher un pion} " +
      "card {jouer une carte Action} place {placer les pions de la salle} join {engager ou non la Courtisane} " +
      "confuse {user ou non de la Confusion} fight {choisir une carte Combat} other {agir}}",
  ],
  "notice.last": ["Last turn", "Dernier tour"],
  "notice.idle": [
    "Stalemate in {n, plural, one {# turn} other {# turns}}",
    "Blocage dans {n, plural, one {# tour} other {# tours}}",
  ],
  goal: [
    "First to {n, plural, one {# point} other {# points}} wins: walk out through an opposing line, or kill enemies.",
    "Le premier à {n, plural, one {# point} other {# points}} gagne : sortez par une ligne adverse, ou tuez des ennemis.",
  ],

  confirm: ["Confirm", "Confirmer"],
  turn: ["Turn the room", "Faire pivoter"],
  stop: ["Stop here", "S’arrêter ici"],
  join: ["Join", "Engager"],
  "stay-out": ["Stay out", "Non"],
  "keep-scroll": ["Keep it", "Le garder"],
  confuse: ["{who} uses the Scroll of Confusion", "{who} utilise le Parchemin de Confusion"],
  end: ["End turn", "Fin du tour"],
  "end.anyway": ["End anyway", "Finir quand même"],
  peek: [
    "Show my face-down tokens ({name}), while the others look away",
    "Voir mes pions cachés ({name}), pendant que les autres détournent les yeux",
  ],
  cancel: ["Cancel", "Renoncer"],
  back: ["Back", "Retour"],
  edit: ["Step by step", "Pas à pas"],
  "edit.note": [
    "Draw the path yourself, and choose what to take or leave on each square.",
    "Tracez vous-même le chemin, et choisissez quoi prendre ou poser sur chaque case.",
  ],
  "load.keep": ["Keep {what}", "Garder : {what}"],
  "load.take": ["Take {what}", "Prendre : {what}"],
  "load.leave": ["Leave {what}", "Laisser : {what}"],
  "load.swap": ["Swap {what} for {other}", "Laisser : {what} ; prendre : {other}"],
  "load.none": ["Empty-handed", "Les mains vides"],
  withdraw: ["Take back", "Reprendre"],
  orientation: [
    "{n, plural, =0 {As drawn} one {Turned by # quarter} other {Turned by # quarters}}",
    "{n, plural, =0 {Telle que dessinée} one {Tournée de # quart} other {Tournée de # quarts}}",
  ],
  way: [
    "{clockwise, select, true {clockwise} other {anticlockwise}}",
    "{clockwise, select, true {sens horaire} other {sens antihoraire}}",
  ],
  tray: ["Your choices", "Vos choix"],
  "zoom.in": ["Zoom in", "Agrandir"],
  "zoom.out": ["Zoom out", "Réduire"],
  "zoom.all": ["Whole dungeon, or automatic framing", "Tout le donjon, ou cadrage automatique"],

  // A comma between figures would read as a decimal in French.
  coordinates: ["{x},{y}", "{x} ;\u00a0{y}"],
  square: ["square {coordinates}", "case ({coordinates})"],
  "side.n": ["north side", "côté nord"],
  "side.e": ["east side", "côté est"],
  "side.s": ["south side", "côté sud"],
  "side.w": ["west side", "côté ouest"],
  room: ["Room {slot}", "Salle {slot}"],
  "room.pair": [
    "Pair {pair}; it turns {clockwise, select, true {clockwise} other {anticlockwise}}.",
    "Paire {pair} ; elle pivote dans le sens {clockwise, select, true {horaire} other {antihoraire}}.",
  ],
  "room.anti-magic": ["No magic works in this room.", "Aucune magie n’opère dans cette salle."],
  "room.published": ["A published room.", "Une salle publiée."],
  "room.house": ["Our house design, not a printed room.", "Notre création maison, et non une salle de la boîte."],
  "room.own": ["Typed in by the table’s host.", "Saisie par l’hôte de la table."],
  "room.face-down": [
    "Face down: a character at its door may reveal it.",
    "Face cachée : un personnage à son seuil peut la révéler.",
  ],
  "room.seen": ["{name} has looked at it.", "{name} l’a regardée."],
  "room.reoriented": [
    "Someone has looked since, so it may lie another way.",
    "Quelqu’un l’a regardée depuis : son orientation a pu changer.",
  ],
  pair: ["Pair {pair}", "Paire {pair}"],
  "standing.published": ["published", "publiée"],
  "standing.house": ["house design", "création maison"],
  "standing.own": ["the host’s own", "de l’hôte"],
  line: ["Starting line of {name}", "Ligne de départ de {name}"],
  "line.note": [
    "Any enemy of {name} who steps here escapes, and scores.",
    "Tout ennemi de {name} qui y pose le pied sort, et marque.",
  ],
  hidden: ["A face-down token of {name}", "Un pion caché de {name}"],
  "hidden.known": ["{token}, face down", "{token}, face cachée"],
  scroll: ["Face-down scroll", "Parchemin caché"],
  "scroll.note": [
    "A character here with a free hand may search, for one action.",
    "Un personnage ayant une main libre peut fouiller ici, pour une action.",
  ],
  potion: ["Its potion is still there.", "Sa potion y est encore."],
  illusion: ["{terrain}, an illusion of {name}", "{terrain}, illusion de {name}"],
  "illusion.note": [
    "It is real for everyone but the Illusionist who made it.",
    "Elle est réelle pour tous, sauf pour l’Illusionniste qui l’a créée.",
  ],

  figures: ["Speed {speed}, combat {combat}.", "Mouvement {speed}, combat {combat}."],
  "trait.magic-user": ["Magic user.", "Mage."],
  "trait.heavy": ["Heavy.", "Lourd."],
  "trait.once": ["Works once.", "Usage unique."],
  "trait.magic": ["Magic.", "Magique."],
  "trait.needs-user": ["For magic users only.", "Réservé aux mages."],
  "state.wounded": [
    "Wounded: cannot act, fights at 0, and dies if beaten.",
    "État blessé : n’agit pas, combat à 0, et meurt en cas de défaite.",
  ],
  "state.hurt": [
    "Wounded this turn: cannot be attacked again before the next.",
    "Blessure de ce tour : aucune nouvelle attaque possible avant le suivant.",
  ],
  "state.spent": ["Does nothing more this turn.", "Ne fait plus rien ce tour-ci."],
  "state.charmed": ["Charmed until the turn ends.", "Sous le charme jusqu’à la fin du tour."],
  "state.ap": [
    "Has {n, plural, one {# action} other {# actions}} of its own.",
    "Dispose de {n, plural, one {# action} other {# actions}} en propre.",
  ],
  "state.breaks": ["Has broken {n} of its 3 walls.", "A brisé {n} de ses 3 murs."],

  "hint.takes": ["Picks up: {what}.", "Prend : {what}."],
  "hint.leaves": ["Leaves: {what}.", "Laisse : {what}."],
  "hint.escapes": ["Escapes from the labyrinth.", "Sort du labyrinthe."],
  "hint.combat": ["Strength {attack} against {defence}, before cards.", "Force {attack} contre {defence}, avant les cartes."],
  "hint.ends": ["Ends the game.", "Met fin à la partie."],
  "warning.death": ["This kills: {who}.", "Cela tue : {who}."],
  "warning.end": ["This ends the game, and you do not win it.", "Cela met fin à la partie, et vous ne la gagnez pas."],

  "card.action": [
    "Action card of {n, plural, one {# point} other {# points}}",
    "Carte Action de {n, plural, one {# point} other {# points}}",
  ],
  "card.combat": ["Combat card +{n}", "Carte Combat +{n}"],
  "card.limit": ["The opening allows no card above {n} yet.", "L’ouverture n’autorise encore aucune carte au-dessus de {n}."],
  "card.returns": ["It comes back to your hand.", "Elle revient dans votre main."],
  "card.spent": ["It is gone for the game.", "Elle est perdue pour la partie."],
  odds: [
    "Of their {n, plural, one {# card} other {# cards}}, it beats {wins}, ties with {ties} and loses to {losses}.",
    "Face {n, plural, one {à la carte adverse} other {aux # cartes adverses}} : " +
      "victoire contre {wins}, égalité contre {ties}, défaite contre {losses}.",
  ],
  "odds.sure": [
    "{outcome, select, win {You win with it.} tie {It ties.} other {You lose with it.}}",
    "{outcome, select, win {Elle vous fait gagner.} tie {Elle donne l’égalité.} other {Elle vous fait perdre.}}",
  ],
  "combat.tie": ["A tie: nothing happens", "Égalité : rien ne se passe"],
  "combat.won": ["{name} wins", "{name} l’emporte"],
  "combat.side": ["{name}: strength {n}", "{name} : force {n}"],
  "combat.no-card": ["A side with only a wounded fighter plays no card.", "Un camp réduit à un blessé ne joue pas de carte."],
  "combat.confused": ["Its card is drawn at random.", "Sa carte est tirée au hasard."],
  "combat.chosen": ["Its card is chosen, face down.", "Sa carte est choisie, face cachée."],
  "combat.choosing": ["Its card is still to be chosen.", "Sa carte reste à choisir."],

  points: ["{n} of {target} victory points", "Points de victoire : {n} sur {target}"],
  ap: [
    "{n, plural, one {# action point} other {# action points}} left",
    "{n, plural, one {# point d’action restant} other {# points d’action restants}}",
  ],
  "set-up": ["Set-up", "Mise en place"],
  "ap.short": ["Actions", "Actions"],
  "hand.action": ["Action cards in hand: {cards}", "Cartes Action en main : {cards}"],
  "hand.action.note": ["They come back once all are played.", "Elles reviennent une fois toutes jouées."],
  "hand.combat": ["Combat cards in hand: {cards}", "Cartes Combat en main : {cards}"],
  "hand.combat.note": ["Each is played once, but for the +0.", "Chacune ne sert qu’une fois, sauf le +0."],
  "hand.jumps": [
    "{n, plural, one {# Jump card} other {# Jump cards}} left",
    "{n, plural, one {# carte Saut restante} other {# cartes Saut restantes}}",
  ],
  escaped: ["Escaped: {n}", "Sortis : {n}"],
  dead: ["Dead: {n}", "Morts : {n}"],
  discard: ["Discarded objects: {n}", "Objets défaussés : {n}"],
  idle: ["Turns without progress: {n} of {limit}", "Tours sans progrès : {n} sur {limit}"],
  "idle.note": [
    "At the limit the highest score wins. " +
      "A room revealed, a death, an escape, or a Jump or Combat card spent starts the count again. Our house ruling.",
    "À la limite, le meilleur score gagne. " +
      "Une salle révélée, une mort, une sortie, une carte Saut ou Combat dépensée remet le compte à zéro. Notre règle maison.",
  ],

  "lineups.army": ["My armies", "Mes armées"],
  "lineups.starters": ["My starting fours", "Mes quatuors de départ"],
  "lineups.starters.short": ["My fours", "Mes quatuors"],
  "army.from": ["Start from:", "Partir de :"],
  "army.clear": ["Clear", "Tout retirer"],
  "army.characters": ["Characters: {n} of {of}", "Personnages : {n} sur {of}"],
  "army.objects": ["Objects: {n} of {of} (Ropes and Keys may repeat)", "Objets : {n} sur {of} (Cordes et Clés à volonté)"],
  "army.characters.short": ["Characters {n}/{of}", "Personnages {n}/{of}"],
  "army.objects.short": ["Objects {n}/{of}", "Objets {n}/{of}"],
  "army.latest": ["{what}: {powers}", "{what} : {powers}"],
  "army.explain": [
    "Press any of them for a moment to read its powers.",
    "Appuyez un instant sur un pion pour lire ses pouvoirs.",
  ],
  "army.fewer": ["{what} ×{n}: take one out", "{what} ×{n} : en retirer une"],

  "part.escapes": ["Escapes and Treasures", "Sorties et Trésors"],
  "part.kills": ["Kills", "Ennemis tués"],
  "part.pentacle": ["Pentacle", "Pentacle"],
  "ending.stalemate": [
    "The game ended after {n, plural, one {# turn} other {# turns}} without progress, by our house ruling.",
    "La partie s’est arrêtée après {n, plural, one {# tour} other {# tours}} sans progrès, selon notre règle maison.",
  ],
  "ending.deserted": ["No character is left in the labyrinth.", "Il ne reste aucun personnage dans le labyrinthe."],
  "ending.shared": ["Equal totals share the win.", "À égalité, la victoire est partagée."],
});
