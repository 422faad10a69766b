package twister

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const warriorAttacksCleric = "attack blue-warrior; target yellow-cleric"

func (g *fixture) holdsCards(seat game.Seat, cards string) *fixture {
	g.t.Helper()
	return g.want(colours[seat]+"'s Combat cards", g.seenBy(game.Spectator).Players[seat].CombatCards, "["+cards+"]")
}

func TestTheLowerTotalIsWoundedAndCardsAreSpent(t *testing.T) { // TWI-62, TWI-63, TWI-65
	g := given(t, "2,2  a b", "a blue-warrior, b yellow-cleric").play(warriorAttacksCleric).strengths(3, 2)
	g.cards(1, 1).shows("3,2", "yellow-cleric*").scores(0, 0).holdsCards(Blue, "0 2 2 3 3 4 5 6").holdsCards(Yellow, "0 2 2 3 3 4 5 6")
	g.cards(0, 1).fateIs(Upright, "blue-warrior yellow-cleric").holdsCards(Blue, "0 1 2 2 3 3 4 5 6").holdsCards(Yellow, "0 2 2 3 3 4 5 6").
		apLeft(4).play(warriorAttacksCleric).cards(0, 0).apLeft(3)
	g.cards(0, 2).shows("2,2", "blue-warrior*").shows("3,2", "yellow-cleric")
}

func TestCombatCardsAreChosenInSecretInEitherOrder(t *testing.T) { // TWI-16, TWI-63
	g := given(t, "2,2  a b", "a blue-warrior, b yellow-cleric").play(warriorAttacksCleric).asks(Blue, Yellow)
	for seat := range g.players {
		low, high := g.by(seat, "fight 0").asks(1-seat), g.by(seat, "fight 6")
		g.want("what the other is told", low.toldTo(1-seat), high.toldTo(1-seat)).
			want("what a spectator is told", low.toldTo(game.Spectator), high.toldTo(game.Spectator))
	}
}

func TestASideWithOnlyItsZeroIsNotAsked(t *testing.T) { // TWI-170
	given(t, "2,2  a b", "a blue-warrior, b yellow-cleric", withCombatCards(Yellow, 0)).play(warriorAttacksCleric).asks(Blue)
}

func TestNobodyIsAttackedInTheTurnHeWasWounded(t *testing.T) { // TWI-56, TWI-60
	g := given(t, "2,2  a b c", "a blue-warrior, b yellow-cleric, c blue-wizard blue-fireball-wand").play(warriorAttacksCleric).cards(1, 1)
	g.refuses("attack blue-warrior", "attack blue-wizard").play("fireball blue-wizard; target yellow-cleric").scores(1, 0)
	g.nextTurn().nextTurn().allows(warriorAttacksCleric)
}

func TestAWoundedDefenderPlaysNoCardUnlessTheOptionSaysSo(t *testing.T) { // TWI-51, TWI-64, TWI-65
	const legend = "a blue-warrior, b yellow-cleric* yellow-armor"
	given(t, "2,2  a b", legend).play(warriorAttacksCleric).strengths(3, 1).asks(Blue).
		play("fight 0").scores(1, 0).shows("3,2", "yellow-armor")
	given(t, "2,2  a b", legend, withOption(optionWoundedCard, "on")).play(warriorAttacksCleric).asks(Blue, Yellow).cards(0, 3).
		fateIs(Wounded, "blue-warrior yellow-cleric")
}

func TestASwordAttacksAndAnArmorDefends(t *testing.T) { // TWI-133, TWI-139
	g := given(t, "2,2  a b", "a blue-warrior blue-sword, b yellow-warrior yellow-armor")
	g.play("attack blue-warrior; target yellow-warrior").strengths(4, 4)
	g.nextTurn().play("attack yellow-warrior; target blue-warrior").strengths(3, 3)
}

