package twister

import (
	"testing"

	"tablee/internal/game"
)

func TestTheOpeningClimbsOneCardAtATime(t *testing.T) { // TWI-21
	g := dealt(t, 2, "setup=quick").offers("card 2").refuses("card 3", "end").play("card 2; end").offers("card 2", "card 3")
	g.play("card 3; end").offers("card 3", "card 4").play("card 4; end").offers("card 2", "card 4", "card 5")
	g.play("card 2; end").offers("card 3")
}

func TestWithoutTheRampOnlyTheFirstCardIsBound(t *testing.T) { // TWI-21
	dealt(t, 2, "setup=quick ramp=off").offers("card 2").play("card 2; end").offers("card 2", "card 3", "card 4", "card 5")
}

func TestActionCardsComeBackOnceAllArePlayed(t *testing.T) { // TWI-1, TWI-20, TWI-22
	g := given(t, "2,2  a", "a blue-warrior", yellowsTurn()).
		play("end; card 2; end; card 2; end; card 3; end; card 3; end; card 4; end; card 4; end").offers("card 5").
		play("card 5; move blue-warrior; step e; stop").apLeft(4).play("end; card 5; end")
	g.offers("card 2", "card 3", "card 4", "card 5").play("card 2").apLeft(2)
}

func TestOnlyOnesOwnStandingCharactersActAndOnlyWithAP(t *testing.T) { // TWI-22, TWI-51
	given(t, "2,2  a . b . c", "a blue-warrior, b yellow-goblin, c blue-thief*", withAP(1)).
		refuses("move yellow-goblin", "move blue-thief").play("move blue-warrior; step n; stop").offers("end")
}

func TestReachingTheTargetWinsAtOnce(t *testing.T) { // TWI-80
	const out = "move blue-warrior; step e"
	given(t, "20,3  a", "a blue-warrior", withPoints(4)).play(out).wonBy(Blue)
	given(t, "20,3  a", "a blue-warrior", withPoints(4), threePlayers).play(out).scores(5, 0, 0).apLeft(4)
	given(t, "20,3  a", "a blue-warrior", withPoints(5), threePlayers).play(out).wonBy(Blue)
}

func TestOneMayWinOnAnothersTurnUnlessItIsPlayedOut(t *testing.T) { // TWI-52, TWI-80, TWI-81
	lost := func(finishTurn string) *fixture {
		return given(t, `
			18,2  a b .
			18,3  . . c
			18,4  . . d`, "a blue-warrior blue-cleric*, b yellow-troll, c blue-goblin, d blue-thief",
			withPoints(4, 4), withOption(optionFinishTurn, finishTurn)).
			play("attack blue-warrior; target yellow-troll").cards(0, 0).scores(4, 5)
	}
	lost("off").wonBy(Yellow)
	lost("on").play("move blue-goblin; step e").scores(6, 5).asks(Blue).play("end").wonBy(Blue)
	lost("on").play("move blue-thief; step e; end").wonBy(Blue, Yellow)
}

func TestTheLastTurnStaysTheLastIfThePentacleIsLost(t *testing.T) { // TWI-81, TWI-164
	given(t, "2,2  a P", "a blue-goblin", withPoints(4, 3), withOption(optionFinishTurn, "on")).
		play("move blue-goblin; step e; stop").scores(5, 3).play("move blue-goblin; step w; stop; end").scores(4, 3).wonBy(Blue)
}

func TestKillingOnesOwnScoresForEveryoneElse(t *testing.T) { // TWI-52, TWI-80
	const burn = "breathe blue-red-dragon; target blue-goblin"
	given(t, "2,2  a . b", "a blue-red-dragon, b blue-goblin", threePlayers).play(burn).scores(0, 1, 1)
	given(t, "2,2  a . b", "a blue-red-dragon, b blue-goblin", threePlayers, withPoints(0, 5, 5)).play(burn).wonBy(Yellow, Red)
}

func TestTwelveRoundsWithoutProgressEndTheGame(t *testing.T) { // TWI-82
	idle := func(g *fixture, turns int) *fixture {
		for range turns {
			g = g.nextTurn()
		}
		return g
	}
	const drawing, legend = "2,2  a b O . c", "a blue-cleric, b yellow-thief, c blue-warrior on gear"
	g := given(t, drawing, legend, withPoints(2, 1)).play("attack blue-cleric; target yellow-thief").cards(0, 0).
		play("rotate blue-warrior; turn b1 cw; move blue-cleric; step n; stop")
	last := idle(g, 23).asks(Yellow)
	last.play("end").wonBy(Blue).tells(game.Spectator, `"ending":"stalemate"`, true)
	jumped := last.play("jump yellow-thief; carry; to 5,2; end").asks(Blue)
	jumped.want("idle turns", jumped.seenBy(Blue).Idle, 0)
	idle(given(t, drawing, legend, withPoints(2, 1), threePlayers), 35).asks(Red).play("end").wonBy(Blue)
}

func TestWhatCountsAsProgress(t *testing.T) { // TWI-82
	g := given(t, `
		0,2  . . . . a b
		0,3  c . . . d .`, "a blue-warrior, b yellow-troll, c blue-goblin, d blue-thief",
		faceDownIn("a2", ""), altered(func(s *State) { s.idle = 23 }))
	g.play("end").wonBy(Blue, Yellow)
	g.play("reveal blue-goblin; room a2; end").asks(Yellow)
	g.play("attack blue-warrior; target yellow-troll").cards(1, 0).play("end").asks(Yellow)
}

func TestAPlayerWithNoCharacterPassesAndMayStillWin(t *testing.T) { // TWI-82, TWI-83
	g := given(t, "1,3  a", "a yellow-thief", withPoints(4, 3), nobodyElse(Blue), nobodyElse(Yellow), yellowsTurn()).
		play("end").asks(Yellow)
	g.want("Blue's Action cards", g.seenBy(Blue).Players[Blue].ActionCards, "[3 4 5]")
	g.play("card 2; move yellow-thief; step w").scores(4, 4).wonBy(Blue, Yellow)
}
