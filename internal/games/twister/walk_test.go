package twister

import "testing"

func TestAMovePassesFriendsAndTheWoundedButStopsWithNeither(t *testing.T) { // TWI-40, TWI-46
	given(t, "2,2  a b c .", "a blue-warrior, b blue-cleric, c yellow-goblin*").
		refuses("move blue-warrior; step e; stop", "move blue-warrior; step e; step e; stop").
		play("move blue-warrior; step e; step e; step e; stop").shows("5,2", "blue-warrior").apLeft(4)
	given(t, "2,2  a b c .", "a blue-warrior, b blue-cleric, c yellow-goblin").refuses("move blue-warrior; step e; step e")
}

func TestAMoveIsFromOneStepUpToTheSpeed(t *testing.T) { // TWI-6, TWI-40, TWI-171
	g := given(t, "2,1  a", "a blue-troll").play("move blue-troll").offers("step e", "step s", "step w")
	g.play("step e; step w").offers("stop").play("stop").shows("2,1", "blue-troll")
}

func TestAMoverSwapsWithAFriendInPassing(t *testing.T) { // TWI-41
	g := given(t, "1,2  a . b .", "a blue-thief blue-rope, b blue-wizard blue-speed-potion").
		play("move blue-thief; step e blue-rope; step e blue-rope")
	g.play("step e blue-speed-potion; stop").shows("3,2", "blue-wizard blue-rope").shows("4,2", "blue-thief blue-speed-potion").apLeft(4)
	g.allows("step e blue-rope; stop").refuses("step e blue-rope blue-speed-potion", "step e")
}

func TestASquareKeepsAtMostTwoTokens(t *testing.T) { // TWI-9, TWI-42
	g := given(t, "2,2  a b .", "a blue-warrior blue-sword, b blue-armor").play("move blue-warrior")
	g.play("step e; stop").shows("2,2", "blue-sword").shows("3,2", "blue-warrior blue-armor")
	g.play("step e blue-sword").refuses("stop", "step e").allows("step e blue-sword; stop", "step e blue-armor; stop")
}

func TestAWoundedEnemyIsLootedAndNeverCarried(t *testing.T) { // TWI-41
	given(t, "2,2  a b .", "a blue-goblin, b yellow-troll* yellow-treasure").
		play("move blue-goblin; step e").refuses("step e yellow-troll").
		play("step e yellow-treasure; stop").shows("3,2", "yellow-troll*").shows("4,2", "blue-goblin yellow-treasure")
}

func TestAWoundedFriendIsCarriedWithoutHisObject(t *testing.T) { // TWI-8, TWI-41
	g := given(t, "2,2  a b .", "a blue-warrior, b blue-cleric* blue-sword").play("move blue-warrior; step e").refuses("stop")
	g.play("step e blue-cleric; stop").shows("3,2", "blue-sword").shows("4,2", "blue-warrior blue-cleric*")
	g.play("step e blue-sword; stop").shows("3,2", "blue-cleric*")
}

func TestTwoWoundedMayNotBeLeftTogether(t *testing.T) { // TWI-9, TWI-42
	given(t, "2,2  a b .", "a blue-warrior blue-thief*, b blue-cleric*").play("move blue-warrior; step e blue-thief").
		refuses("step e", "stop").allows("step e blue-cleric; stop")
	given(t, "2,2  a .", "a blue-paladin blue-sword blue-armor").refuses("move blue-paladin; step e")
}

func TestTheLoadCannotChangeOverAnEnemyOrASolidSquare(t *testing.T) { // TWI-41, TWI-45
	given(t, "2,2  a b .", "a blue-wizard, b yellow-troll yellow-sword").refuses("move blue-wizard; step e; step e yellow-sword")
	given(t, "2,2  a F .", "a blue-wizard blue-sword").refuses("move blue-wizard; step e blue-sword; step e")
}

func TestNoStepLeadsToADeadEnd(t *testing.T) { // TWI-170, TWI-171
	const corridor = `
		     - - - - -
		1,2  a b c d .
		     - - - - -`
	given(t, corridor, "a blue-warrior, b blue-cleric, c blue-troll, d blue-goblin").
		play("move blue-warrior; step e").offers("step w").play("step w; stop").shows("1,2", "blue-warrior")
	given(t, corridor, "a blue-thief, b blue-cleric, c blue-troll, d blue-goblin").
		play("move blue-thief; step e; step e; step e; step e; stop").shows("5,2", "blue-thief")
}

