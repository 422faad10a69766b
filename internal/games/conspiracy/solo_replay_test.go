package conspiracy

import (
	"testing"

	"tablee/internal/game"
)

func TestCase32SoloStart(t *testing.T) { // CON-38, CON-39
	met := map[Opponent]bool{}
	for seed := range game.SeedNumber(40) {
		named, random := dealt(t, 1, game.Options{optionOpponent: "merchant"}, seed), dealt(t, 1, nil, seed)
		want(named, "opponent", named.opponent.String(), "merchant")
		for _, g := range []*fixture{named, random} {
			g.wantAsked(human, Recruit)
			g.wantMoves("draw 1", "draw 2", "draw 3")
			g.wantRefused("replay", "no-replay-token", "CON-43")
		}
		met[random.opponent] = true
	}
	if len(met) != opponentCount {
		t.Errorf("random only ever gave %v", met)
	}
}

func TestCase33EarningReplay(t *testing.T) { // CON-40, CON-41, CON-43, CON-44
	g := against(t, "farmer", has(human, "R3 R4"), master(human)).places("R6")
	g.wantMoves("end-turn", "replay")
	g.play("replay").wantAsked(human, Recruit)
	g.places("R3")
	want(g, "token", g.replay.held, false)
	want(g, "the opponent has recruited", g.happened(PileTaken{}), 1)
}

func TestCase34BridgingTwoSingles(t *testing.T) { // CON-41
	g := against(t, "farmer", has(human, "Y3 G3 R3 B3 Y4 / R4")).places("R6")
	want(g, "token", g.replay.held, true)
}

func TestCase35ByASwap(t *testing.T) { // CON-41
	g := against(t, "farmer", has(human, "R3 R4 B3 R6")).places("G0")
	want(g, "token before the swap", g.replay.held, false)
	want(g, "token", g.play("swap 3 4").replay.held, true)
}

func TestWhatCountsAsANewZone(t *testing.T) { // CON-41
	g := against(t, "farmer", has(human, "R3 R4 B3 R3 R4 / R6 G3 Y3")).places("R1")
	want(g, "a second, separate zone of one colour", g.replay.held, true)

	g = against(t, "farmer", has(human, "R3 R4 B3 R3 Y3 / R6 R1")).places("R2")
	want(g, "a single joined to a zone", g.replay.held, false)

	g = against(t, "farmer", has(human, "G3 R3 R4")).places("R0").play("swap 1 3")
	want(g, "a zone broken by its own swap", g.replay.held, true)

	g = against(t, "farmer", has(human, "R3 B3 R4 R6")).places("G0").play("swap 1 2")
	want(g, "a zone made at the swap's higher slot", g.replay.held, true)

	for _, lords := range []string{"R3 R4 R6 B3 R3", "R3 B3 R4 R6 R3"} {
		swap := map[byte]string{'R': "swap 4 5", 'B': "swap 1 2"}[lords[3]]
		g = against(t, "farmer", has(human, lords), piles("B1 B2")).places("G0").play(swap)
		want(g, "a zone that a swap only grows", g.replay.held, false)
	}
}

func TestSeveralExtraTurnsCanBeOwed(t *testing.T) { // CON-44
	g := against(t, "farmer", has(human, "R3 R4"), holdingReplay).play("replay").places("R0").play("replay")
	want(g, "token", g.replay, replayToken{owed: 2})
	g.play("no-swap").places("B3").wantAsked(human, Recruit)
	want(g, "the opponent's lords after three turns less one", g.chambers[legend].filled, 0)
	want(g, "it recruits after the third", g.places("Y3").happened(PileTaken{}), 1)
}

func TestCase36HeldKeptEarnedAgain(t *testing.T) { // CON-42, CON-43, CON-44
	position := func() *fixture {
		return against(t, "farmer", has(human, "R3 R4 R6 G3 G4 / B3 B4 Y3"), holdingReplay)
	}
	g := position().places("G6")
	want(g, "token", g.replay, replayToken{held: true})
	g.play("end-turn").until(human).places("P3").wantAsked(human, ReplayOrEnd)

	g = position().places("G6").play("replay").places("B6")
	g.play("replay").wantAsked(human, Recruit)
	want(g, "the opponent's lords", g.chambers[legend].filled, 0)

	g = position().play("replay").places("G6")
	g.wantAsked(human, Recruit)
	want(g, "token", g.replay, replayToken{held: true})
}

func TestReplayIsOfferedBesideTheHumansOwnDecisionsOnly(t *testing.T) { // CON-44
	g := against(t, "farmer", holdingReplay, lordDeck("R3 G4"), piles("B1 B2")).play("draw 2")
	g.wantMoves("keep red-3", "keep green-4", "replay")
	g.play("replay").wantMoves("keep red-3", "keep green-4")

	g = itsTurn(t, "farmer", holdingReplay, piles("B1 B2"))
	g.wantMoves("place blue-1", "place blue-2")
	g.wantRefused("replay", "replay-out-of-turn", "CON-44")
}

func TestAnExtraTurnIsLostWithAFullChamber(t *testing.T) { // CON-44
	g := against(t, "farmer", has(human, thirteen+" P6"), holdingReplay, piles("R3 R3")).play("replay").places("G1")
	want(g, "decision", g.decision, Over)
}

func TestCase51SoloEnding(t *testing.T) { // CON-44, CON-56
	g := against(t, "farmer", has(human, thirteen+" P6"), holdingReplay, piles("R3 R3")).places("G1")
	g.wantChamber(legend, "R3 R3")
	want(g, "decision", g.decision, Over)

	g = itsTurn(t, "farmer", has(legend, thirteen), has(human, "R0 G0 B0 P0 Y0 / R1 G2 B6 P6 / G3 R4"), holdingReplay, piles("R3 R3"))
	want(g, "ender", g.ender, legend)
	g.places("G4").play("replay").places("G6")
	want(g, "decision", g.decision, Over)
	want(g, "the human's lords", g.chambers[human].filled, 13)
}
