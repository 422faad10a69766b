package twister

import (
	"testing"

	"tablee/internal/game"
)

func TestSwimmingIsOneSquareAMoveWithoutObjects(t *testing.T) { // TWI-44, TWI-107, TWI-114, TWI-155
	const stroke = "move blue-thief; step e"
	given(t, "2,2  a ~ ~ .", "a blue-thief blue-sword").refuses(stroke+" blue-sword").
		play(stroke).apLeft(4).play(stroke).apLeft(3).play(stroke).apLeft(2).shows("5,2", "blue-thief").shows("2,2", "blue-sword")
	given(t, "1,2  a . ~", "a blue-thief").refuses(stroke + "; step e")
	given(t, "2,2  a ~ ~ .", "a blue-water-elemental blue-sword").refuses("move blue-water-elemental; step e blue-sword").
		play("move blue-water-elemental; step e; step e; step e; stop").shows("5,2", "blue-water-elemental")
	given(t, "2,2  a ~ ~ .", "a blue-wizard blue-sword").play("move blue-wizard; step e blue-sword").refuses("stop").
		play("step e blue-sword; step e blue-sword; stop").shows("5,2", "blue-wizard blue-sword")
}

func TestASwimmerBringsAWoundedFriendAndLandsOnlyWhereItMayStop(t *testing.T) { // TWI-44, TWI-46
	given(t, "2,2  a ~", "a blue-thief blue-troll*").play("move blue-thief; step e blue-troll").shows("3,2", "blue-thief blue-troll*")
	given(t, "2,2  a b .", "a blue-thief on water, b blue-troll").refuses("move blue-thief; step e")
	given(t, "2,2  a b .", "a blue-thief, b blue-troll on water").refuses("move blue-thief; step e")
	given(t, "2,2  a O .", "a blue-elf-scout on water").refuses("move blue-elf-scout; step e")
	given(t, "20,2  a b", "a blue-thief on water, b yellow-troll*").play("move blue-thief; step e").scores(1, 0)
}

func TestOnlyTheFireElementalWalksOnLava(t *testing.T) { // TWI-108, TWI-160
	const move = "move blue-fire-elemental; step e"
	given(t, "2,2  a ^", "a blue-fire-elemental blue-treasure").play(move+" blue-treasure").
		discards("blue-treasure").play("stop").shows("3,2", "blue-fire-elemental")
	given(t, "2,2  a ^", "a blue-fire-elemental blue-troll*").refuses(move + " blue-troll")
	given(t, "2,2  a ~", "a blue-fire-elemental").play(move).scores(0, 1)
	given(t, "2,2  a ^", "a blue-warrior").refuses("move blue-warrior; step e")
}

func TestFallingRocksKillWhoeverHasNoShieldOrStops(t *testing.T) { // TWI-46, TWI-136, TWI-153
	given(t, "2,2  a R .", "a blue-warrior blue-rope").play("move blue-warrior; step e blue-rope").scores(0, 1).shows("3,2", "blue-rope")
	g := given(t, "1,2  b a R . .", "a blue-warrior blue-fire-shield, b blue-goblin").
		play("move blue-warrior; step e blue-fire-shield").allows("step e blue-fire-shield; stop")
	g.play("step e; stop; move blue-goblin; step e; step e; step e; step e; stop").
		shows("5,2", "blue-goblin").shows("3,2", "blue-fire-shield")
	g.play("stop").scores(0, 1)
	given(t, "2,2  a b .", "a blue-wizard, b blue-sword on falling-rocks").play("move blue-wizard; step e").refuses("stop").
		play("step e blue-sword; stop").shows("4,2", "blue-wizard blue-sword")
}

