package twister

// power is what a character or an object can do, beyond its printed figures. The rules for moving and fighting test
// abilities, and never a token's name.
type power struct {
	abilities ability
	// actions are those that it adds; action.go says how each is carried out.
	actions verbs
	// crosses is an obstacle that it walks over, and restsOn one where it may also stop.
	crosses, restsOn Terrain
	// home is its element: it moves freely there, is safe even wounded, and fights at +1.
	home Terrain
	// killedBy is an obstacle that kills it and nobody else.
	killedBy Terrain
	// attack and defence are what an object adds to its holder.
	attack, defence Strength
	// slays is the character against which an object adds slayerBonus, and which it kills outright.
	slays Kind
	// loot is what an object scores when it is carried out.
	loot Points
}

type ability uint16

const (
	flies         ability = 1 << iota // in every Move
	intangible                        // passes everything, stops on ground, holds nothing
	immobile                          // neither Moves nor Jumps
	fireproof                         // even wounded; on an object, its holder is
	stopsRocks                        // lets one pass under falling rocks
	ropesObstacle                     // ropes an obstacle
	noncombatant                      // standing, is no target, and joins a combat only by choice
	usesNoMagic                       // uses no magic object
	huntsMagic                        // +1 against magic users, and 1 VP more for each one killed
	cancelsMagic                      // standing, on its square and the adjacent ones
	readsCards                        // sees the opposing Combat card first
	reversesGears                     // turns rooms either way
	confuses                          // has the opposing Combat card drawn at random
)

const (
	slayerBonus Strength = 4  // TWI-147
	golemBreaks          = 3  // TWI-111
	potionAP    AP       = 4  // TWI-145
	charmAP     AP       = 3  // TWI-142
	bootsSteps           = 10 // TWI-135
	flightSteps          = 5  // TWI-122
)

var powers = [lastKind + 1]power{
	Acrobat:        {actions: Vault.bit()},                                // TWI-101
	Barbarian:      {abilities: usesNoMagic | huntsMagic},                 // TWI-102
	Cleric:         {actions: Heal.bit()},                                 // TWI-103
	Courtesan:      {abilities: noncombatant},                             // TWI-104
	RedDragon:      {abilities: immobile, actions: Breathe.bit()},         // TWI-105
	ElfScout:       {crosses: Pit},                                        // TWI-106
	WaterElemental: {abilities: fireproof, home: Water},                   // TWI-107
	FireElemental:  {abilities: fireproof, home: Lava, killedBy: Water},   // TWI-108
	Ghost:          {abilities: intangible},                               // TWI-109
	Golem:          {actions: BreakWall.bit()},                            // TWI-111
	Warrior:        {actions: BreakGate.bit()},                            // TWI-112
	Illusionist:    {actions: Conjure.bit()},                              // TWI-113
	Wizard:         {abilities: flies},                                    // TWI-114
	Magophage:      {abilities: cancelsMagic},                             // TWI-115
	WeaponMaster:   {abilities: readsCards},                               // TWI-116
	Mekanork:       {abilities: reversesGears},                            // TWI-117
	WallWalker:     {actions: CrossWall.bit()},                            // TWI-119
	Pickpocket:     {actions: Steal.bit()},                                // TWI-120
	Prophet:        {actions: Look.bit()},                                 // TWI-121
	Telekineticist: {actions: Levitate.bit()},                             // TWI-122
	Troll:          {actions: Regenerate.bit()},                           // TWI-123
	Thief:          {crosses: Pit, restsOn: Pit, actions: WorkGate.bit()}, // TWI-124

	RepulsionRing:        {actions: Repel.bit()},              // TWI-131
	TeleportationRing:    {actions: Teleport.bit()},           // TWI-132
	Armor:                {defence: 1},                        // TWI-133
	FireballWand:         {actions: Fireball.bit()},           // TWI-134
	SevenLeagueBoots:     {actions: Stride.bit()},             // TWI-135
	FireShield:           {abilities: fireproof | stopsRocks}, // TWI-136
	Key:                  {actions: WorkGate.bit()},           // TWI-137
	Rope:                 {abilities: ropesObstacle},          // TWI-138
	Sword:                {attack: 1},                         // TWI-139
	ElementalScroll:      {actions: Summon.bit()},             // TWI-140
	InversionScroll:      {actions: Invert.bit()},             // TWI-141
	CharmScroll:          {actions: Charm.bit()},              // TWI-142
	ConfusionScroll:      {abilities: confuses},               // TWI-143
	ReconstructionScroll: {actions: Reconstruct.bit()},        // TWI-144
	SpeedPotion:          {actions: Quaff.bit()},              // TWI-145
	Treasure:             {loot: 1},                           // TWI-146
	Dragonslayer:         {slays: RedDragon},                  // TWI-147
}

// charactersWith lists the characters that have an ability.
func charactersWith(wanted ability) (found kindSet) {
	for kind := Acrobat; kind <= lastCharacter; kind++ {
		if powers[kind].abilities&wanted != 0 {
			found |= kind.bit()
		}
	}
	return found
}
