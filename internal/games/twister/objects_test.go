package twister

import "testing"

func TestAPotionGivesItsDrinkerFourAPOfHisOwn(t *testing.T) { // TWI-23, TWI-145
	const goblin, warrior = "move blue-goblin; step n; step s; stop", "move blue-warrior; step n; step s; stop"
	g := given(t, "2,2  a . b", "a blue-goblin blue-speed-potion, b blue-warrior", withAP(2)).
		play("potion blue-goblin").apLeft(1).discards("blue-speed-potion")
	g.play(goblin).play(warrior).refuses("move blue-warrior").play(goblin).play(goblin).play(goblin).offers("end")
	g.nextTurn().nextTurn().play(goblin).apLeft(4)
}

func TestTheWandKillsTheFirstCharacterInSight(t *testing.T) { // TWI-56, TWI-70, TWI-134
	armed := func(who, fifth string) *fixture {
		return given(t, "1,2  a . O s "+fifth+" . . . . . . b",
			"a "+who+" blue-fireball-wand, s blue-sword, b yellow-warrior yellow-goblin*, w yellow-troll*")
	}
	armed("blue-wizard", ".").play("fireball blue-wizard; target yellow-warrior").scores(2, 0).discards("blue-fireball-wand")
	armed("blue-prophet", ".").allows("fireball blue-prophet; target yellow-warrior")
	armed("blue-thief", ".").refuses("fireball blue-thief")
	armed("blue-wizard", "w").play("fireball blue-wizard").offers("target yellow-troll")
}

func TestWhoIsProtectedFromFire(t *testing.T) { // TWI-24, TWI-56, TWI-136
	inLine := func(who string) *fixture {
		return given(t, "1,2  a . . . p . . . b", "a blue-red-dragon, b yellow-goblin, p "+who)
	}
	for _, who := range []string{
		"yellow-courtesan", "yellow-water-elemental", "yellow-fire-elemental*", "yellow-troll* yellow-fire-shield",
		"yellow-troll on water", "yellow-fire-elemental yellow-troll*",
	} {
		inLine(who).refuses("breathe blue-red-dragon")
	}
	inLine("yellow-troll yellow-rope on water").play("breathe blue-red-dragon; target yellow-troll").scores(1, 0)
	inLine("yellow-courtesan*").play("breathe blue-red-dragon; target yellow-courtesan").scores(1, 0)
	inLine("yellow-ghost yellow-fire-shield").play("breathe blue-red-dragon; target yellow-ghost").scores(1, 0)
}

func TestTheRingPushesOneSquareStraightBack(t *testing.T) { // TWI-131
	const push = "repel blue-cleric; target yellow-warrior"
	before := func(behind string) *fixture {
		return given(t, "2,2  a b"+behind, "a blue-cleric blue-repulsion-ring, b yellow-warrior yellow-sword, c blue-goblin*, o blue-rope")
	}
	before(" .").play(push).shows("4,2", "yellow-warrior yellow-sword").shows("2,2", "blue-cleric blue-repulsion-ring").apLeft(4)
	for _, deadly := range []string{" O", " ^", " R", " C"} {
		before(deadly).play(push).scores(1, 0).shows("3,2", "yellow-sword")
	}
	before(" ~").play(push).shows("4,2", "yellow-warrior").shows("3,2", "yellow-sword")
	for _, blocked := range []string{"|.", "#.", " c", " o", " F"} {
		before(blocked).refuses("repel blue-cleric")
	}
	given(t, `
		2,1  . . i
		2,2  a b .`, "a blue-cleric blue-repulsion-ring, b yellow-warrior, i blue-illusionist").
		play("conjure blue-illusionist; marker rubble; to 4,2").refuses("repel blue-cleric")
}

func TestARingWorksOnceATurnWhoeverHoldsIt(t *testing.T) { // TWI-131
	given(t, `
		2,2  a b .
		2,3  . c .`, "a blue-cleric blue-repulsion-ring, b yellow-warrior, c blue-thief").play("repel blue-cleric; target yellow-warrior").
		play("move blue-thief; step w; step n; step e blue-repulsion-ring; stop").refuses("repel blue-thief").
		nextTurn().nextTurn().allows("repel blue-thief; target yellow-warrior")
}