func TestACrevasseIsFlownJumpedOrRoped(t *testing.T) { // TWI-154
	given(t, "2,2  a C .", "a blue-thief").refuses("move blue-thief; step e").allows("jump blue-thief; carry; to 4,2")
	given(t, "2,2  a C .", "a blue-wizard").allows("move blue-wizard; step e; step e; stop").refuses("move blue-wizard; step e; stop")
	given(t, "2,2  a C .", "a blue-troll blue-rope").allows("move blue-troll; step e blue-rope; stop")
	given(t, "2,2  a b .", "a blue-ghost, b blue-rope on crevasse").allows("move blue-ghost; step e; step e; stop").
		refuses("move blue-ghost; step e; stop")
}

func TestASmallBridgeBreaksUnderTheHeavy(t *testing.T) { // TWI-50, TWI-161
	const swords = "step e blue-sword yellow-sword"
	given(t, "2,2  a % .", "a blue-paladin blue-sword yellow-sword").play("move blue-paladin").
		play(swords).play(swords).play("stop").terrainIs("3,2", LavaBridge)
	given(t, "2,2  a % .", "a blue-goblin blue-troll*").play("move blue-goblin; step e blue-troll").
		allows("step e blue-troll; stop").play("stop").terrainIs("3,2", LavaBridge)
	given(t, "2,2  a % .", "a blue-golem").play("move blue-golem; step e").scores(0, 1).terrainIs("3,2", Lava)
	given(t, "2,2  a = .", "a blue-golem").play("move blue-golem; step e").apLeft(4).shows("3,2", "blue-golem").terrainIs("3,2", Water)
	given(t, "2,2  a % .", "a blue-golem blue-rope").play("move blue-golem; step e blue-rope; step e blue-rope; stop").
		terrainIs("3,2", LavaBridge)
	given(t, "2,2  a b", "a blue-cleric, b yellow-troll* on lava-bridge").play("heal blue-cleric; target yellow-troll").scores(1, 0)
}

func TestMistHidesWhatIsInItAndBeyond(t *testing.T) { // TWI-55, TWI-152
	const legend = "a blue-wizard blue-fireball-wand, b yellow-troll on mist, c yellow-goblin, m blue-wizard blue-fireball-wand on mist"
	given(t, "2,2  a b", legend).refuses("fireball blue-wizard").allows("attack blue-wizard; target yellow-troll")
	given(t, "2,2  a M c", legend).refuses("fireball blue-wizard")
	given(t, "3,2  m . . c", legend).allows("fireball blue-wizard; target yellow-goblin")
	given(t, "3,2  m M . c", legend).refuses("fireball blue-wizard")
}

func TestWhatBlocksSight(t *testing.T) { // TWI-43, TWI-55, TWI-156
	for between, seen := range map[string]bool{
		"S . .": true, "T ~ ^": true, "R C =": true, "S S .": false, "S . S": false, ".|. .": false,
		".#. .": false, "F . .": false, "L . .": false, "A . .": false,
	} {
		g := given(t, "1,2  a "+between+" b", "a blue-red-dragon, b yellow-goblin")
		if seen {
			g.allows("breathe blue-red-dragon; target yellow-goblin")
		} else {
			g.refuses("breathe blue-red-dragon")
		}
	}
	given(t, "1,2  a . b", "a blue-red-dragon on stairs, b yellow-goblin on stairs").allows("breathe blue-red-dragon; target yellow-goblin")
	given(t, "1,2  a S b", "a blue-red-dragon, b yellow-goblin on stairs").refuses("breathe blue-red-dragon")
	given(t, "1,2  a\n12,2  b", "a blue-red-dragon, b yellow-goblin", faceDownIn("b1", "")).refuses("breathe blue-red-dragon")
}

func TestTheFountainHealsWithoutSpending(t *testing.T) { // TWI-157
	given(t, "1,2  b a F", "a blue-warrior*, b yellow-goblin").play("drink blue-warrior").apLeft(4).
		play("attack blue-warrior; target yellow-goblin").cards(0, 6).play("drink blue-warrior").shows("2,2", "blue-warrior")
	given(t, "2,2  . F\n2,3  a .", "a blue-warrior*").refuses("drink blue-warrior")
	given(t, "2,2  a|F", "a blue-warrior*").refuses("drink blue-warrior")
	given(t, "2,2  a F", "a blue-goblin blue-warrior*").refuses("drink blue-warrior", "drink blue-goblin", "move blue-goblin; step e")
	given(t, "2,2  a F .", "a blue-wizard").allows("move blue-wizard; step e; step e; stop").refuses("move blue-wizard; step e; stop")
}