func TestEveryoneNextToAnOpposingFighterJoins(t *testing.T) { // TWI-61
	g := given(t, `
		2,1  f . .
		2,2  a b .
		2,3  e c d`, "a blue-warrior, b yellow-wall-walker, c blue-mekanork, d yellow-wizard, e blue-cleric, f yellow-goblin*")
	g.play("attack blue-warrior; target yellow-wall-walker").strengths(5, 2).cards(0, 4).
		fateIs(Wounded, "blue-warrior blue-mekanork yellow-goblin").fateIs(Upright, "blue-cleric")
	g.play("attack blue-warrior; target yellow-goblin").strengths(5, 2).cards(0, 0).
		fateIs(Dead, "yellow-goblin").fateIs(Wounded, "yellow-wall-walker yellow-wizard").scores(1, 0)
}

func TestNobodyFightsAcrossAWallOrDiagonally(t *testing.T) { // TWI-6, TWI-61, TWI-159
	const legend = "a blue-warrior, b yellow-cleric, c blue-thief"
	given(t, "2,2  a|b", legend).refuses("attack blue-warrior")
	given(t, "2,2  a#b", legend).refuses("attack blue-warrior").allows("break-portcullis blue-warrior; side e; " + warriorAttacksCleric)
	given(t, "2,2  a b|c", legend).play(warriorAttacksCleric).strengths(3, 2)
	g := given(t, "2,2  a b#c", legend)
	g.play(warriorAttacksCleric).strengths(3, 2)
	g.play("portcullis blue-thief; side w").allows("attack blue-thief").play(warriorAttacksCleric).strengths(5, 2)
	given(t, "2,2  c a#b", legend).play("break-portcullis blue-warrior; side e; "+warriorAttacksCleric).strengths(3, 2)
	given(t, `
		2,2  a b .
		2,3  . . c`, legend).refuses("attack blue-thief").play(warriorAttacksCleric).strengths(3, 2)
}

func TestAThirdColourNeitherJoinsNorLinks(t *testing.T) { // TWI-61
	given(t, "2,2  a b c d", "a blue-warrior, b yellow-cleric, c red-troll, d blue-goblin", threePlayers).
		play(warriorAttacksCleric).strengths(3, 2).cards(0, 6).fateIs(Upright, "red-troll blue-goblin")
}

func TestWhoeverAWoundedCarrierCarriesDies(t *testing.T) { // TWI-51, TWI-60
	given(t, "2,2  a b", "a blue-troll, b yellow-warrior yellow-goblin*").play("attack blue-troll").offers("target yellow-warrior").
		play("target yellow-warrior").cards(0, 0).shows("3,2", "yellow-warrior*").scores(1, 0)
}

func TestAThiefWoundedOnAPitFallsUnlessRoped(t *testing.T) { // TWI-50, TWI-124
	const attack = "attack blue-troll; target yellow-thief"
	given(t, "2,2  a b", "a blue-troll, b yellow-thief yellow-sword on pit").play(attack).cards(0, 0).scores(1, 0).discards("yellow-sword")
	given(t, "2,2  a b", "a blue-troll, b yellow-thief yellow-rope on pit").play(attack).
		cards(0, 0).shows("3,2", "yellow-thief* yellow-rope")
}

func TestADeathAfterALostCombatScoresForTheWinnerAlone(t *testing.T) { // TWI-52
	given(t, "2,2  a b", "a blue-thief on pit, b yellow-troll", threePlayers).
		play("attack blue-thief; target yellow-troll").cards(0, 0).scores(0, 1, 0)
}

func TestTheWeaponMasterSeesTheOtherCardFirst(t *testing.T) { // TWI-116
	const attack = "attack blue-warrior; target yellow-weapon-master"
	given(t, "2,2  a b", "a blue-warrior, b yellow-weapon-master").play(attack).asks(Blue).
		play("fight 4").asks(Yellow).tells(Yellow, `"card":4`, true)
	given(t, "1,2  c a b", "a blue-warrior, b yellow-cleric, c yellow-weapon-master").play(warriorAttacksCleric).asks(Blue)
	given(t, "2,2  a b", "a blue-weapon-master, b yellow-cleric").play("attack blue-weapon-master; target yellow-cleric").asks(Yellow)
	given(t, "2,2  a b c", "a blue-warrior, b yellow-weapon-master, c blue-weapon-master").play(attack).asks(Blue, Yellow).
		by(Blue, "fight 4").tells(Yellow, `"card":4`, false)
	given(t, "1,2  c a b", "a blue-warrior, b yellow-weapon-master*, c yellow-cleric").play(attack).asks(Blue, Yellow)
}

