package games

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

func TestAStoredFirstPositionGivesItsSeedBack(t *testing.T) {
	for _, g := range All() {
		for i, setup := range gametest.Setups(g) {
			seed := game.SeedNumber(i).Seed()
			dealt, err := All().Start(setup, seed)
			if err == nil {
				dealt, err = All().Load(dealt.Position())
			}
			if err != nil {
				t.Fatal(err)
			}
			if found, ok := gamekit.RecoverSeed(dealt); !ok || found != seed {
				t.Errorf("%s: found %x (%t) for %x", setup, found, ok, seed)
			}
			dealt.State.Resample(game.Spectator, game.Seed{})
			if found, ok := gamekit.RecoverSeed(dealt); ok && found == seed {
				t.Errorf("%s: what a spectator knows gives the seed away", setup)
			}
		}
	}
}

func TestTheTallyOfAFinishedGameAddsUpToEachScore(t *testing.T) {
	for _, g := range All() {
		for i, setup := range gametest.Setups(g) {
			s, _ := g.New(setup, game.SeedNumber(i).Seed())
			rng := gamekit.NewRand(game.Seed{})
			playRandom(s, &rng, nil)
			for side, score := range s.Scores() {
				if tally := g.Tally(s, side); tally.Total() != score {
					t.Errorf("%s: side %d scores %d, and its parts are %v", setup, side, score, tally)
				}
			}
		}
	}
}
