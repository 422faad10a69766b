package conspiracy

import (
	"testing"

	"tablee/internal/game"
)

const published = "B2 B1 Y3 Y1 G3 / R2 B1 Y1 B4 / B6 G2 R1 / B4 P3 / P1"

func scored(t *testing.T, lords string) (*fixture, *chamber) {
	t.Helper()
	g := given(t, 2, withBonus, has(B, lords), func(g *fixture) {
		if g.chambers[B].full() {
			g.ender = B
		}
	})
	return g, &g.chambers[B]
}

func TestCase24LastRound(t *testing.T) { // CON-30
	g := given(t, 3, has(B, thirteen+" P6"), has(C, "R3 R3 R4 R4 R6 / G3 G3 G4 G4 / G6 R1 R2 / B6 R0"), onTurn(B))
	g.places("Y1").wantAsked(C, Recruit)
	g.places("B0").play("no-swap").wantAsked(A, Recruit)
	want(g, "C's chamber is full", g.chambers[C].full(), true)
	g.places("G1")
	want(g, "to act", g.ToAct(), 0)
}

func TestCase25BestLordOnly(t *testing.T) { // CON-31
	g, _ := scored(t, "R3 R6 R4 G0 B4 / B3")
	want(g, "lords", g.tally(B).Lords, 10)
}

func TestCases26To28Coalitions(t *testing.T) { // CON-4, CON-5, CON-33
	for lords, points := range map[string]int{
		"G3 B3 B4 P3 P3 / P4 P4 P6 P0 / B3 B4 B6 / R3 R4 / R6": 18,
		published:             15,
		"R3 R4 G3 B3 Y3 / R6": 9,
		"Y3 G3 B3 R3 R4 / R6": 6,
		"Y3 G3":               3,
		"R1 R1[seven] R3 G3":  9,
	} {
		g, _ := scored(t, lords)
		want(g, "coalition of "+lords, g.tally(B).Coalition, points)
	}
	g, c := scored(t, published)
	want(g, "slots", c.coalition(), 1<<1|1<<2|1<<7|1<<10|1<<13)
	want(g, "lords", g.tally(B).Lords, 17)
}

func TestCases29And30LocationValues(t *testing.T) { // CON-32, CON-35
	for ids, points := range map[string]int{
		"silver-keys": 6, "gold-keys": 6, "pearl-pairs": 4, "per-location": 2, "max-blue": 6, "max-red": 2, "count-blue": 7,
		"empty-handed": 2, "pearls-3 pearl-pairs per-location": 14,
		"alliance-1": 5, "alliance-2": 4, "alliance-3": 2, "alliance-4": 2,
	} {
		g, c := scored(t, published)
		for _, location := range locationList(ids) {
			c.addLocation(location)
		}
		want(g, ids, g.tally(B).Locations, points)
	}
}

func TestCase31Ties(t *testing.T) { // CON-36
	over := func(a, b string) *fixture {
		g := given(t, 2, has(A, a), has(B, b), master(B))
		g.decision = Over
		want(g, "totals", g.Score(0), g.Score(1))
		return g
	}
	g := over("R6 G3 Y3 B0", "B4 P3 B3")
	want(g, "pearls", [2]uint8{g.chambers[A].pearls, g.chambers[B].pearls}, [2]uint8{4, 5})
	want(g, "winners on pearls", g.Winners(), game.Only(1))
	g = over("R6 G3 Y3", "B3 P3 Y1")
	want(g, "pearls", g.chambers[A].pearls, g.chambers[B].pearls)
	want(g, "shared first place", g.Winners(), game.Only(0)|game.Only(1))
}

func TestCase52TheOpponentsScore(t *testing.T) { // CON-57
	const lords = "B2 B1 Y3 Y1[seven] G3 / R2 B1 Y1[pearls-3] B4 / B6 G2 R1[max-red] / B4 P3 / P1"
	for opponent, total := range map[string]int{"farmer": 47, "military": 52, "merchant": 51, "politician": 53, "mage": 50} {
		g := against(t, opponent, has(legend, lords), func(g *fixture) { g.ender = legend })
		want(g, opponent, g.Scores()[legend], total)
	}
	g := against(t, "military", has(legend, "B3"))
	want(g, "the Military's bonus with no red lord", g.tally(legend).OpponentBonus, 1)
}

func TestCase53SoloTie(t *testing.T) { // CON-51, CON-58
	// Both end with 4 pearls; whoever reached 4 last holds the token, and is 5 behind without it.
	g := against(t, "farmer", has(human, "R3 Y1"), has(legend, "B3 P3 Y6"), master(legend)).places("G3")
	g.wantPearls(human, 4, human)
	g = against(t, "farmer", has(human, "R3 Y1 G3"), has(legend, "B3 P3 Y6"), master(human))
	g.decision = Over
	want(g, "totals", g.Scores()[human], g.Scores()[legend])
	want(g, "winners with the token", g.Winners(), game.Only(0))

	g = against(t, "farmer", has(human, "B3 P3 Y6"), has(legend, "R3 Y1 G3"), master(legend))
	g.decision = Over
	want(g, "totals", g.Scores()[human], g.Scores()[legend])
	want(g, "winners without it", g.Winners(), 0)

	g = against(t, "farmer", has(human, "R6"), has(legend, "B6"))
	g.decision = Over
	want(g, "winners with no Pearl Master", g.Winners(), 0)
}