func TestBeingPushedIsNeitherFlyingNorWalking(t *testing.T) { // TWI-131, TWI-138, TWI-161
	pushed := func(drawing, target, load string) *fixture {
		return given(t, drawing, "a blue-cleric blue-repulsion-ring, r blue-rope on pit, b "+target+" "+load).
			play("repel blue-cleric; target " + target)
	}
	pushed("2,2  a b O", "yellow-wizard", "").scores(1, 0)
	pushed("2,2  a b O", "yellow-elf-scout", "yellow-troll*").scores(1, 0).shows("3,2", "yellow-troll*")
	pushed("2,2  a b O", "yellow-thief", "yellow-sword").shows("4,2", "yellow-thief yellow-sword")
	pushed("2,2  a b O", "yellow-warrior", "yellow-rope").shows("4,2", "yellow-warrior yellow-rope")
	pushed("2,2  a b r", "yellow-ghost", "").scores(1, 0).shows("4,2", "blue-rope")
	pushed("2,2  a b ~", "yellow-paladin", "yellow-sword yellow-troll*").shows("3,2", "yellow-sword").
		shows("4,2", "yellow-paladin yellow-troll*")
	pushed("2,2  a b =", "yellow-troll", "yellow-sword").terrainIs("4,2", Water).shows("3,2", "yellow-sword").shows("4,2", "yellow-troll")
	pushed("2,2  a b %", "yellow-troll", "").terrainIs("4,2", Lava).scores(1, 0)
	pushed("2,2  a b ~", "yellow-fire-elemental", "").scores(1, 0)
	pushed("19,2  a b .", "yellow-troll", "").shows("21,2", "yellow-troll")
	given(t, "0,2  . b a", "a blue-cleric blue-repulsion-ring, b yellow-troll").refuses("repel blue-cleric")
	given(t, "2,2  a b .", "a blue-cleric blue-repulsion-ring, b yellow-troll on mist").refuses("repel blue-cleric")
}

func TestTeleportationReachesEmptyFloorInANeighbouringRoom(t *testing.T) { // TWI-132
	const legend = "a blue-paladin blue-teleportation-ring blue-sword, b blue-rope"
	g := given(t, "4,2  a .‖@ M b .", legend).play("teleport blue-paladin").allows("to 3,8").
		refuses("to 2,2", "to 7,7", "to 6,2", "to 7,2", "to 8,2", "to 0,2")
	g.play("to 9,2").shows("9,2", "blue-paladin blue-sword").discards("blue-teleportation-ring")
	given(t, "4,2  a", legend, faceDownIn("a2", "")).refuses("teleport blue-paladin; to 3,8")
	given(t, "0,2  a", legend).play("teleport blue-paladin").allows("to 3,3", "to 3,8").refuses("to 7,2")
}

func TestTheBootsFlyTenSteps(t *testing.T) { // TWI-45, TWI-135
	const legend = "a blue-troll blue-seven-league-boots, b yellow-warrior, c yellow-treasure"
	const with = "step e yellow-treasure"
	g := given(t, "11,2  a ^ b . c", legend).play("boots blue-troll; step e; step e; step e; step e").discards("blue-seven-league-boots")
	g.play("step e; step e; step e; step e; step e; step e").scores(1, 0).apLeft(4)
	g.play(with).play(with).play(with).play(with).play(with).play(with).scores(2, 0)
	given(t, "11,2  a .|.", legend).refuses("boots blue-troll; step e; step e")
}

func TestACharmedEnemyActsWithThreeAPOfItsOwn(t *testing.T) { // TWI-23, TWI-52, TWI-142
	const shuffle = "move yellow-warrior; step n; step s; stop"
	g := given(t, `
		1,1  a . . . m c
		1,4  . . d b R .`,
		"a blue-illusionist blue-charm-scroll, b yellow-warrior, d yellow-goblin, m yellow-thief on mist, c yellow-troll").
		play("charm blue-illusionist").offers("target yellow-warrior", "target yellow-goblin").play("target yellow-warrior")
	g.play("move yellow-warrior; step e").scores(1, 0).apLeft(4)
	jumped := g.play("jump yellow-warrior; carry; to 6,4")
	jumped.want("Jump cards", []uint8{jumped.seats[Blue].jumps, jumped.seats[Yellow].jumps}, "[2 3]")
	g.play(shuffle).play(shuffle).play(shuffle).apLeft(4).refuses("move yellow-warrior")
	g.refuses("attack yellow-warrior").nextTurn().nextTurn().refuses("move yellow-warrior")
}

