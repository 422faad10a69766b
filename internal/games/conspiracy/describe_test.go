package conspiracy

import (
	"slices"
	"testing"

	"tablee/internal/game"
)

func (g *fixture) offer(name string) (game.Offer, Detail) {
	g.t.Helper()
	moves, plans := game.Offers(g, g.decider())
	offers := slices.Concat(moves, plans)
	i := slices.IndexFunc(offers, func(o game.Offer) bool { return o.Move == name })
	if i < 0 {
		g.failf("%q is not among %v", name, offers)
	}
	return offers[i], offers[i].Detail.(Detail)
}

func TestAHintCountsTheWholePileAndTheToken(t *testing.T) {
	g := against(t, "farmer", has(human, "R1"), piles("R1 R3"))
	offer, detail := g.offer("take red")
	want(g, "points: best lord +2, coalition +6, Pearl Master +5", offer.Points, 13)
	want(g, "locations, Pearl Master, Replay", [3]any{detail.Locations, detail.PearlMaster, detail.Replay}, [3]any{1, true, true})
	want(g, "taking a pile is final", offer.Final, false)
	offer, _ = g.offer("draw 2")
	want(g, "a draw is final", offer.Final, true)
}

func TestThePlanSavesOwnKeysAndWastesTheOpponents(t *testing.T) {
	g := given(t, 2, has(A, "G1"), piles("R1 R2 R3"))
	_, detail := g.offer("take red; place red-3; place red-1")
	want(g, "own order", short(detail.Lords...), "R3 R1 R2")

	g = itsTurn(t, "farmer", has(legend, "G1"), piles("R1 R2 R3"))
	offer, detail := g.offer("place red-3; place red-2")
	want(g, "its order", short(detail.Lords...), "R3 R2 R1")
	want(g, "final, since it draws a location", offer.Final, true)
}

func TestAHintCountsTheRestOfThePile(t *testing.T) {
	g := given(t, 2, piles("R1 R6")).play("take red")
	for _, name := range []string{"place red-1", "place red-6"} {
		offer, _ := g.offer(name)
		want(g, name, offer.Points, 12)
	}

	g = given(t, 2, has(A, "Y1 G1[deck-choice]"), piles("R1 R1 R2 R2"), locationsLeft(1))
	_, detail := g.offer("take red")
	want(g, "locations earned from a deck of one", detail.Locations, 1)
}

func TestThePlanMindsAnAlliance(t *testing.T) { // CON-35
	g := given(t, 2, withBonus, has(A, "Y1 B1[alliance-4] G4"), master(A), piles("R3 R4"))
	offer, _ := g.offer("take red; place red-4")
	want(g, "points", offer.Points, 9)
}

func TestThePlanLeavesTheOpponentsBestLordOver(t *testing.T) { // CON-13, CON-50
	g := itsTurn(t, "farmer", has(legend, thirteen), master(legend), piles("R0 R1 R6"))
	g.play("place red-1; place red-0").wantPiles("R6")
	g = itsTurn(t, "farmer", has(legend, thirteen), master(legend), piles("R0 R1 R6"))
	_, detail := g.offer("place red-1; place red-0")
	want(g, "fills", detail.Fills, true)
}
