package bot

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
)

func TestAPolicySharesOutOneAndGivesNothingToAMoveThatIsRuledOut(t *testing.T) {
	ruledOut := 0
	for seed := range game.SeedNumber(4) {
		match, _ := games.All().Start(game.Setup{Game: "conspiracy", Players: 1}, seed.Seed())
		player := must("expert:200").Player(seed.Seed())
		for s := match.State; s.ToAct() != 0; {
			moves, policy := s.Moves(0, nil), player.Policy(t.Context(), s, 0)
			if len(moves) == 1 {
				s.Apply(0, moves[0], nil)
				continue
			}
			var sum float32
			for i, move := range moves {
				if sum += policy[move]; math.IsInf(s.Prior(0, move), -1) {
					if ruledOut++; policy[move] != 0 {
						t.Errorf("%s has a share of %v", game.Names(s, moves[i:i+1]), policy[move])
					}
				}
			}
			if math.Abs(float64(sum)-1) > 1e-4 {
				t.Fatalf("the shares add up to %v", sum)
			}
			s.Apply(0, slices.MaxFunc(moves, func(a, b game.Move) int { return cmp.Compare(policy[a], policy[b]) }), nil)
		}
	}
	if ruledOut == 0 {
		t.Error("no move was ruled out")
	}
}

func TestAPlannerHasNoPolicy(t *testing.T) {
	s := loadPosition(t, "twister-declines-free-kill")
	if policy := must("expert:200").Player(game.Seed{}).Policy(t.Context(), s, s.ToAct().First()); policy != nil {
		t.Errorf("got %v", policy)
	}
}