func TestACharmedCharacterKeepsItsColour(t *testing.T) { // TWI-48, TWI-142
	const charm = "charm blue-wizard; target yellow-warrior"
	g := given(t, "1,2  b a", "a blue-wizard blue-charm-scroll, b yellow-warrior yellow-speed-potion", threePlayers).
		play(charm).refuses("move yellow-warrior; step e")
	g.play("move yellow-warrior; step w").scores(0, 1, 0)
	drunk := g.play("potion yellow-warrior")
	drunk.want("its AP", drunk.character(Warrior.of(Yellow)).ap, 6)
	g.play("attack yellow-warrior; target blue-wizard").cards(0, 0).fateIs(Wounded, "blue-wizard")
	given(t, "1,2  b a c", "a yellow-warrior, b blue-wizard blue-charm-scroll, c blue-goblin*", threePlayers).play(charm).
		play("attack yellow-warrior; target blue-goblin").cards(0, 0).scores(0, 1, 0)
	given(t, "3,2  a . b", "a blue-wizard blue-charm-scroll, b yellow-warrior", faceDownIn("b1", "yellow-sword")).play(charm).
		play("reveal yellow-warrior; room b1").asks(Blue)
}

func TestACharmedFightersOwnerChoosesItsCard(t *testing.T) { // TWI-52, TWI-64, TWI-142
	given(t, "1,2  a . b c", "a blue-wizard blue-charm-scroll, b yellow-warrior, c red-goblin*", threePlayers).
		play("charm blue-wizard; target yellow-warrior; attack yellow-warrior; target red-goblin").
		asks(Yellow).play("fight 0").scores(1, 0, 0)
}

func TestInversionSwapsTwoRoomsUnturned(t *testing.T) { // TWI-141
	const legend = "a blue-prophet blue-inversion-scroll, b yellow-troll"
	given(t, `
		9,1  b
		2,3  a O`, legend).play("invert blue-prophet").offers("room b1", "room a2").play("room b1").
		shows("7,3", "blue-prophet").shows("4,1", "yellow-troll").terrainIs("8,3", Pit).discards("blue-inversion-scroll")
	given(t, "1,3  a", legend, faceDownIn("b1", "yellow-sword")).play("invert blue-prophet; room b1").terrainIs("1,3", noTerrain).
		play("reveal blue-prophet; room a1").allows("place yellow-sword 1,3")
	given(t, "0,3  a", legend).refuses("invert blue-prophet")
}

func TestReconstructionTakesBackADiscardedObject(t *testing.T) { // TWI-53, TWI-144
	given(t, `
		20,2  b
		20,3  c
		1,2  a . d . e`, "a blue-prophet blue-reconstruction-scroll, b blue-thief blue-sword, "+
		"c blue-cleric blue-treasure, d blue-wizard blue-fireball-wand, e yellow-troll").
		refuses("reconstruct blue-prophet").
		play("move blue-thief; step e blue-sword; move blue-cleric; step e blue-treasure; "+
			"fireball blue-wizard; target yellow-troll; reconstruct blue-prophet").
		offers("recover blue-sword", "recover blue-fireball-wand").play("recover blue-fireball-wand").
		shows("1,2", "blue-prophet blue-fireball-wand").discards("blue-sword blue-reconstruction-scroll")
}

func TestTheElementalScrollCreatesAKindNotInTheArmy(t *testing.T) { // TWI-140
	caster := func(row string, clauses ...clause) *fixture {
		return given(t, "2,2  "+row+"\n2,4  ^", "a blue-wizard white-elemental-scroll, b yellow-troll, c yellow-troll on water", clauses...)
	}
	g := caster("a . . ~").play("summon blue-wizard").offers("to 5,2", "to 2,4")
	g.play("to 5,2").shows("5,2", "blue-water-elemental").discards("white-elemental-scroll").
		allows("move blue-water-elemental; step e; stop")
	g.play("to 2,4").shows("2,4", "blue-fire-elemental")
	caster("a . . c").play("summon blue-wizard").offers("to 2,4")
	caster("a . b ~").play("summon blue-wizard").offers("to 2,4")
	caster("a . . ~", alreadyDead("blue-water-elemental"), faceDownIn("d2", "blue-fire-elemental")).refuses("summon blue-wizard")
}
