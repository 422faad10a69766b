package twister

import "testing"

func TestRevealingNeedsDirectAccess(t *testing.T) { // TWI-30, TWI-109, TWI-119
	in1a := func(drawing, who string) *fixture {
		return given(t, drawing, "a "+who, printed("a1", "1a"), faceDownIn("b1", ""), faceDownIn("a2", ""))
	}
	in1a("5,2  a", "blue-warrior").refuses("move blue-warrior; step e").play("reveal blue-warrior").offers("room b1")
	for _, who := range []string{"blue-warrior", "blue-wall-walker", "blue-ghost"} {
		in1a("5,1  a", who).refuses("reveal " + who)
		in1a("5,5  a", who).refuses("reveal " + who)
	}
	given(t, "0,2  a", "a blue-warrior", faceDownIn("a1", ""), faceDownIn("a2", ""), faceDownIn("b1", "")).
		play("reveal blue-warrior").offers("room a1", "room a2")
}

func TestTheRevealerPlacesAllButHisOwnObjects(t *testing.T) { // TWI-31, TWI-32
	g := given(t, `
		0,2  a O M S P @
		0,3  . . . . . .`, "a blue-warrior", faceDownIn("a1", "yellow-troll yellow-rope blue-sword")).
		play("reveal blue-warrior; room a1").asks(Blue).tells(Yellow, "blue-sword", true)
	g.refuses("place blue-sword 1,3", "place yellow-troll 1,2", "place yellow-troll 2,2",
		"place yellow-troll 3,2", "place yellow-troll 4,2",
		"place yellow-troll 6,2", "place yellow-troll 1,3; place yellow-rope 1,3", "end")
	g.play("place yellow-troll 5,2").asks(Blue).play("place yellow-rope 1,3").asks(Yellow).play("place blue-sword 2,3").
		shows("5,2", "yellow-troll").shows("2,3", "blue-sword").asks(Blue).apLeft(4)
}

func TestThePlayerBeforePlacesTheRevealersObjects(t *testing.T) { // TWI-32
	given(t, "0,2  a", "a blue-warrior", threePlayers, faceDownIn("a1", "blue-sword")).play("reveal blue-warrior; room a1").asks(Red)
	given(t, "21,2  a", "a yellow-warrior", threePlayers, yellowsTurn(), faceDownIn("d1", "yellow-sword")).
		play("reveal yellow-warrior; room d1").asks(Blue)
}

func TestARevealedCharacterMayActAtOnce(t *testing.T) { // TWI-32
	given(t, "0,2  a", "a blue-warrior", faceDownIn("a1", "blue-thief")).
		play("reveal blue-warrior; room a1; place blue-thief 3,3; move blue-thief; step e; stop").shows("4,3", "blue-thief")
}

func TestARoomTurnsWithAllThatIsInIt(t *testing.T) { // TWI-33, TWI-34, ROOM-4, ROOM-6
	given(t, `
		3,2  . . b
		3,3  a . .
		3,4  . c .`, "a blue-warrior, b yellow-thief, c blue-thief", printed("a1", "1a")).terrainIs("1,5", Pit).
		play("portcullis blue-thief; side e; rotate blue-warrior; turn a1 cw").apLeft(3).
		shows("4,5", "yellow-thief").shows("3,3", "blue-warrior").terrainIs("1,1", Pit).
		terrainIs("1,5", Floor).edgeIs("2,4", South, OpenGate)
}

func TestAGearAlsoTurnsTheTwinByItsOwnArrow(t *testing.T) { // TWI-33, TWI-117, ROOM-3
	onGear := func(who string, more ...clause) *fixture {
		return given(t, "3,3  a", "a "+who, append(more, printed("a1", "1a"), printed("b1", "1b"))...).play("rotate " + who)
	}
	onGear("blue-warrior").offers("turn a1 cw", "turn b1 ccw").terrainIs("7,1", Gear).
		play("turn b1 ccw").terrainIs("6,4", Gear).terrainIs("1,5", Pit)
	onGear("blue-mekanork").offers("turn a1 cw", "turn a1 ccw", "turn b1 cw", "turn b1 ccw")
	onGear("blue-warrior", faceDownIn("b1", "")).offers("turn a1 cw")
	given(t, "2,2  a @", "a blue-warrior").refuses("rotate blue-warrior")
}

func TestIllusionsAndBrokenBridgesTurnWithTheirRoom(t *testing.T) { // TWI-34
	given(t, `
		1,1  b = . . .
		1,3  . . a . .`, "a blue-illusionist on gear, b blue-troll").
		play("move blue-troll; step e; conjure blue-illusionist; marker pit; to 5,3; rotate blue-illusionist; turn a1 cw").
		terrainIs("3,5", Pit).terrainIs("5,3", Floor).terrainIs("5,2", Water).shows("5,2", "blue-troll")
}
