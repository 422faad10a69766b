package twister

import "testing"

func TestAMagophageCancelsMagicAroundIt(t *testing.T) { // TWI-70, TWI-71, TWI-115
	const row, shot = "1,2  a . . . . . . . b\n", "fireball blue-wizard; target yellow-goblin"
	const legend = "a blue-wizard blue-fireball-wand, b yellow-goblin, m yellow-magophage"
	given(t, row+"5,3  m", legend).refuses("fireball blue-wizard")
	given(t, row+"             -\n5,3  m", legend).allows(shot)
	given(t, row+"5,3  m", legend+"*").allows(shot)
	given(t, row+"5,3  m\n1,3  d", legend+", d blue-red-dragon").play("breathe blue-red-dragon; target yellow-magophage").allows(shot)
	given(t, row+"5,3  m", "a blue-red-dragon, b yellow-goblin, m yellow-magophage").allows("breathe blue-red-dragon; target yellow-goblin")
	given(t, "2,2  a", "a blue-magophage blue-teleportation-ring").refuses("teleport blue-magophage")
}

func TestWhichSquaresMustNotBeDead(t *testing.T) { // TWI-71
	const magophage = ", b yellow-goblin, m blue-magophage"
	given(t, "1,2  a . b m", "a blue-wizard blue-charm-scroll"+magophage).refuses("charm blue-wizard")
	given(t, "1,2  a . m . b", "a blue-wizard blue-charm-scroll"+magophage).allows("charm blue-wizard; target yellow-goblin")
	given(t, "1,2  a b . m", "a blue-wizard blue-repulsion-ring"+magophage).allows("repel blue-wizard; target yellow-goblin")
	given(t, "1,2  a b .\n2,3  m", "a blue-wizard blue-repulsion-ring"+magophage).refuses("repel blue-wizard")
	given(t, "4,2  a . m . .", "a blue-wizard blue-teleportation-ring"+magophage).
		refuses("teleport blue-wizard; to 7,2").allows("teleport blue-wizard; to 8,2")
	given(t, "4,2  a . m", "a blue-wizard blue-inversion-scroll"+magophage).allows("invert blue-wizard; room b1")
	given(t, "1,2  a F m", "a blue-wizard*"+magophage).refuses("drink blue-wizard")
	given(t, "1,2  a F", "a blue-magophage*").allows("drink blue-magophage")
	given(t, "1,2  a m", "a blue-prophet blue-reconstruction-scroll"+magophage, faceDownIn("d2", ""), inDiscard("blue-sword")).
		refuses("look blue-prophet", "reconstruct blue-prophet")
	given(t, "1,2  a m", "a blue-illusionist"+magophage).refuses("conjure blue-illusionist")
	given(t, "1,2  a . s m", "a blue-telekineticist, s blue-sword"+magophage).refuses("levitate blue-telekineticist")
	given(t, "1,2  a m", "a blue-troll*"+magophage).allows("regenerate blue-troll")
}

func TestFlightEndsInAMagophagesZone(t *testing.T) { // TWI-45, TWI-122
	const flight = "move blue-wizard; step e; step e"
	given(t, "3,2  a . .\n5,3  m", "a blue-wizard, m yellow-magophage").play(flight).apLeft(4).shows("5,2", "blue-wizard").
		allows("move blue-wizard; step e; step e; stop")
	given(t, "3,2  a . O\n5,3  m", "a blue-wizard, m yellow-magophage").play(flight).scores(0, 1)
	given(t, "3,2  a . R\n5,3  m", "a blue-wizard, m yellow-magophage").play(flight).scores(0, 1)
	given(t, "3,2  a . F\n5,3  m", "a blue-wizard, m yellow-magophage").refuses(flight)
	given(t, `
		     - - - -
		2,2  a . . . .
		     - - -
		5,3  m`, "a blue-telekineticist blue-sword, m yellow-magophage").
		play("levitate blue-telekineticist; object blue-sword 2,2").allows("to 5,2").refuses("to 6,2", "to 5,1")
}

func TestAMagophageThatStopsByAnIllusionEndsIt(t *testing.T) { // TWI-50
	for seat, who := range []string{"blue-magophage", "yellow-magophage"} {
		g := given(t, "1,2  a\n3,3  m", "a blue-illusionist, m "+who).play("conjure blue-illusionist; marker pit; to 2,2")
		if seat == 1 {
			g = g.nextTurn()
		}
		g.play("move "+who+"; step w; stop").terrainIs("2,2", Floor)
		g.play("move "+who+"; step w; step w; stop").terrainIs("2,2", Pit)
	}
}

func TestNoMagicWorksInTheAntiMagicRoom(t *testing.T) { // TWI-45, TWI-71, TWI-163
	inside := func(who string) *fixture {
		return given(t, "6,1  A\n6,2  O a b . ~", "b yellow-goblin, a "+who, inDiscard("yellow-sword"))
	}
	for object, verb := range map[string]string{
		"charm-scroll": "charm", "inversion-scroll": "invert", "reconstruction-scroll": "reconstruct", "elemental-scroll": "summon",
		"repulsion-ring": "repel", "teleportation-ring": "teleport", "fireball-wand": "fireball", "seven-league-boots": "boots",
	} {
		inside("blue-wizard blue-" + object).refuses(verb + " blue-wizard")
	}
	inside("blue-wizard blue-confusion-scroll").nextTurn().play("attack yellow-goblin; target blue-wizard").asks(Blue, Yellow)
	inside("blue-wizard").play("move blue-wizard").offers("step n", "step s").refuses("step n; step w")
	inside("blue-red-dragon blue-speed-potion").allows("potion blue-red-dragon", "breathe blue-red-dragon; target yellow-goblin")
	inside("blue-ghost").allows("move blue-ghost; step n; step w; step w; stop").refuses("move blue-ghost; step n; step w; stop")

	outside := func(object string) *fixture {
		return given(t, "6,1  A\n5,2  a . . . . . b", "b yellow-goblin, a blue-wizard "+object)
	}
	outside("blue-fireball-wand").refuses("fireball blue-wizard")
	outside("blue-teleportation-ring").refuses("teleport blue-wizard; to 7,2")
	outside("blue-seven-league-boots").refuses("boots blue-wizard; step e")
	outside("blue-inversion-scroll").play("invert blue-wizard").offers("room a2")
	given(t, "6,1  A\n4,2  O . a", "a blue-wizard").allows("move blue-wizard; step w; step w; step w; stop") // he flies again as he leaves
}

func TestAFaceDownAntiMagicRoomKeepsItsSecret(t *testing.T) { // TWI-16, TWI-71
	given(t, "5,2  a", "a blue-prophet blue-inversion-scroll", printed("b1", "60a"), faceDownIn("b1", "")).
		allows("invert blue-prophet; room b1", "look blue-prophet; room b1")
}
