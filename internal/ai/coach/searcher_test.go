package coach

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// fixedSearcher has opinions that a test gives it, so that the test rests on no bot's weights.
type fixedSearcher struct {
	// chance is the chance of winning after a plan.
	chance func(s game.State, plan game.Plan) float64
	// curve is the first of two seats' chance in a state. It is even if nil.
	curve func(s game.State) float32
}

func (f fixedSearcher) reviewer() *reviewer { return &reviewer{f, f, f} }

func candidatesOf(s game.State, seat game.Seat) []game.Plan {
	return expert(bot.Budget{Iterations: 1}, game.Seed{}).Candidates(s, seat)
}

func (fixedSearcher) Candidates(s game.State, seat game.Seat) []game.Plan {
	return candidatesOf(s, seat)
}

func (f fixedSearcher) Rank(_ context.Context, s game.State, seat game.Seat) []game.Plan {
	plans := candidatesOf(s, seat)
	slices.SortStableFunc(plans, func(a, b game.Plan) int { return cmp.Compare(f.chance(s, b), f.chance(s, a)) })
	return plans
}

func (f fixedSearcher) WinChances(_ context.Context, s game.State, _ game.Seat, plans ...game.Plan) (chances []float64) {
	for _, plan := range plans {
		chances = append(chances, f.chance(s, plan))
	}
	return chances
}

func (fixedSearcher) Margins(_ context.Context, _ game.State, _ game.Seat, plans ...game.Plan) []float64 {
	return make([]float64, len(plans))
}

func (f fixedSearcher) StaticChances(s game.State) ([]float32, bool) {
	chance := float32(0.5)
	if f.curve != nil {
		chance = f.curve(s)
	}
	return []float32{chance, 1 - chance}, s.Heuristics().IsQuiet(s)
}

// byName rates a plan by its name. One that is not listed has an even chance.
func byName(chances map[string]float64) fixedSearcher {
	return fixedSearcher{chance: func(s game.State, plan game.Plan) float64 {
		return cmp.Or(chances[game.Names(s, plan.Moves())], 0.5)
	}}
}