func TestEscapingScores(t *testing.T) { // TWI-48, TWI-53, TWI-110, TWI-146
	given(t, "20,3  a", "a blue-warrior").play("move blue-warrior; step e").scores(1, 0).fateIs(Escaped, "blue-warrior").apLeft(4)
	given(t, "20,3  a", "a blue-goblin yellow-treasure").play("move blue-goblin; step e yellow-treasure").scores(3, 0).discards("")
	given(t, "20,3  a", "a blue-warrior blue-goblin*").play("move blue-warrior; step e blue-goblin").
		scores(1, 0).fateIs(Escaped, "blue-warrior blue-goblin")
	given(t, "20,3  a", "a blue-thief blue-sword").play("move blue-thief; step e blue-sword").scores(1, 0).discards("blue-sword")
	given(t, "1,3  a", "a blue-thief").play("move blue-thief; step w; stop").scores(0, 0).shows("0,3", "blue-thief")
}

func TestAStandingGuardBarsOnlyThoseWhoCouldNotPassHim(t *testing.T) { // TWI-47, TWI-48
	given(t, "20,3  a b", "a blue-warrior, b yellow-troll").refuses("move blue-warrior; step e").
		allows("attack blue-warrior; target yellow-troll")
	given(t, "20,3  a b", "a blue-wizard, b yellow-troll").play("move blue-wizard; step e").scores(1, 0)
	given(t, "20,3  a b", "a blue-ghost, b yellow-troll").play("move blue-ghost; step e").scores(1, 0)
	given(t, "20,3  a b", "a blue-wizard, b yellow-magophage").refuses("move blue-wizard; step e")
	given(t, "20,3  a b", "a blue-warrior, b yellow-troll*").play("move blue-warrior; step e").scores(1, 0)
	given(t, "19,3  a O b", "a blue-warrior, b yellow-troll*").refuses("jump blue-warrior; carry; to 21,3")
	given(t, "19,3  a O .", "a blue-warrior").play("jump blue-warrior; carry; to 21,3").scores(1, 0)
}

func TestAnyOtherLineIsAnExit(t *testing.T) { // TWI-48
	given(t, "8,20  a", "a blue-cleric", threePlayers).play("move blue-cleric; step s").scores(1, 0, 0)
}

func TestAJumpCrossesOneObstacleStraightOrRoundTheCorner(t *testing.T) { // TWI-47
	g := given(t, "2,2  a O .", "a blue-troll").play("jump blue-troll; carry").offers("to 4,2", "to 3,1", "to 3,3").play("to 3,3").apLeft(4)
	g.shows("3,3", "blue-troll").want("Jump cards", g.seenBy(Blue).Players[Blue].Jumps, 2)
	given(t, "2,2  a O .", "a blue-troll", noJumpCard()).refuses("jump blue-troll")
	given(t, "2,2  a b .", "a blue-troll, b blue-thief on pit").refuses("jump blue-troll")
	given(t, "2,2  a O b", "a blue-troll, b yellow-goblin").play("jump blue-troll; carry").offers("to 3,1", "to 3,3")
	given(t, "2,2  a O O", "a blue-troll").play("jump blue-troll; carry").offers("to 3,1", "to 3,3")
}

func TestAJumperChoosesItsLoadAndMustLandUnharmed(t *testing.T) { // TWI-46, TWI-47
	g := given(t, "2,2  a O ~", "a blue-warrior blue-sword").play("jump blue-warrior").offers("carry", "carry blue-sword")
	g.refuses("carry blue-sword; to 4,2").play("carry; to 4,2").shows("2,2", "blue-sword").shows("4,2", "blue-warrior")
	given(t, "2,2  a O R", "a blue-warrior").refuses("jump blue-warrior; carry; to 4,2")
	given(t, "2,2  a O .", "a blue-warrior on water").refuses("jump blue-warrior")
	given(t, "2,2  a = .", "a blue-warrior").refuses("jump blue-warrior")
	given(t, "2,2  a = .", "a blue-troll").play("jump blue-troll; carry; to 4,2").terrainIs("3,2", WaterBridge)
}
