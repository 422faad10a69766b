package conspiracy

import (
	"strings"
	"testing"

	"tablee/internal/game"
)

// thirteen lords with no open key pair and no red lord.
const thirteen = "Y3 Y3 Y4 Y4 Y6 / B3 B3 B4 B4 / P3 P3 P4 / P4"

func dealt(t *testing.T, players int, options game.Options, seed game.SeedNumber) *fixture {
	t.Helper()
	match, err := game.Library{Definition()}.Start(game.Setup{Game: "conspiracy", Players: players, Options: options}, seed.Seed())
	if err != nil {
		t.Fatal(err)
	}
	return &fixture{State: match.State.(*State), t: t, setup: match.Setup}
}

func TestTheBoxHoldsWhatTheRulesSay(t *testing.T) { // CON-1, CON-2
	g := dealt(t, 2, nil, 1)
	var points, silverKeys, goldKeys, pearls, basePoints, locationPearls int
	for _, lord := range newCatalog().(Catalog).Lords {
		points += lord.Copies * lord.Value
		pearls += lord.Copies * lord.Pearls
		silverKeys += lord.Copies * strings.Count(lord.Key, "silver")
		goldKeys += lord.Copies * strings.Count(lord.Key, "gold")
	}
	for location := range baseLocations.all() {
		basePoints += location.card().base
		locationPearls += location.card().pearls
	}
	want(g, "lords' points, silver keys, gold keys, pearls", [4]int{points, silverKeys, goldKeys, pearls}, [4]int{140, 20, 10, 30})
	want(g, "locations, bonus ones, points, pearls", [4]int{baseLocations.len(), bonusLocations.len(), basePoints, locationPearls},
		[4]int{24, 5, 42, 6})
}

func TestSlotsTouchAsDrawn(t *testing.T) { // CON-4
	for slot, neighbours := range map[Slot]string{
		1: "2 6", 2: "1 3 6 7", 3: "2 4 7 8", 4: "3 5 8 9", 5: "4 9", 6: "1 2 7 10", 7: "2 3 6 8 10 11", 8: "3 4 7 9 11 12",
		9: "4 5 8 12", 10: "6 7 11 13", 11: "7 8 10 12 13 14", 12: "8 9 11 14", 13: "10 11 14 15", 14: "11 12 13 15", 15: "13 14",
	} {
		if got, _ := touching[slot].MarshalJSON(); string(got) != "["+strings.ReplaceAll(neighbours, " ", ",")+"]" {
			t.Errorf("slot %d touches %s, want %s", slot, got, neighbours)
		}
	}
}

func TestCase1SetUp(t *testing.T) { // CON-3, CON-6, CON-7, CON-10
	g := dealt(t, 3, nil, 1)
	want(g, "lord deck, display, location deck", [3]int{g.lordDeck.Len(), g.display.len(), g.locationDeck.Len()}, [3]int{60, 1, 23})
	g.wantPiles("")
	g.wantPearls(A, 0, nobody)
	g.wantMoves("draw 1", "draw 2", "draw 3")
	want(g, "location deck with the bonus cards", dealt(t, 3, game.Options{optionBonus: "on"}, 1).locationDeck.Len(), 28)
}

func TestAnyPlayerMayStartAndTurnsGoRound(t *testing.T) { // CON-8
	starters := map[Side]bool{}
	for seed := range game.SeedNumber(40) {
		g := dealt(t, 4, nil, seed)
		first := g.turn
		starters[first] = true
		g.places("R3").wantAsked((first+1)%4, Recruit)
	}
	if len(starters) != 4 {
		t.Errorf("only %v ever started", starters)
	}
}

func TestCase2Draw(t *testing.T) { // CON-11, CON-14
	g := given(t, 2, lordDeck("R3 G1 R4")).play("draw 3")
	want(g, "what a spectator sees drawn", short(g.View(game.Spectator).(View).DrawnLords...), "R3 G1 R4")
	g.wantRefused("keep blue-6", "not-offered", "CON-11")
	g.wantRefused("draw 1", "wrong-decision", "CON-11")
	g.play("keep green-1")
	g.wantChamber(A, "G1")
	g.wantPiles("R3 R4")
	want(g, "deck", g.lordDeck.Len(), 57)
	g.wantPearls(A, 0, nobody)
}

