package games

import (
	"encoding/json"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

// playRandom plays a game out with events off, and counts the moves that had
// two or more choices.
func playRandom(s game.State, rng *gamekit.Rand, buf []game.Move) (decisions int) {
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		moves := s.Moves(seat, buf)
		if len(moves) > 1 {
			decisions++
		}
		s.Apply(seat, gamekit.Pick(rng, moves), nil)
	}
	return decisions
}

func TestPlayAndHeuristicsAllocateNothingOnceAGameIsSetUp(t *testing.T) {
	for _, g := range All() {
		for _, setup := range gametest.Setups(g) {
			start, _ := g.New(setup, game.Seed{})
			s, rng, buf := start.Clone(), gamekit.NewRand(game.Seed{}), make([]game.Move, 0, 1024)
			heuristics, features := s.Heuristics(), game.Features{}
			play := func() {
				for decisions := 0; decisions < 4000; {
					s.CopyFrom(start)
					s.Resample(0, rng.Seed())
					seat := s.ToAct().First()
					s.Prior(seat, s.Moves(seat, buf)[0])
					decisions += playRandom(s, &rng, buf)
					s.Winners()
					features.Clear()
					heuristics.ExtractFeatures(start, &features)
				}
			}
			// The count is the whole process's. The same games are played again, since the runtime's own allocations do not repeat.
			seeded := rng
			allocations := testing.AllocsPerRun(1, play)
			if allocations > 0 {
				rng = seeded
				allocations = testing.AllocsPerRun(1, play)
			}
			if allocations > 0 {
				t.Errorf("%s: %v allocations", setup, allocations)
			}
		}
	}
}

// BenchmarkRandomPlay includes each game's deal, which is its one allocation.
func BenchmarkRandomPlay(b *testing.B) {
	for _, g := range All() {
		for _, setup := range gametest.Setups(g) {
			b.Run(strings.ReplaceAll(setup.String(), " ", "/"), func(b *testing.B) {
				b.ReportAllocs()
				rng, buf, decisions := gamekit.NewRand(game.Seed{}), make([]game.Move, 0, 1024), 0
				for b.Loop() {
					s, _ := g.New(setup, rng.Seed())
					decisions += playRandom(s, &rng, buf)
				}
				b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			})
		}
	}
}

// BenchmarkEncodeStep is what a server encodes for one move of a two-player game: the position, and each seat's view.
func BenchmarkEncodeStep(b *testing.B) {
	for _, g := range All() {
		b.Run(string(g.Info.ID), func(b *testing.B) {
			for match := midgame(b, game.Setup{Game: g.Info.ID, Players: 2}, 25); b.Loop(); {
				if _, err := json.Marshal([]any{match.State.Save(), match.State.View(0), match.State.View(1)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
