package twister

import (
	"testing"

	"tablee/internal/game"
)

func TestTheAcrobatVaultsOneObstacleOrTwoWithoutACard(t *testing.T) { // TWI-101
	given(t, `
		2,2  a ^ .
		2,3  . C .`, "a blue-acrobat", noJumpCard()).play("vault blue-acrobat; carry").
		offers("to 3,1", "to 4,2", "to 2,3", "to 4,3", "to 3,4").play("to 3,4").shows("3,4", "blue-acrobat").apLeft(4)
	given(t, "2,2  a ^ .", "a blue-acrobat").play("vault blue-acrobat; carry").offers("to 3,1", "to 4,2", "to 3,3")
	given(t, "2,2  a b .", "a blue-acrobat, b blue-rope on pit").refuses("vault blue-acrobat").allows("jump blue-acrobat; carry; to 4,2")
}

func TestTheClericsPatientIsSpent(t *testing.T) { // TWI-7, TWI-103
	g := given(t, `
		2,2  a b .
		2,3  . c d`, "a blue-cleric, b blue-warrior*, c yellow-goblin, d blue-thief").
		play("heal blue-cleric; target blue-warrior").shows("3,2", "blue-warrior").apLeft(4).
		refuses("move blue-warrior", "attack blue-warrior")
	g.play("attack blue-thief; target yellow-goblin").strengths(2, 1)
	g.nextTurn().nextTurn().allows("move blue-warrior")
	given(t, "2,2  a#b", "a blue-cleric, b blue-warrior*").refuses("heal blue-cleric")
	given(t, "2,2  a b", "a blue-cleric blue-thief*, b blue-troll blue-warrior*").refuses("heal blue-cleric")
}

func TestAHealedEnemyMayBeAttackedUnlessWoundedThisTurn(t *testing.T) { // TWI-60, TWI-103
	given(t, "2,2  a b", "a blue-cleric, b yellow-goblin*").
		play("heal blue-cleric; target yellow-goblin; attack blue-cleric; target yellow-goblin").strengths(2, 1)
	given(t, "2,2  a b", "a blue-cleric, b yellow-goblin").play("attack blue-cleric; target yellow-goblin").cards(0, 0).
		play("heal blue-cleric; target yellow-goblin").refuses("attack blue-cleric")
}

func TestTheTrollRegeneratesInALaterTurn(t *testing.T) { // TWI-51, TWI-123
	g := given(t, "2,2  a b", "a blue-troll, b yellow-warrior").refuses("regenerate blue-troll")
	g.play("attack blue-troll; target yellow-warrior").cards(0, 2).refuses("regenerate blue-troll").nextTurn().nextTurn().
		play("regenerate blue-troll").shows("2,2", "blue-troll").apLeft(4).refuses("move blue-troll", "attack blue-troll")
	g.nextTurn().play("attack yellow-warrior; target blue-troll").cards(2, 0).nextTurn().allows("regenerate blue-troll")
	given(t, "2,2  a", "a blue-warrior blue-troll*").refuses("regenerate blue-troll")
}

func TestPortcullisesAreWorkedAndBrokenFromEitherSide(t *testing.T) { // TWI-112, TWI-124, TWI-137, TWI-159
	given(t, "2,2  a#b", "a blue-thief, b blue-goblin blue-key").refuses("move blue-thief; step e").
		play("portcullis blue-thief; side e").edgeIs("2,2", East, OpenGate).
		play("portcullis blue-goblin; side w").edgeIs("2,2", East, ClosedGate).shows("3,2", "blue-goblin blue-key").
		play("portcullis blue-goblin; side w; portcullis blue-thief; side e").edgeIs("2,2", East, ClosedGate).apLeft(1)
	g := given(t, "2,2  a#b", "a blue-thief, b blue-warrior").
		refuses("portcullis blue-warrior", "portcullis blue-thief; side e; break-portcullis blue-warrior")
	g.play("break-portcullis blue-warrior; side w").edgeIs("2,2", East, BrokenGate).refuses("portcullis blue-thief")
}

