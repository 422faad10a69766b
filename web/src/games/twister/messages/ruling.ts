import { dictionary } from "../../../kit/i18n/i18n";

/** Each rule that docs/rules marks as a house ruling, in whole or in part. A test holds the two lists together. */
export const t = dictionary({
  "TWI-3": [
    "The options are ours. The points to win may be raised, and never set below the usual number.",
    "Les options sont les nôtres. Le score à atteindre peut être relevé, jamais abaissé sous sa valeur habituelle.",
  ],
  "TWI-9": [
    "Two wounded characters may not share a square alone. What a mover puts down counts as arriving there.",
    "Deux blessés ne peuvent occuper seuls une même case. Ce qu’un personnage dépose compte comme y arrivant.",
  ],
  "TWI-11": [
    "The Arcana army exists so that every scroll appears in a preset.",
    "L’armée Arcanes existe pour que chaque parchemin figure dans une armée toute faite.",
  ],
  "TWI-12": [
    "A free army is picked characters first, and any of the 17 objects may be taken in your colour.",
    "Une armée libre se choisit en commençant par les personnages, et chacun des 17 objets existe à votre couleur.",
  ],
  "TWI-13": [
    "Each room lies in a random one of its four orientations. The ways of choosing the pairs are ours.",
    "Chaque salle reçoit au hasard l’une de ses quatre orientations. Les façons de choisir les paires sont les nôtres.",
  ],
  "TWI-14": [
    "Any character may start on the line, even the Red Dragon.",
    "Tout personnage peut commencer sur la ligne, même le Dragon Rouge.",
  ],
  "TWI-16": [
    "The screen remembers for you: you see your own face-down tokens and everyone’s remaining cards.",
    "L’écran retient pour vous : vous voyez vos pions cachés et les cartes qui restent à chacun.",
  ],
  "TWI-17": ["The quick set-up deals every token at random.", "La mise en place rapide répartit tous les pions au hasard."],
  "TWI-21": [
    "The limit on the first Action cards is on by default, and an option lifts it.",
    "La limite sur les premières cartes Action s’applique par défaut, et une option la lève.",
  ],
  "TWI-23": [
    "A character spends the actions from its potion or charm before yours.",
    "Un personnage dépense les actions de sa potion ou de son charme avant les vôtres.",
  ],
  "TWI-24": ["An action that would fail is not offered.", "Une action vouée à l’échec n’est pas proposée."],
  "TWI-42": ["A wounded character may be put down in water.", "Un blessé peut être déposé dans l’eau."],
  "TWI-43": ["A pedestal can be flown over, and does not block sight.", "Un piédestal se survole, et ne bloque pas la vue."],
  "TWI-44": ["A flyer who passes over water is not in it.", "Qui survole l’eau n’est pas dans l’eau."],
  "TWI-46": ["The board asks before any fatal choice.", "Le plateau demande confirmation avant tout choix fatal."],
  "TWI-47": ["A swimmer cannot Jump.", "Un nageur ne peut pas sauter."],
  "TWI-50": [
    "After an action, illusions vanish first, then bridges break, then the terrain takes its toll.",
    "Après une action, les illusions se dissipent d’abord, puis les ponts cèdent, puis le terrain fait son œuvre.",
  ],
  "TWI-60": [
    "A character wounded this turn cannot be attacked, even if it has stood up since.",
    "Un personnage blessé ce tour-ci ne peut être attaqué, même s’il s’est relevé depuis.",
  ],
  "TWI-61": [
    "A combat has two colours: characters of a third are ignored.",
    "Un combat oppose deux couleurs : les personnages d’une troisième sont ignorés.",
  ],
  "TWI-63": ["A side with only its +0 left plays it unasked.", "Un camp qui n’a plus que son +0 le joue d’office."],
  "TWI-64": [
    "A wounded defender who plays no card cannot be confused.",
    "Un défenseur blessé qui ne joue pas de carte échappe à la Confusion.",
  ],
  "TWI-70": [
    "The Prophet’s look is magic. Walking through walls, the Ghost, the Elementals and the Potion are not.",
    "La vision du Prophète est magique. Traverser les murs, le Fantôme, les Élémentaires et la Potion ne le sont pas.",
  ],
  "TWI-71": [
    "A charm already cast is not ended where magic fails. The face-up anti-magic room cannot be moved by Inversion.",
    "Un charme déjà lancé ne cesse pas là où la magie est annulée. La salle anti-magie révélée ne peut être déplacée par l’Inversion.",
  ],
  "TWI-80": [
    "If several reach the target at once, the highest total wins, and equal totals share the win.",
    "Si plusieurs atteignent le but ensemble, le meilleur total gagne ; à égalité, la victoire est partagée.",
  ],
  "TWI-81": [
    "When the last turn is played out, equal totals share the win too.",
    "Quand le dernier tour est joué jusqu’au bout, l’égalité partage aussi la victoire.",
  ],
  "TWI-82": [
    "After 12 rounds with no room revealed, no death, no escape and no card spent, or with no character left, the highest score wins.",
    "Après 12 tours de table sans salle révélée, sans mort, sans sortie ni carte dépensée, " +
      "ou s’il ne reste aucun personnage, le meilleur score gagne.",
  ],
  "TWI-83": [
    "Nobody is eliminated: a player with no character left passes, and can still win.",
    "Personne n’est éliminé : un joueur sans personnage passe, et peut encore gagner.",
  ],
  "TWI-102": [
    "The Barbarian’s extra point is for each magic user who dies in the combat on a square next to him.",
    "Le point supplémentaire du Barbare vaut pour chaque mage qui meurt dans le combat sur une case voisine de la sienne.",
  ],
  "TWI-104": [
    "The Courtesan can be robbed. If both sides have one, the attacker says first whether she joins.",
    "La Courtisane peut être détroussée. Si chaque camp en a une, l’attaquant dit le premier si elle combat.",
  ],
  "TWI-111": [
    "The Golem breaks his own room’s side of a double wall first, and another room’s wall only if that room is face up.",
    "Le Golem brise d’abord son côté d’un mur double, et le mur d’une autre salle seulement si elle est révélée.",
  ],
  "TWI-113": [
    "Illusions that vanish go back to the Illusionist’s reserve.",
    "Les illusions dissipées retournent dans la réserve de l’Illusionniste.",
  ],
  "TWI-121": [
    "A later look overrides a Prophet’s choice, and the earlier looker no longer knows how the room lies.",
    "Une vision ultérieure annule le choix d’un Prophète, qui ne sait plus comment la salle est orientée.",
  ],
  "TWI-122": [
    "The Telekineticist moves an object that she holds or that lies alone: " +
      "never one on a pedestal, never onto a starting line or back where it was.",
    "La Télékinésiste déplace un objet qu’elle tient ou qui est posé seul : " +
      "jamais depuis un piédestal, jamais vers une ligne de départ ni sa case d’origine.",
  ],
  "TWI-131": [
    "The Ring of Repulsion never pushes a character onto a starting line that is not its own.",
    "L’Anneau de Répulsion ne pousse jamais un personnage sur une ligne de départ qui n’est pas la sienne.",
  ],
  "TWI-132": [
    "From a starting line, the Teleportation Ring reaches the two rooms along it.",
    "Depuis une ligne de départ, l’Anneau de Téléportation mène aux deux salles qui la bordent.",
  ],
  "TWI-138": [
    "A Rope that comes to rest with fewer than two anchors holds up nobody, and is lost like any object.",
    "Une Corde qui s’arrête avec moins de deux points d’ancrage ne soutient personne, et se perd comme tout objet.",
  ],
  "TWI-140": [
    "You cannot create an Elemental that your army has or had. One created may act at once.",
    "On ne crée pas un Élémentaire que son armée a ou a eu. Une fois créé, il peut agir aussitôt.",
  ],
  "TWI-141": [
    "Inversion may move a face-down room, which stays so with its tokens.",
    "L’Inversion peut déplacer une salle cachée, qui le reste avec ses pions.",
  ],
  "TWI-142": [
    "A charmed character keeps its colour, and would score for its owner by escaping.",
    "Un personnage charmé garde sa couleur, et marquerait pour son propriétaire en sortant.",
  ],
  "TWI-143": [
    "A Weapon Master is of no use to a confused side. Against one, she sees the card drawn before choosing.",
    "La Maître d’Armes ne sert à rien à un camp sous Confusion. Contre un tel camp, elle voit la carte tirée avant de choisir.",
  ],
  "TWI-151": [
    "A library’s face-down scroll hinders nobody, and cannot be picked up in passing or moved.",
    "Un parchemin caché de bibliothèque ne gêne personne, et ne peut être ni ramassé en passant ni déplacé.",
  ],
  "TWI-152": ["Healing and stealing work in mist.", "On peut soigner et dérober un objet dans la brume."],
  "TWI-155": ["A swimmer acts and fights as usual.", "Un nageur agit et combat normalement."],
  "TWI-157": [
    "A character may drink at the fountain in the turn that it was wounded.",
    "Un personnage peut boire à la fontaine dans le tour où il a été blessé.",
  ],
  "TWI-162": ["Nobody stands on a pedestal.", "Personne ne se tient sur un piédestal."],
  "TWI-164": ["Each pentacle gives a point of its own.", "Chaque pentacle donne son propre point."],
  "TWI-170": [
    "A choice is offered only if the action can then be completed.",
    "Un choix n’est proposé que si l’action peut ensuite être menée à bien.",
  ],
  "TWI-171": [
    "A Move is a series of steps, each with its load. Terrain, the pentacle and victory are judged only as it ends.",
    "Un déplacement est une suite de pas, chacun avec sa charge. Le terrain, le pentacle et la victoire ne sont jugés qu’à son terme.",
  ],
  "ROOM-2": [
    "Our pairs are numbered from 51, which leaves the printed numbers free for your own.",
    "Nos paires sont numérotées à partir de 51, ce qui laisse les numéros imprimés libres pour les vôtres.",
  ],
  "ROOM-4": [
    "A room’s orientation counts clockwise quarter turns from its drawing.",
    "L’orientation d’une salle compte les quarts de tour horaires depuis son dessin.",
  ],
  "ROOM-6": [
    "Portcullises start closed, and bridges and walls whole. What happens to them turns with the room.",
    "Les herses sont d’abord fermées, les ponts et les murs intacts. Ce qui leur arrive pivote avec la salle.",
  ],
  "ROOM-14": [
    "A room with libraries gets two scrolls, on the first floor squares beside them.",
    "Une salle à bibliothèques reçoit deux parchemins, sur les premières cases de sol qui les bordent.",
  ],
  "ROOM-15": [
    "The pairs of your box are dealt before ours, and replace ours for the army that they come with.",
    "Les paires de votre boîte sont tirées avant les nôtres, et les remplacent pour l’armée avec laquelle elles sont fournies.",
  ],
  "SCN-7": [
    "A scenario’s handicap lasts the whole game, and never takes the +0 or the Action card of 2.",
    "Le handicap d’un scénario dure toute la partie, et ne retire jamais le +0 ni la carte Action de 2.",
  ],
  "SCN-8": [
    "The tokens that a scenario does not place go through the usual set-up, up to four in a face-down room.",
    "Les pions qu’un scénario ne place pas suivent la mise en place habituelle, jusqu’à quatre par salle cachée.",
  ],
  "SCN-9": [
    "Bots and hints play as if they had not read where a scenario’s face-down rooms and tokens lie.",
    "Les robots et les conseils jouent comme s’ils n’avaient pas lu où sont les salles et les pions cachés d’un scénario.",
  ],
});
