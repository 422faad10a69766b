package abyss

import (
	"testing"

	"tablee/internal/game"
)

func TestAHintCountsTheBonusThatAPairLoses(t *testing.T) { // DEP-30, DEP-51
	g := scripted(t, setupOf(2, "de-profundis"),
		"A free isopod-recluse | A pearls 9 | court yeti-captain keeper miller trader | A hand crab-1 | asks = A turn")
	if got := g.Describe(0, g.Plans(0, nil)[0].Moves()[:1]).Points; got != 5-4 {
		t.Errorf("got %d", got)
	}
}

func TestAHintCountsTheBonusOfAnOutcastThatStaysFree(t *testing.T) { // DEP-22, DEP-51
	for given, want := range map[string]int{"A pearls 9": 10, "A pearls 9 | A free conspirator": 6} {
		g := scripted(t, setupOf(2, "de-profundis"),
			given+" | court isopod-recluse keeper miller trader | A hand seahorse-1 | A federated seahorse-2 | asks = A turn")
		for _, moves := range [][]game.Move{g.Plans(0, nil)[0].Moves(), g.Plans(0, nil)[0].Moves()[:1]} {
			if got := g.Describe(0, moves).Points; got != want {
				t.Errorf("%s, %s: got %d, want %d", given, game.Names(g.State, moves), got, want)
			}
		}
	}
}
