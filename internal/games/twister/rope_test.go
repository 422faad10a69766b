package twister

import "testing"

func TestAThiefOnAPitIsABridgeForHerFriends(t *testing.T) { // TWI-124, TWI-158
	given(t, "2,2  a b .", "a blue-warrior, b blue-thief on pit").play("move blue-warrior; step e; step e; stop").
		shows("4,2", "blue-warrior")
	given(t, "2,2  a O .", "a blue-warrior").refuses("move blue-warrior; step e")
}

func TestARopeLeftOnAPitServesEveryone(t *testing.T) { // TWI-42, TWI-138
	g := given(t, `
		2,1  . c
		2,2  a O .
		2,3  . b`, "a blue-cleric blue-rope, b blue-warrior blue-sword, c yellow-goblin").
		play("move blue-cleric; step e blue-rope; step e; stop").shows("3,2", "blue-rope")
	g.allows("move blue-warrior; step n blue-sword; step w blue-sword; stop").
		refuses("move blue-warrior; step n blue-sword; step w", "move blue-warrior; step n blue-sword; step w blue-rope",
			"move blue-warrior; step n blue-sword; stop")
	g = g.nextTurn().play("move yellow-goblin; step s").allows("step w; stop")
	g.play("stop").shows("3,2", "yellow-goblin blue-rope")
	g.play("step w blue-rope; stop").shows("3,2", "")
}

func TestARopeNeedsTwoAnchors(t *testing.T) { // TWI-138
	const nook = `
		       -
		2,2  a O|.
		       -`
	given(t, nook, "a blue-cleric blue-rope").refuses("move blue-cleric; step e blue-rope")
	given(t, nook, "a blue-thief blue-rope").play("move blue-thief; step e blue-rope; stop").shows("3,2", "blue-thief blue-rope").
		refuses("move blue-thief; step w")
}

func TestWhatAnchorsARope(t *testing.T) { // TWI-138
	for beyond, holds := range map[string]bool{
		".": true, "M": true, "=": true, "R": true, "r": true, "t": true,
		"O": false, "~": false, "F": false, "e": false,
	} {
		g := given(t, `
			       -
			2,2  a O `+beyond+`
			       -`, "a blue-cleric blue-rope, r yellow-rope on crevasse, t blue-thief on pit, e yellow-thief on pit")
		if holds {
			g.allows("move blue-cleric; step e blue-rope; stop")
		} else {
			g.refuses("move blue-cleric; step e blue-rope")
		}
	}
}

func TestARopeMayBeTakenFromAnEnemyAndNotFromAFriend(t *testing.T) { // TWI-42, TWI-50, TWI-52
	given(t, "2,2  a b .", "a blue-goblin, b yellow-troll* yellow-rope on pit").
		play("move blue-goblin; step e; step e yellow-rope; stop").fateIs(Dead, "yellow-troll").scores(1, 0)
	given(t, "2,2  a b .", "a blue-goblin, b blue-troll* blue-rope on pit").play("move blue-goblin; step e").
		refuses("step e blue-rope").play("step e blue-troll; stop").shows("3,2", "blue-rope")
	given(t, "2,2  a b .", "a blue-goblin, b blue-troll blue-rope on lava-bridge").refuses("move blue-goblin; step e; step e blue-rope")
}

func TestTheWoundedArePutDownOnNoObstacleButWater(t *testing.T) { // TWI-42
	const carried = "move blue-wizard; step e blue-troll; step e"
	given(t, "2,2  a b .", "a blue-wizard blue-troll*, b blue-rope on pit").refuses(carried)
	given(t, "2,2  a R .", "a blue-wizard blue-troll*").refuses(carried)
	given(t, "2,2  a b .", "a blue-wizard blue-troll*, b blue-thief on pit").play(carried+"; stop").shows("3,2", "blue-thief blue-troll*")
	given(t, "2,2  a ~ .", "a blue-wizard blue-troll*").play(carried+"; stop").shows("3,2", "blue-troll*")
	given(t, "2,2  a % .", "a blue-wizard blue-troll*").play(carried+"; stop").shows("3,2", "blue-troll*")
}

func TestARopeKeepsOneAboveWaterAndLava(t *testing.T) { // TWI-44, TWI-138, TWI-160
	for _, drawing := range []string{"1,2  a . ~ .", "1,2  a . ^ ."} {
		g := given(t, drawing, "a blue-warrior blue-rope").play("move blue-warrior; step e blue-rope; step e blue-rope").
			allows("step e; stop")
		g.play("stop").shows("3,2", "blue-warrior blue-rope").allows("move blue-warrior; step e blue-rope; step e blue-rope; stop")
	}
}

func TestARopeSentWhereItHasNoAnchorsIsLost(t *testing.T) { // TWI-122, TWI-138
	g := given(t, `
		         -
		1,2  a . O|O`+`
		         -`, "a blue-telekineticist blue-rope").play("levitate blue-telekineticist; object blue-rope 1,2")
	g.play("to 3,2").discards("blue-rope")
	g.play("to 4,2").shows("4,2", "blue-rope")
}

func TestTurningARoomDoesNotUndoARope(t *testing.T) { // TWI-138
	given(t, `
		         -
		3,3  a . b .
		         -`, "a blue-warrior on gear, b blue-cleric blue-rope on pit", faceDownIn("a2", "")).
		play("rotate blue-warrior; turn a1 cw").shows("3,5", "blue-cleric blue-rope")
}