func TestALibraryDealsTwoScrollsToSearchFor(t *testing.T) { // TWI-31, TWI-151, ROOM-14
	revealed := func(who string) *fixture {
		return given(t, "0,2  a", "a blue-goblin", printed("a1", "59a"), faceDownIn("a1", who+" yellow-sword")).
			play("reveal blue-goblin; room a1").
			refuses("place "+who+" 2,1", "place "+who+" 1,2").play("place " + who + " 2,2; place yellow-sword 3,2")
	}
	g := revealed("blue-warrior").tells(Blue, `"scrolls":["2,1","1,2"]`, true).tells(Blue, "white-", false).refuses("search blue-warrior")
	g.play("move blue-warrior; step n; stop; search blue-warrior").apLeft(2).
		tells(game.Spectator, "white-", true).tells(Blue, `"scrolls":["1,2"]`, true)
	g.refuses("move blue-warrior; step e; step w yellow-sword; step n yellow-sword; stop; search blue-warrior",
		"move blue-warrior; step n; step w")
	revealed("blue-ghost").refuses("move blue-ghost; step n; stop; search blue-ghost")
	revealed("blue-wizard").refuses("move blue-wizard; step n; step w")
	revealed("blue-telekineticist").play("levitate blue-telekineticist").offers("object yellow-sword 3,2")
}

func TestALibraryDealsFewerScrollsOnceTheyRunOut(t *testing.T) { // TWI-151, ROOM-14
	given(t, "0,2  a", "a blue-goblin", printed("a1", "59a"), faceDownIn("a1", ""),
		inDiscard("white-charm-scroll white-confusion-scroll white-inversion-scroll white-elemental-scroll")).
		play("reveal blue-goblin; room a1").tells(Blue, `"scrolls":["2,1"]`, true)
}

func TestAPedestalGivesOnePotion(t *testing.T) { // TWI-31, TWI-162
	revealed := func(who string) *fixture {
		return given(t, "0,2  a", "a blue-goblin", printed("a1", "58b"), faceDownIn("a1", who)).
			play("reveal blue-goblin; room a1; place " + who + " 4,3")
	}
	revealed("blue-warrior").refuses("move blue-warrior; step s").play("take-potion blue-warrior; object white-speed-potion 4,4").
		shows("4,3", "blue-warrior white-speed-potion").play("potion blue-warrior").apLeft(2).refuses("take-potion blue-warrior")
	revealed("blue-ghost").refuses("take-potion blue-ghost")
	revealed("blue-telekineticist").refuses("levitate blue-telekineticist")
}

func TestThePentacleScoresWhileOneColourAloneStandsOnIt(t *testing.T) { // TWI-164
	g := given(t, `
		1,2  a P P c
		1,3  b P P .`, "a blue-goblin, b blue-warrior, c yellow-troll")
	g.play("move blue-goblin; step e").scores(0, 0).play("step w; stop").scores(0, 0)
	g.play("move blue-goblin; step e; stop").scores(1, 0).play("move blue-warrior; step e; stop").scores(1, 0).
		nextTurn().play("move yellow-troll; step w; stop").scores(0, 0).
		play("attack yellow-troll; target blue-goblin").cards(0, 6).scores(1, 0)
	given(t, "4,2  a . b", "a blue-goblin on pentacle, b blue-warrior on pentacle").scores(2, 0) // two rooms
	given(t, "2,2  a P", "a blue-goblin", withPoints(4)).allows("move blue-goblin; step e; step e; stop; end").
		play("move blue-goblin; step e; stop").wonBy(Blue)
}
