package bot

import (
	"math"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

func TestASimultaneousChoiceIsPlayedWithTheMixThatCannotBeExploited(t *testing.T) {
	// Rock, paper, scissors, where rock's win counts double; and a fourth card that always loses.
	wins := [][]float32{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}}
	c := matrixGame{seats: [2]game.Seat{1, 0}, options: [2][]game.Plan{make([]game.Plan, 4), make([]game.Plan, 3)}}
	for _, row := range wins {
		for _, win := range row {
			c.payoffs = append(c.payoffs, values{-win, win})
		}
	}
	c.solve()
	var mix []rating
	for i, share := range c.mixes[0] {
		mix = append(mix, rating{plan: game.Plan{}.Then(game.Move(i)), weight: share})
	}
	rng, drawn := gamekit.NewRand(game.Seed{}), [4]float64{}
	for range 4000 {
		plan := sample(mix, &rng)
		drawn[plan.Moves()[0]] += 1.0 / 4000
	}
	for i, want := range []float64{0.25, 0.5, 0.25, 0} {
		if math.Abs(drawn[i]-want) > 0.03 || i < 3 && math.Abs(float64(c.mixes[1][i])-want) > 0.02 {
			t.Errorf("card %d: drawn %v, against %v; want %v", i, drawn, c.mixes[1], want)
		}
	}
}
