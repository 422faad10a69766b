package twister

// power is what sets a character or an object apart, beyond its printed figures.
// Moving, settling and fighting ask for traits, and never for names.
type power struct {
	traits trait
	// actions are those that it adds; action.go says how each is carried out.
	actions verbs
	// crosses is an obstacle that it walks over, and restsOn one where it may also stop.
	crosses, restsOn Terrain
	// home is its element: it moves freely there, is safe even wounded, and fights at +1.
	home Terrain
	// bane is an obstacle that kills it and nobody else.
	bane Terrain
	// attack and defence are what an object adds to its holder.
	attack, defence Strength
	// slays is the character against which an object adds slayerBonus, and which it kills outright.
	slays Kind
	// loot is what an object scores when it is carried out.
	loot Points
}

type trait uint16

const (
	flies         trait = 1 << iota // in every Move
	intangible                      // passes everything, stops on ground, holds nothing
	rooted                          // neither Moves nor Jumps
	fireproof                       // even wounded; on an object, its holder is
	shelters                        // lets one pass under falling rocks
	spans                           // ropes an obstacle
	aloof                           // standing, is no target, and joins a combat only by choice
	shunsMagic                      // uses no magic object
	huntsMagic                      // +1 against magic users, and 1 VP more for each one killed
	cancelsMagic                    // standing, on its square and the adjacent ones
	readsCards                      // sees the opposing Combat card first
	reversesGears                   // turns rooms either way
	confuses                        // has the opposing Combat card drawn at random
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
	Acrobat:        {actions: Vault.alone()},                                // TWI-101
	Barbarian:      {traits: shunsMagic | huntsMagic},                       // TWI-102
	Cleric:         {actions: Heal.alone()},                                 // TWI-103
	Courtesan:      {traits: aloof},                                         // TWI-104
	RedDragon:      {traits: rooted, actions: Breathe.alone()},              // TWI-105
	ElfScout:       {crosses: Pit},                                          // TWI-106
	WaterElemental: {traits: fireproof, home: Water},                        // TWI-107
	FireElemental:  {traits: fireproof, home: Lava, bane: Water},            // TWI-108
	Ghost:          {traits: intangible},                                    // TWI-109
	Golem:          {actions: BreakWall.alone()},                            // TWI-111
	Warrior:        {actions: BreakGate.alone()},                            // TWI-112
	Illusionist:    {actions: Conjure.alone()},                              // TWI-113
	Wizard:         {traits: flies},                                         // TWI-114
	Magophage:      {traits: cancelsMagic},                                  // TWI-115
	WeaponMaster:   {traits: readsCards},                                    // TWI-116
	Mekanork:       {traits: reversesGears},                                 // TWI-117
	WallWalker:     {actions: CrossWall.alone()},                            // TWI-119
	Pickpocket:     {actions: Steal.alone()},                                // TWI-120
	Prophet:        {actions: Look.alone()},                                 // TWI-121
	Telekineticist: {actions: Levitate.alone()},                             // TWI-122
	Troll:          {actions: Regenerate.alone()},                           // TWI-123
	Thief:          {crosses: Pit, restsOn: Pit, actions: WorkGate.alone()}, // TWI-124

	RepulsionRing:        {actions: Repel.alone()},       // TWI-131
	TeleportationRing:    {actions: Teleport.alone()},    // TWI-132
	Armor:                {defence: 1},                   // TWI-133
	FireballWand:         {actions: Fireball.alone()},    // TWI-134
	SevenLeagueBoots:     {actions: Stride.alone()},      // TWI-135
	FireShield:           {traits: fireproof | shelters}, // TWI-136
	Key:                  {actions: WorkGate.alone()},    // TWI-137
	Rope:                 {traits: spans},                // TWI-138
	Sword:                {attack: 1},                    // TWI-139
	ElementalScroll:      {actions: Summon.alone()},      // TWI-140
	InversionScroll:      {actions: Invert.alone()},      // TWI-141
	CharmScroll:          {actions: Charm.alone()},       // TWI-142
	ConfusionScroll:      {traits: confuses},             // TWI-143
	ReconstructionScroll: {actions: Reconstruct.alone()}, // TWI-144
	SpeedPotion:          {actions: Quaff.alone()},       // TWI-145
	Treasure:             {loot: 1},                      // TWI-146
	Dragonslayer:         {slays: RedDragon},             // TWI-147
}

// charactersWith lists the characters that have a trait.
func charactersWith(wanted trait) (found roster) {
	for kind := Acrobat; kind <= lastCharacter; kind++ {
		if powers[kind].traits&wanted != 0 {
			found |= kind.alone()
		}
	}
	return found
}