func TestWhoMayUseConfusion(t *testing.T) { // TWI-71, TWI-143
	const legend = "p blue-prophet blue-confusion-scroll, a blue-warrior, b yellow-cleric, m yellow-cleric on mist, z yellow-magophage"
	given(t, "1,2  p . a b", legend).play(warriorAttacksCleric).offers("confuse blue-prophet", "decline")
	given(t, "4,2  p . a b", legend).play(warriorAttacksCleric).asks(Blue, Yellow) // the Warrior is in the next room
	given(t, "1,2  p b", legend).play("attack blue-prophet; target yellow-cleric").asks(Blue, Yellow)
	given(t, "1,2  p b", legend, yellowsTurn()).play("attack yellow-cleric; target blue-prophet").offers("confuse blue-prophet", "decline")
	given(t, "1,2  p . a b", legend, yellowsTurn()).play("attack yellow-cleric; target blue-warrior").asks(Blue, Yellow)
	given(t, "1,2  p . a m", legend).play(warriorAttacksCleric).asks(Blue, Yellow)
	given(t, "1,2  p . a b z", legend).play(warriorAttacksCleric).asks(Blue, Yellow)
	given(t, "1,2  z p . a b", legend).play(warriorAttacksCleric).asks(Blue, Yellow)
	given(t, "1,2  p . a b", "p blue-prophet blue-confusion-scroll, a blue-warrior, b yellow-cleric*").
		play(warriorAttacksCleric).refuses("confuse blue-prophet")
}

func TestConfusionDrawsTheOtherCardAtRandom(t *testing.T) { // TWI-143
	attacked := func(attacker, target string) *fixture {
		return given(t, "1,2  p . a b", "p blue-prophet blue-confusion-scroll, a "+attacker+", b "+target,
			withCombatCards(Yellow, 0, 2, 2, 6)).
			play("attack " + attacker + "; target " + target)
	}
	g := attacked("blue-warrior", "yellow-cleric")
	g.play("confuse blue-prophet").asks(Blue).discards("blue-confusion-scroll").tells(Blue, `"card":`, false).
		tells(Yellow, `"card":`, false).play("fight 0").apLeft(4)
	drawn := map[Strength]int{}
	for seed := range game.SeedNumber(1000) {
		g.rng = gamekit.NewRand(seed.Seed())
		drawn[g.play("confuse blue-prophet").combat.sides[1].card]++
	}
	if len(drawn) != 3 || drawn[2] < 450 || drawn[2] > 550 || drawn[0] < 200 || drawn[6] < 200 {
		t.Errorf("1000 draws from +0, +2, +2, +6 gave %v", drawn)
	}
	attacked("blue-weapon-master", "yellow-cleric").play("confuse blue-prophet").asks(Blue).tells(Blue, `"card":`, true)
	attacked("blue-warrior", "yellow-weapon-master").play("confuse blue-prophet").asks(Blue).
		tells(Blue, `"card":`, false).play("fight 0").apLeft(4)
}

func TestTheAttackerIsAskedAboutConfusionFirst(t *testing.T) { // TWI-63, TWI-143
	given(t, "1,2  p . a b", "p blue-prophet blue-confusion-scroll, a blue-warrior, b yellow-wizard yellow-confusion-scroll").
		play("attack blue-warrior; target yellow-wizard").asks(Blue).play("confuse blue-prophet").
		asks(Yellow).play("confuse yellow-wizard").apLeft(4)
}

func TestTheDragonslayerKillsADragonOutright(t *testing.T) { // TWI-52, TWI-147
	const attack = "attack blue-paladin; target yellow-red-dragon"
	given(t, "2,2  a b", "a blue-paladin blue-dragonslayer, b yellow-red-dragon").play(attack).strengths(7, 6).cards(0, 0).scores(2, 0)
	given(t, "2,2  a b", "a blue-paladin blue-dragonslayer, b yellow-troll").
		play("attack blue-paladin; target yellow-troll").strengths(3, 4)
	given(t, "2,2  a b", "a blue-paladin, b yellow-red-dragon").play(attack).cards(4, 0).shows("3,2", "yellow-red-dragon*")
	given(t, "1,2  a b c d", "a blue-paladin blue-dragonslayer, b yellow-goblin, c blue-troll, d yellow-red-dragon").
		play("attack blue-paladin; target yellow-goblin").strengths(7, 7).cards(1, 0).fateIs(Wounded, "yellow-red-dragon")
}