func TestCase3ShortDeck(t *testing.T) { // CON-11, CON-15, CON-20, CON-22
	g := given(t, 2, lordsLeft(2))
	g.wantRefused("draw 3", "deck-too-short", "CON-11")
	g.wantMoves("draw 1", "draw 2", "take yellow", "take red", "take green", "take blue", "take purple")

	g = given(t, 2, lordsLeft(0))
	g.wantMoves("take yellow", "take red", "take green", "take blue", "take purple")
	want(g, "deck after a turn", g.play("take red", "place red-3").lordDeck.Len(), 0)

	g = given(t, 2, has(A, "R1"), locationsLeft(1)).places("G1")
	g.wantRefused("draw-locations 2", "deck-too-short", "CON-20")
	want(g, "choices", len(game.MoveNames(g, 0)), 1+23)
	want(g, "location deck after its last card", g.play("draw-locations 1").locationDeck.Len(), 0)
}

func TestCase4ASixRevealsItsOwnColour(t *testing.T) { // CON-12, CON-17
	g := given(t, 2, piles("B6 B3"), lordDeck("B4"))
	g.wantRefused("take red", "empty-pile", "CON-12")
	g.play("take blue").wantRefused("place blue-4", "not-offered", "CON-12")
	g.play("place blue-6")
	g.wantChamber(A, "B6 B3")
	g.wantPiles("B4")
	g.wantAsked(B, Recruit)
}

func TestCase5ASixWithNoDeck(t *testing.T) { // CON-17
	g := given(t, 4, has(B, "R0 R1 R1 R1 R1 / R2 R2 R3 R3 / R4 R4"), lordsLeft(0)).play("take red")
	g.wantChamber(A, "R6")
	want(g, "lords turned up", g.happened(LordTurnedUp{}), 0)
	want(g, "final", g.final, false)
	g.wantAsked(B, Recruit)
}

func TestCase6Overflow(t *testing.T) { // CON-13, CON-30
	g := given(t, 2, has(A, thirteen), piles("G3 G4 G6"))
	pearls, deck := int(g.chambers[A].pearls), g.lordDeck.Len()
	g.play("take green", "place green-4", "place green-3")
	g.wantPearls(A, pearls+3, A)
	g.wantPiles("G6")
	want(g, "deck", g.lordDeck.Len(), deck)
	want(g, "ender", g.ender, A)
	g.wantAsked(B, Recruit)
}

func TestTheLastSlotIsResolvedToo(t *testing.T) { // CON-14
	g := given(t, 2, has(A, thirteen+" R1"), display("seven")).places("G1")
	g.wantAsked(A, LocationSource)
	g.play("take seven").wantChamber(A, thirteen+" R1 G1[seven]")
}

func TestCase7Swap(t *testing.T) { // CON-16
	g := given(t, 2, has(A, "R3 B1 G4 R4"), master(A)).places("Y0")
	g.wantMoves("no-swap", "swap 1 3", "swap 1 4", "swap 1 5", "swap 3 4", "swap 3 5", "swap 4 5")
	g.wantRefused("swap 1 2", "slot-has-key", "CON-16")
	g.wantRefused("swap 1 6", "empty-slot", "CON-16")
	g.play("swap 3 1")
	g.wantChamber(A, "G4 B1 R3 R4 Y0")
	want(g, "coalition", g.tally(A).Coalition, 6)
	g.wantPearls(A, 4, A)
	g.wantAsked(B, Recruit)
}

func TestCase8NothingToSwap(t *testing.T) { // CON-16, CON-59
	given(t, 2, has(A, "R1 B2")).places("Y0").wantAsked(B, Recruit)
}

func TestCase9EquallingTakesTheToken(t *testing.T) { // CON-18, CON-34
	position := func() *fixture { return given(t, 2, has(A, "R3"), has(B, "B3 Y3"), master(B)) }
	g := position()
	before := g.Score(1)
	g.places("G3").wantPearls(A, 4, A)
	want(g, "B's score", g.Score(1), before-5)
	position().places("G4").wantPearls(A, 3, B)
}

func TestCase10NoGainNoToken(t *testing.T) { // CON-18
	position := func() *fixture {
		return given(t, 2, has(A, "R3 G3 R1"), has(B, "B3 Y3"), master(B), display("seven"))
	}
	position().places("R6").wantPearls(A, 4, B)
	position().places("G1").play("take seven").wantPearls(A, 4, B)
	given(t, 2).places("R1").wantPearls(A, 0, nobody)
}

func TestCase11PearlsFromALocation(t *testing.T) { // CON-18, CON-21
	g := given(t, 2, has(A, "R1"), has(B, "B3 B4"), master(B), display("pearls-3"))
	g.places("G1").play("take pearls-3").wantPearls(A, 3, A)
}