func TestTheWallWalkerCrossesAWallAsAnActionOfItsOwn(t *testing.T) { // TWI-119, ROOM-5
	const legend, cross = "a blue-wall-walker, b yellow-goblin", "cross-wall blue-wall-walker"
	given(t, "5,2  a‖.", legend).refuses("move blue-wall-walker; step e").play(cross+"; carry").
		offers("to 6,2").play("to 6,2").shows("6,2", "blue-wall-walker").apLeft(4)
	given(t, "5,2  a‖.", legend, faceDownIn("b1", "")).refuses(cross)
	given(t, "5,2  a‖O", legend).refuses(cross)
	given(t, "5,2  a‖b", legend).refuses(cross)
	given(t, "2,2  a#.", legend).refuses(cross)
	given(t, "20,2  a|.", legend).play(cross+"; carry; to 21,2").scores(1, 0)
}

func TestTheGolemBreaksThreeWallsOneSideAtATime(t *testing.T) { // TWI-111, ROOM-5
	g := given(t, `
		3,2  . .|a‖.
		         -
		3,3  b . . .`, "a blue-golem, b blue-warrior on gear").play("break-wall blue-golem; side e").
		edgeIs("5,2", East, BrokenWall).refuses("move blue-golem; step e").play("break-wall blue-golem; side e").
		allows("move blue-golem; step e; stop")
	g.play("rotate blue-warrior; turn a1 cw").edgeIs("4,5", South, BrokenWall).edgeIs("6,2", West, BrokenWall)
	g.play("break-wall blue-golem; side w").refuses("break-wall blue-golem")
	given(t, "5,2  a‖.", "a blue-golem", faceDownIn("b1", "")).play("break-wall blue-golem; side e").refuses("break-wall blue-golem")
	given(t, "2,2  a#.", "a blue-golem").refuses("break-wall blue-golem")
}

func TestTheDragonBreathesAndNeverWalks(t *testing.T) { // TWI-105
	g := given(t, "1,2  a O . . b . . . c", "a blue-red-dragon blue-teleportation-ring, b yellow-goblin, c yellow-troll").
		refuses("move blue-red-dragon", "jump blue-red-dragon", "breathe blue-red-dragon; target yellow-troll")
	g.play("breathe blue-red-dragon; target yellow-goblin; breathe blue-red-dragon; target yellow-troll").scores(2, 0).apLeft(3)
	g.play("teleport blue-red-dragon; to 7,4").shows("7,4", "blue-red-dragon")
	given(t, "1,2  a", "a blue-red-dragon blue-seven-league-boots").play("boots blue-red-dragon; step e; stop").
		shows("2,2", "blue-red-dragon")
}

func TestTheGhostPassesEverythingAndHoldsNothing(t *testing.T) { // TWI-109
	given(t, "2,2  a|L b .", "a blue-ghost, b yellow-troll").play("move blue-ghost; step e").refuses("stop", "step e; stop").
		play("step e; step e; stop").shows("5,2", "blue-ghost")
	given(t, "2,2  a ~", "a blue-ghost").refuses("move blue-ghost; step e; stop")
	given(t, "2,2  a b", "a blue-ghost, b blue-treasure").play("move blue-ghost; step e; stop").
		refuses("move blue-ghost; step e blue-treasure").play("move blue-ghost; step e; stop").shows("3,2", "blue-treasure")
	given(t, "2,2  a", "a blue-ghost blue-speed-potion on gear").allows("rotate blue-ghost; turn a1 cw").refuses("potion blue-ghost")
	given(t, "2,2  a b", "a blue-warrior, b yellow-ghost yellow-goblin*").refuses("move blue-warrior; step e").
		play("attack blue-warrior; target yellow-ghost").cards(0, 0).shows("3,2", "yellow-ghost* yellow-goblin*")
}

func TestTheElfScoutRunsOverPitsOnly(t *testing.T) { // TWI-106
	given(t, "2,2  a O O .", "a blue-elf-scout").play("move blue-elf-scout; step e").
		refuses("stop", "step e; stop").allows("step e; step e; stop")
	given(t, "2,2  a C .", "a blue-elf-scout").refuses("move blue-elf-scout; step e")
}

