package bot

import (
	"testing"

	"tablee/internal/game"
)

func TestOnlyNormalIsHandicappedAndTwoPlayersMayHaveTheirOwnHandicap(t *testing.T) {
	one, both := &game.EvalSpec{NormalHandicap: 2}, &game.EvalSpec{NormalHandicap: 2, TwoPlayerHandicap: 4}
	for _, c := range []struct {
		spec    *game.EvalSpec
		players int
		name    Name
		factor  float64
	}{{&game.EvalSpec{}, 2, Normal, 1}, {one, 2, Normal, 2}, {both, 2, Normal, 4}, {both, 3, Normal, 2}, {both, 2, Easy, 1}} {
		if got, want := levelIn(c.spec, c.players, c.name).tolerance, c.factor*levels[c.name].tolerance; got != want {
			t.Errorf("%s among %d has a tolerance of %v, want %v", c.name, c.players, got, want)
		}
	}
}
