package conspiracy

import (
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// wantTook checks which lords the opponent took, placed or not, and why.
func (g *fixture) wantTook(lords, condition string) {
	g.t.Helper()
	var pile Pile
	for _, lord := range lordList(lords) {
		pile.add(lord)
	}
	taken, _ := pile.MarshalJSON()
	want(g, "took "+lords,
		strings.Contains(g.sent(0), `"type":"pile-taken","side":1,"colour":"`+pile.colour.String()+`","lords":`+string(taken)), true)
	want(g, "condition", g.metCondition.String(), condition)
}

func TestCase37TwoIsSeveral(t *testing.T) { // CON-45, CON-46, CON-50
	g := itsTurn(t, "farmer", piles("R3 R4 G1"))
	g.wantTook("R3 R4", "several")
	g.wantMoves("place red-3", "place red-4")
	want(g, "lords turned up", g.happened(LordTurnedUp{}), 0)
	want(g, "whose turn", g.Turn().Seat, game.Spectator)
	g.play("place red-4").wantChamber(legend, "R4 R3")
	g.wantPearls(legend, 3, legend)
}

func TestCase38InterestThenTheHuman(t *testing.T) { // CON-45, CON-47
	itsTurn(t, "farmer", piles("R3 R4 R0 G1 G2")).wantTook("R0 R3 R4", "several")

	g := itsTurn(t, "farmer", piles("R3 R4 G1 G2 B1"))
	g.wantMoves("take red", "take green")
	g.wantRefused("take blue", "pile-not-tied", "CON-45")
	g.play("take red").wantWaiting("R3 R4")
}

func TestCase39EachCardsOrder(t *testing.T) { // CON-38, CON-45
	for opponent, took := range map[string][2]string{
		"farmer": {"P0 P2 P2", "several"}, "military": {"R0", "military"}, "merchant": {"G3", "pearl"},
		"politician": {"Y6", "six"}, "mage": {"P0 P2 P2", "key"},
	} {
		itsTurn(t, opponent, piles("Y6 R0 G3 B1 P0 P2 P2")).wantTook(took[0], took[1])
	}
}

func TestCase40KeysCountNotSize(t *testing.T) { // CON-47
	itsTurn(t, "mage", piles("Y1 Y3 Y4 Y6 B1 B2")).wantTook("B1 B2", "key")
}

func TestCase41PearlLordsCountNotPearls(t *testing.T) { // CON-47
	itsTurn(t, "merchant", piles("G3 B4")).wantMoves("take green", "take blue")
	itsTurn(t, "merchant", piles("G3 G1 G1 B4 B4")).wantTook("B4 B4", "pearl")
}

func TestCase42Coalition(t *testing.T) { // CON-48
	itsTurn(t, "merchant", has(legend, "B3 B4"), piles("B1")).wantTook("B1", "coalition")
	for _, lords := range []string{"Y3 B4", "B3 B4 Y3"} {
		itsTurn(t, "merchant", has(legend, lords), piles("B1"), lordDeck("G4")).wantTook("G4", "pearl")
	}
}

func TestCase43ThePilesSecondLordReachesTheGroup(t *testing.T) { // CON-48
	itsTurn(t, "merchant", has(legend, "Y3 G3 B3 B4 R3"), piles("B1 B0 P1 P2 P0")).wantTook("B0 B1", "coalition")
}

func TestCoalitionCountsOnlyTheLordsThatFit(t *testing.T) { // CON-48
	// Slot 15 touches 13 and 14 alone, so the blue pile cannot reach the blue group.
	itsTurn(t, "merchant", has(legend, "Y3 Y3 Y4 Y4 Y6 / B3 B3 B4 B4 / B6 P3 B0 / R3 R4"), piles("B1 B1 B2 R0")).wantTook("R0", "coalition")
}

func TestCoalitionPrefersTheLargestGroupAndNeedsTwoLordsInIt(t *testing.T) { // CON-47, CON-48
	itsTurn(t, "merchant", has(legend, "B3 B4 R3 R4 Y3"), piles("B1 R0 R1")).wantTook("R0 R1", "coalition")
	itsTurn(t, "merchant", has(legend, "B3 Y3 G3 R3 B4"), piles("B1"), lordDeck("G4")).wantTook("G4", "pearl")
}

func TestTheMilitarysForceReplacesTheHumans(t *testing.T) { // CON-25, CON-53, CON-55
	g := against(t, "military", has(human, "B1"), lordDeck("P1 R3"), display("force-1")).play("draw 1", "take force-1")
	g.wantChamber(legend, "R3")
	g.wantMoves("draw 1")
}

func TestCase44TurningUpLords(t *testing.T) { // CON-49
	g := itsTurn(t, "mage", piles("R3"), lordDeck("G4 B6 R4 Y1"))
	g.wantTook("R3 R4", "several")
	g.wantPiles("G4 B6")
	want(g, "top of the deck", short(g.lordDeck.TopFirst()[0]), "Y1")
}

func TestCase45ItsSixAndItsZero(t *testing.T) { // CON-50, CON-51
	g := itsTurn(t, "politician", has(legend, "R3 G4"), piles("B6 B0"), lordDeck("Y6")).play("place blue-0")
	g.wantChamber(legend, "R3 G4 B0 B6")
	g.wantPiles("Y6")
	g.wantAsked(human, Recruit)
}

func TestCase46ItsLocation(t *testing.T) { // CON-52
	stayed := map[Locations]bool{}
	for seed := range game.SeedNumber(20) {
		g := itsTurn(t, "farmer", has(legend, "R1"), display("pearls-3 recall-lords"), piles("G1 Y3"), func(g *fixture) {
			g.rng = gamekit.NewRand(seed.Seed())
		})
		g.wantChamber(legend, "R1 G1[?]")
		g.wantAsked(human, Recruit)
		g.wantPearls(legend, 0, nobody)
		g.wantPiles("Y3")
		want(g, "locations", g.tally(legend).Locations, 5)
		want(g, "cards on display", g.display.len(), 1)
		want(g, "the card is named", strings.Contains(g.sent(0), g.chambers[legend].locations[2].String()), false)
		stayed[g.display] = true
	}
	if len(stayed) != 2 {
		t.Error("it always took the same card")
	}
}

func TestCase47WhereItComesFrom(t *testing.T) { // CON-9, CON-52
	g := itsTurn(t, "farmer", has(legend, "R1"), piles("G1"), locationDeck("gold-keys"))
	want(g, "location", g.chambers[legend].locations[2].String(), "gold-keys")
	want(g, "the human sees it", strings.Contains(g.sent(0), "gold-keys"), false)
	g.wantDisplay("")
	g.decision = Over
	want(g, "the human sees it at the end", strings.Contains(g.sent(0), "gold-keys"), true)

	g = itsTurn(t, "farmer", has(legend, "R1"), piles("G1"), locationsLeft(0))
	want(g, "cards left on display", g.display.len(), 23)
	want(g, "locations", g.tally(legend).Locations, 5)
}

func TestCase48Mage(t *testing.T) { // CON-54
	itsTurn(t, "mage", has(legend, "R1"), piles("G2")).wantChamber(legend, "R1 G2[?]")
	itsTurn(t, "farmer", has(legend, "R1"), piles("G2")).wantChamber(legend, "R1 G2")
	against(t, "mage", has(human, "R1"), piles("B1 B2")).places("G2").wantChamber(human, "R1 G2")
}

func TestCase49Military(t *testing.T) { // CON-55
	g := itsTurn(t, "military", holdingReplay, piles("R3 R4"), lordDeck("Y3 Y4 B6")).play("place red-3")
	g.wantMoves("draw 1", "replay")
	g.wantRefused("draw 2", "forced-draw", "CON-55")
	g.play("draw 1", "replay").wantFree()
	g.play("draw 1").wantChamber(legend, "R3 R4 B6")
	g.wantFree()

	g = itsTurn(t, "military", piles("B6"), lordDeck("R1"))
	g.wantPiles("R1")
	g.wantFree()

	itsTurn(t, "farmer", piles("R3 R4")).play("place red-3").wantFree()
	itsTurn(t, "military", lordsLeft(0)).until(human).wantFree()
}

func TestCase50TheHumansForce(t *testing.T) { // CON-53
	takes := func(force string, clauses ...clause) *fixture {
		clauses = append([]clause{has(human, "R1"), piles("Y6"), lordDeck("P1 G3 B1"), display(force)}, clauses...)
		return against(t, "politician", clauses...).play("draw 1", "take "+force)
	}
	g := takes("force-1")
	g.wantChamber(legend, "G3")
	g.wantPiles("Y6")

	g = takes("force-2")
	g.wantChamber(legend, "B1")
	g.wantPiles("Y6 G3")

	g = takes("force-1", holdingReplay).play("replay", "draw 1")
	g.wantChamber(legend, "Y6")

	for _, deck := range []string{"P1 G3 B4", "P1 G2 B1"} { // neither meets a condition; they tie
		g = takes("force-2", lordDeck(deck))
		g.wantAsked(legend, KeepLord)
		want(g, "choices", len(game.MoveNames(g, 0)), 2)
	}

	g = takes("force-2", lordDeck("P1 G3"), lordsLeft(2))
	g.wantChamber(legend, "G3")
	g = takes("force-2", lordDeck("P1"), lordsLeft(1))
	g.wantAsked(legend, OpponentPile)
}
