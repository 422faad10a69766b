package drako

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

func TestOnlyEndingTheGameWithoutTheLeadIsFatal(t *testing.T) { // DRA-60
	met := map[bool]bool{}
	for seed := range game.SeedNumber(6) {
		state, _ := Definition().New(gametest.Setups(Definition())[0], seed.Seed())
		rng := gamekit.NewRand(seed.Seed())
		for seat := state.ToAct().First(); seat != game.Spectator; seat = state.ToAct().First() {
			moves := state.Moves(seat, nil)
			for _, m := range moves {
				hint := state.Describe(seat, []game.Move{m})
				ends, ahead := hint.Detail.(Detail).Ends, state.Score(seat)+hint.Points > state.Score(1-seat)
				if hint.Fatal != (ends && !ahead) {
					t.Fatalf("seed %d, %s: got %+v", seed, state.Name(m), hint)
				}
				met[hint.Fatal] = met[hint.Fatal] || ends
			}
			state.Apply(seat, gamekit.Pick(&rng, moves), nil)
		}
	}
	if !met[true] || !met[false] {
		t.Errorf("the endings met were %v", met)
	}
}
