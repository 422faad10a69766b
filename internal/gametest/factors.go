package gametest

import (
	"fmt"
	"maps"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// FactorCounts gives the count of each factor. One that is absent has 0.
type FactorCounts map[game.FactorID]int

// CompareFactors plays random games, and compares each seat's factors with counts that a test works out by other means,
// such as from the view or by playing moves. Where expect gives nil, the state is passed over. It also checks that factors
// rest on no secret, and that the games meet so many kinds of them.
func CompareFactors(g *game.Definition, setups []game.Setup, kinds int, expect func(game.State, game.Seat) FactorCounts) error {
	met := map[game.FactorKind]bool{}
	for i, setup := range setups {
		match, err := game.Library{g}.Start(setup, game.SeedNumber(i).Seed())
		if err != nil {
			return err
		}
		rng := gamekit.NewRand(game.SeedNumber(i).Seed())
		for s := match.State; s.ToAct() != 0; {
			seat := gamekit.Pick(&rng, setup.Seats().List())
			if want := expect(s, seat); want != nil {
				if err := compareFactors(g, s, seat, want, met); err != nil {
					return fmt.Errorf("%s, seed %d: %w\n%s", setup, i, err, Situation(s, seat))
				}
			}
			seat = s.ToAct().First()
			s.Apply(seat, gamekit.Pick(&rng, s.Moves(seat, nil)), nil)
		}
	}
	if len(met) != kinds {
		return fmt.Errorf("the games met the factors %v, and not %d kinds", slices.Sorted(maps.Keys(met)), kinds)
	}
	return nil
}

func compareFactors(g *game.Definition, s game.State, seat game.Seat, want FactorCounts, met map[game.FactorKind]bool) error {
	factors, got := g.Factors(s, seat), FactorCounts{}
	for _, factor := range factors {
		got[factor.FactorID], met[factor.Kind] = factor.Count, true
	}
	maps.DeleteFunc(want, func(_ game.FactorID, count int) bool { return count == 0 })
	if len(got) != len(factors) || !maps.Equal(got, want) {
		return fmt.Errorf("seat %d has the factors %v, want %v", seat, factors, want)
	}
	if other := g.Factors(resampled(s, seat, game.Seed{}), seat); !slices.Equal(factors, other) {
		return fmt.Errorf("seat %d has the factors %v, but %v with other secrets", seat, factors, other)
	}
	return nil
}