func TestThePaladinCarriesTwoTokens(t *testing.T) { // TWI-9, TWI-118
	const attack = "attack blue-warrior; target yellow-paladin"
	given(t, "2,2  a b", "a blue-paladin blue-sword yellow-sword, b yellow-troll").
		play("attack blue-paladin; target yellow-troll").strengths(5, 4)
	g := given(t, `
		2,2  a b .
		2,3  . . c`, "a blue-warrior, b yellow-paladin* blue-armor yellow-armor, c blue-paladin").
		play(attack).strengths(3, 2).play("fight 0").shows("3,2", "blue-armor yellow-armor").refuses("move blue-warrior; step e; stop")
	g.play("move blue-warrior; step e; step e blue-armor; stop").shows("3,2", "yellow-armor")
	g.play("move blue-paladin; step n; step w; stop").shows("3,2", "blue-paladin blue-armor yellow-armor")
	given(t, "2,2  a b", "a blue-warrior, b yellow-paladin yellow-goblin* yellow-thief*").play(attack).
		cards(1, 0).scores(2, 0).shows("3,2", "yellow-paladin*")
}

func TestThePickpocketStealsWithEmptyHands(t *testing.T) { // TWI-120
	given(t, "2,2  a b", "a blue-pickpocket, b yellow-paladin yellow-sword yellow-key").play("steal blue-pickpocket").
		offers("object yellow-sword 3,2", "object yellow-key 3,2").play("object yellow-key 3,2").shows("2,2", "blue-pickpocket yellow-key").
		apLeft(4).refuses("steal blue-pickpocket")
	given(t, "2,2  a b", "a blue-pickpocket, b yellow-warrior yellow-rope on pit").
		play("steal blue-pickpocket; object yellow-rope 3,2").scores(1, 0)
	given(t, "1,2  c a b", "a blue-pickpocket, b blue-warrior blue-rope, c yellow-sword").refuses("steal blue-pickpocket")
	given(t, "2,2  a b", "a blue-pickpocket, b yellow-ghost yellow-sword on mist").allows("steal blue-pickpocket; object yellow-sword 3,2")
}

func TestIllusionsAreRealForAllButTheirMaker(t *testing.T) { // TWI-43, TWI-50, TWI-113
	conjured := func(other string) *fixture {
		return given(t, "2,2  a . . b . . c", "a blue-illusionist, c yellow-goblin, b "+other)
	}
	g := given(t, "2,2  a", "a blue-illusionist").
		play("conjure blue-illusionist; marker pit; to 6,2; conjure blue-illusionist; marker rubble; to 4,2").
		apLeft(3).terrainIs("6,2", Pit).terrainIs("4,2", Rubble)
	g.play("move blue-illusionist; step e; step e; step e; stop").terrainIs("4,2", Rubble)
	g.play("move blue-illusionist; step e; step e; stop").terrainIs("4,2", Floor)
	g.play("conjure blue-illusionist; marker pit; to 7,2").terrainIs("6,2", Floor).terrainIs("7,2", Pit) // she sees through her rubble
	g.play("conjure blue-illusionist; marker pit; withdraw").terrainIs("6,2", Floor).apLeft(2)

	between := func(marker, other string) *fixture {
		return given(t, `
			6,1  . a .
			6,2  b . c`, "a blue-illusionist, c yellow-goblin*, b "+other).play("conjure blue-illusionist; marker " + marker + "; to 7,2")
	}
	between("pit", "blue-warrior").refuses("move blue-warrior; step e").allows("jump blue-warrior; carry; to 7,3")
	between("pit", "yellow-warrior").nextTurn().refuses("move yellow-warrior; step e")
	between("pit", "blue-warrior blue-rope").allows("move blue-warrior; step e blue-rope; stop")
	between("rubble", "blue-wizard blue-fireball-wand").refuses("move blue-wizard; step e", "jump blue-wizard", "fireball blue-wizard")
	between("rubble", "blue-ghost").allows("move blue-ghost; step e; step s; stop").refuses("move blue-ghost; step e; stop")
	conjured("blue-sword").play("conjure blue-illusionist; marker pit").refuses("to 5,2", "to 8,2", "to 9,2", "withdraw").allows("to 7,2")
	given(t, "2,2  a @ M", "a blue-illusionist").play("conjure blue-illusionist; marker pit").refuses("to 3,2", "to 4,2")
}

