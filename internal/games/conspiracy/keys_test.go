package conspiracy

import (
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

func TestCase12ThreeKeys(t *testing.T) { // CON-19, CON-21
	g := given(t, 2, has(A, "R1"), display("seven max-red"))
	g.places("B2").again()
	g.places("G1").play("take seven").again()
	g.places("Y2").again()
	g.places("P2").play("take max-red")
	g.wantChamber(A, "R1 B2 G1[seven] Y2 P2[max-red]")
}

func TestCase13OrderMatters(t *testing.T) { // CON-12, CON-21
	position := func() *fixture { return given(t, 2, has(A, "G1"), piles("R1 R2"), display("seven")).play("take red") }
	g := position().play("place red-1")
	g.wantAsked(A, LocationSource)
	g.wantWaiting("R2")
	g.play("take seven").wantChamber(A, "G1 R1[seven] R2")
	want(g, "open keys", g.chambers[A].openKeys(), Slot(3).bit())

	g = position().play("place red-2", "take seven")
	g.wantChamber(A, "G1 R2 R1[seven]")
	want(g, "open keys", g.chambers[A].openKeys(), 0)
}

func TestCase14TwoLocationsInATurn(t *testing.T) { // CON-21
	g := given(t, 2, piles("B1 B1 B2 B2"), locationDeck("seven max-red"))
	g.play("take blue", "place blue-1", "place blue-1", "draw-locations 2", "keep seven")
	g.wantDisplay("max-red")
	g.play("take max-red").wantChamber(A, "B1 B1[seven] B2 B2[max-red]")
}

func TestCase15TheDisplay(t *testing.T) { // CON-20
	position := func() *fixture {
		return given(t, 2, has(A, "R1"), display("seven"), locationDeck("max-red pearls-1 any-keys")).places("G1")
	}
	g := position()
	g.wantRefused("take max-red", "not-offered", "CON-20")
	g.play("draw-locations 3")
	g.wantRefused("take seven", "wrong-decision", "CON-20")
	g.wantRefused("keep seven", "not-offered", "CON-20")
	g.play("keep pearls-1").wantDisplay("seven max-red any-keys")
	position().play("take seven").wantDisplay("")
}

func TestCase16AnyKeysLasts(t *testing.T) { // CON-23, CON-28
	g := given(t, 2, has(A, "R1 G1[any-keys] B3 Y1"), has(B, "P1"), display("seven"))
	g.places("R2").wantAsked(A, LocationSource)
	g.play("take seven").places("G2").wantAsked(A, Recruit)
}

func TestCase17ForceOne(t *testing.T) { // CON-24
	g := given(t, 3, has(A, "R1"), has(B, "B1"), piles("R3"), display("force-1 seven"))
	g.places("G1").play("take force-1")
	g.wantMoves("draw 1")
	g.wantRefused("take red", "forced-draw", "CON-24")
	g.places("Y1").wantMoves("draw-locations 1", "draw-locations 2", "draw-locations 3", "take seven")
	g.play("take seven").wantAsked(C, Recruit)
	g.wantMoves("draw 1")
	g.places("P3").wantFree()
	g.places("P4").wantFree()
	g.wantAsked(B, Recruit)
}

func TestCase18OneForceReplacesTheOther(t *testing.T) { // CON-25
	g := given(t, 3, has(A, "R1"), has(B, "B1"), display("force-1 force-2"))
	g.places("G1").play("take force-1").places("Y1").play("take force-2")
	g.wantMoves("draw 2")
	g.until(A).wantMoves("draw 2")
	g.until(B).wantFree()
	g.places("P3").wantFree()
}

func TestCase19AForceWithAShortDeck(t *testing.T) { // CON-25
	g := given(t, 4, has(A, "R1"), lordDeck("G1 P3"), lordsLeft(2), display("force-2"))
	g.play("draw 1", "take force-2").wantMoves("draw 1")
	g.play("draw 1").wantMoves("take yellow", "take red", "take green", "take blue", "take purple")
	g.until(D).wantMoves("take red", "take green", "take blue", "take purple")
}

func TestCase20RecallLords(t *testing.T) { // CON-11, CON-26
	g := given(t, 3, has(A, "R1"), has(B, "R0 R2 R2 R3 R3 / R4 R4 R6 B0"), has(C, "B2 B2 B3 B3 B4 / B4 P0 P4"),
		piles("Y3 Y4"), lordDeck("G1 B6 P3"), display("recall-lords"))
	want(g, "deck", g.lordDeck.Len(), 40)
	g.play("draw 3", "keep green-1", "take recall-lords").wantPiles("")
	want(g, "deck", g.lordDeck.Len(), 41)
	want(g, "the deck is shuffled", short(g.lordDeck.TopFirst()[:4]...) != "P3 B6 Y4 Y3", true)
	want(g, "B6 is in the deck", slices.Contains(g.lordDeck.List(), lordOf(Blue, six)), true)
	want(g, "copies of P3 in the deck", g.lordsInDeck()[lordOf(Purple, three)], 2)
}

func TestRecallLordsSparesWaitingLordsAndEmptyPiles(t *testing.T) { // CON-26
	g := given(t, 2, has(A, "G1"), piles("R1 R3 R4"), display("recall-lords"))
	deck := g.lordDeck
	g.play("take red", "place red-1", "take recall-lords").wantWaiting("R3 R4")
	want(g, "deck untouched", g.lordDeck == deck, true)
	want(g, "final", g.final, false)
}

func TestCase21RecallLocations(t *testing.T) { // CON-27
	g := given(t, 2, has(A, "R1"), has(B, "B1 B1[max-red] Y1 Y1[max-blue] P1 / P1[max-green]"),
		display("seven"), locationDeck("recall-locations"))
	want(g, "location deck", g.locationDeck.Len(), 20)
	g.places("G1").play("draw-locations 3", "keep recall-locations").wantDisplay("")
	want(g, "location deck", g.locationDeck.Len(), 20)
	want(g, "the deck is shuffled", setOf(g.locationDeck.TopFirst()[:3]) != setOf(locationList("seven pearls-1 pearls-2")), true)
}

func TestCase22DeckChoice(t *testing.T) { // CON-9, CON-29
	g := given(t, 2, has(A, "R1 G1[deck-choice] B1"), display("seven"), locationsLeft(15))
	inDeck, shown := g.locationDeck, g.display
	g.places("Y1").wantAsked(A, SearchLocations)
	want(g, "choices", len(game.MoveNames(g, 0)), 15)
	for _, location := range inDeck.List() {
		quoted := `"` + location.String() + `"`
		want(g, "A is sent "+quoted, strings.Contains(g.sent(0), quoted), true)
		want(g, "others are sent "+quoted, strings.Contains(g.sent(1)+g.sent(game.Spectator), quoted), false)
	}
	g.wantRefused("take seven", "wrong-decision", "CON-29")
	g.wantRefused("keep seven", "not-offered", "CON-29")
	g.wantRefused("draw-locations 1", "wrong-decision", "CON-29")

	g.play("keep pearls-1")
	inDeck.Remove(locationList("pearls-1")[0])
	want(g, "location deck", g.locationDeck.Len(), 14)
	want(g, "shuffled", g.locationDeck != inDeck, true)
	want(g, "display", g.display, shown)
}

func TestCase23DeckChoiceWithNoDeck(t *testing.T) { // CON-22, CON-29
	g := given(t, 2, has(A, "R1 G1[deck-choice] B1"), has(B, "P1"), locationsLeft(0)).places("Y1")
	g.wantAsked(B, Recruit)
	g.wantChamber(A, "R1 G1[deck-choice] B1 Y1")
	want(g, "open keys", g.chambers[A].openKeys().len(), 2)

	// Once the deck is refilled, the next key lord brings the location, and no other lord does.
	g.places("P1").play("take recall-locations").places("R3").again()
	g.places("R2").wantAsked(A, SearchLocations)
}