func TestTheBarbarianHuntsMagicUsersAndUsesNoMagic(t *testing.T) { // TWI-70, TWI-102
	given(t, "2,2  a b", "a blue-barbarian, b yellow-prophet*").play("attack blue-barbarian; target yellow-prophet").
		strengths(4, 0).play("fight 0").scores(2, 0)
	given(t, "2,2  a b", "a blue-barbarian, b yellow-wizard", yellowsTurn()).
		play("attack yellow-wizard; target blue-barbarian").strengths(1, 4)
	given(t, "2,2  a b", "a blue-barbarian, b yellow-cleric yellow-wizard*").play("attack blue-barbarian; target yellow-cleric").
		strengths(3, 2).cards(0, 0).scores(2, 0)
	holding := func(object string) *fixture {
		return given(t, "1,2  .#a b", "a blue-barbarian "+object+", b yellow-goblin")
	}
	holding("blue-seven-league-boots").refuses("boots blue-barbarian").allows("move blue-barbarian; step n blue-seven-league-boots; stop")
	holding("blue-repulsion-ring").refuses("repel blue-barbarian")
	holding("blue-teleportation-ring").refuses("teleport blue-barbarian")
	holding("blue-speed-potion").allows("potion blue-barbarian")
	holding("blue-key").allows("portcullis blue-barbarian; side w")
	given(t, "2,2  a F", "a blue-barbarian*").play("drink blue-barbarian").shows("2,2", "blue-barbarian")
}

func TestTheCourtesanFightsOnlyByChoice(t *testing.T) { // TWI-104
	g := given(t, `
		2,2  a c d
		2,3  b . .`, "a blue-warrior, b yellow-goblin, c yellow-courtesan, d blue-troll").
		play("attack blue-warrior").offers("target yellow-goblin").play("target yellow-goblin").asks(Yellow).offers("join", "decline")
	g.play("decline").strengths(3, 1).cards(0, 0).fateIs(Upright, "yellow-courtesan")
	g.play("join").strengths(7, 1).cards(0, 0).fateIs(Wounded, "yellow-courtesan yellow-goblin")
	given(t, "2,2  a c", "a blue-warrior, c yellow-courtesan*").allows("attack blue-warrior; target yellow-courtesan")
	given(t, "2,2  a b", "a blue-courtesan, b yellow-goblin").play("attack blue-courtesan; target yellow-goblin").
		strengths(0, 1).asks(Blue, Yellow)
	given(t, "1,2  c a b d", "a blue-warrior, b yellow-cleric, c yellow-courtesan, d blue-courtesan").
		play(warriorAttacksCleric).asks(Blue).play("decline").asks(Yellow)
}

func TestTerrainChangesAFightersValue(t *testing.T) { // TWI-62, TWI-107, TWI-108, TWI-156
	for _, c := range []struct {
		who, rest string
		value     Strength
	}{
		{"yellow-warrior", " on stairs", 2}, {"yellow-ghost", " on stairs", 0}, {"yellow-warrior", "* on stairs", 0},
		{"yellow-warrior", "* yellow-armor on stairs", 0}, {"yellow-water-elemental", " on water", 3},
		{"yellow-fire-elemental", " on lava", 3},
		{"yellow-water-elemental", "* on water", 1}, {"yellow-fire-elemental", "* on lava", 1},
	} {
		g := given(t, "2,2  a b", "a blue-troll, b "+c.who+c.rest)
		if g.play("attack blue-troll; target "+c.who).strengths(4, c.value); c.rest[0] != '*' {
			g.nextTurn().play("attack "+c.who+"; target blue-troll").strengths(c.value, 4)
		}
	}
}