func TestIllusionsVanishOnlyWhenTheirMakerDies(t *testing.T) { // TWI-50, TWI-113
	g := given(t, "18,2  c b a", "a blue-illusionist, b yellow-troll, c yellow-red-dragon").
		play("conjure blue-illusionist; marker pit; to 20,3; conjure blue-illusionist; marker rubble; to 20,1")
	g.play("move blue-illusionist; step e").scores(1, 0).terrainIs("20,3", Pit).terrainIs("20,1", Rubble)
	g.play("attack blue-illusionist; target yellow-troll").cards(0, 0).terrainIs("20,3", Pit).terrainIs("20,1", Rubble).
		nextTurn().play("attack yellow-troll; target blue-illusionist; fight 0").terrainIs("20,3", Floor).terrainIs("20,1", Floor)
}

func TestNothingIsPutDownOnAnIllusionByItsMaker(t *testing.T) { // TWI-113
	given(t, "2,2  a", "a blue-illusionist blue-sword").
		play("conjure blue-illusionist; marker pit; to 3,2; move blue-illusionist; step e blue-sword").
		refuses("step e").play("stop").shows("3,2", "blue-illusionist blue-sword")
}

func TestTheProphetLooksOnceATurnForFree(t *testing.T) { // TWI-16, TWI-121
	const drawing = "20,5  b a"
	hidden := []clause{withAP(0), printed("d2", "3a"), faceDownIn("d2", "yellow-troll blue-sword")}
	g := given(t, drawing, "a yellow-prophet, b blue-prophet", hidden...).play("look blue-prophet; room d2").
		tells(Blue, `"id":"3a"`, true).tells(Blue, "yellow-troll\"}]", true).tells(Yellow, `"id":"3a"`, false).
		tells(Yellow, "blue-sword", false).
		offers("orient 0", "orient 1", "orient 2", "orient 3")
	g.want("what Yellow is told", g.play("orient 2").toldTo(Yellow), g.play("orient 1").toldTo(Yellow))
	g = g.play("orient 2").refuses("look blue-prophet").nextTurn()
	g.play("move yellow-prophet; step s; stop; reveal yellow-prophet; room d2").tells(game.Spectator, `"turns":2`, true)
	g.play("look yellow-prophet; room d2; orient 3").tells(Blue, `"turns":3`, false).tells(Yellow, `"turns":3`, true)
	given(t, drawing, "a yellow-prophet, b blue-prophet*", hidden...).refuses("look blue-prophet")
	given(t, "2,2  a", "a blue-goblin", withAP(0), faceDownIn("d2", "blue-prophet")).offers("end")
}

func TestTheTelekineticistFliesAnObjectOfHerRoom(t *testing.T) { // TWI-122
	g := given(t, `
		1,1  a . . . m . .
		1,3  . . s . . r .
		1,4  . c . ~ . . .
		1,5  . . b . . . .`, "a blue-telekineticist, s blue-sword, b yellow-warrior, "+
		"c yellow-troll yellow-armor, m blue-rope on mist, r yellow-sword").
		play("levitate blue-telekineticist").offers("object blue-sword 3,3").play("object blue-sword 3,3").
		allows("to 5,5", "to 6,2", "to 1,1").refuses("to 7,3", "to 2,4", "to 0,3", "to 3,3", "to 6,3")
	g.play("to 3,5").shows("3,5", "yellow-warrior blue-sword").apLeft(4)
	g.play("to 4,4").discards("blue-sword")
	given(t, "1,3  a . s . . .", "a blue-telekineticist, s blue-sword").
		allows("levitate blue-telekineticist; object blue-sword 3,3; to 6,3")
	given(t, "1,1  a", "a blue-telekineticist blue-sword").play("levitate blue-telekineticist; object blue-sword 1,1").
		allows("to 5,2").refuses("to 5,3")
}
