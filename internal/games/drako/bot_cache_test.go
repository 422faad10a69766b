package drako

import (
	"reflect"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Many games are played from each of a few deals, so that kingdoms come back with small differences, as they do in a search.
func TestTheCacheChangesNoPriorAndNoFeature(t *testing.T) {
	rng := gamekit.NewRand(game.Seed{})
	for seed := range 4 {
		start, cached := dealt(t, 2, allModules, 1).arranged().State, new(heuristics)
		start.Resample(P1, game.Seed{}.Branch(uint64(seed)))
		for range 25 {
			s := start.Clone().(*State)
			for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
				moves := s.Moves(seat, nil)
				for _, m := range moves {
					if got, want := cached.cache().prior(s, seat, move(m)), s.Prior(seat, m); got != want {
						t.Fatalf("seed %d: %s has a prior of %v, want %v", seed, s.Name(m), got, want)
					}
				}
				if s.Apply(seat, gamekit.Pick(&rng, moves), nil); cached.IsQuiet(s) {
					if got, want := featuresOf(cached, s), featuresOf(new(heuristics), s); !reflect.DeepEqual(got, want) {
						t.Fatalf("seed %d: got %v, want %v", seed, got, want)
					}
				}
			}
		}
	}
}

func featuresOf(h *heuristics, s *State) []game.SideFeatures {
	var features game.Features
	features.Clear()
	h.ExtractFeatures(s, &features)
	return features.Sides
}
