// Package coach advises a player during a game, and reviews the game after it.
// Like a bot, it judges a move only on what its player knew.
package coach

import (
	"context"
	"math"
	"reflect"
	"slices"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

const (
	maxSuggestions = 3
	// maxAnswers bounds how far a plan is followed to the end of its action.
	maxAnswers = 8
	// likenessDeals is on how many deals two plans must end alike to count as one. On one deal, drawing one card and
	// drawing two may leave the same position.
	likenessDeals = 4
	// A hint first ranks every option, then looks closer at the best: once for their chances, and once for their margins.
	rankingTime, comparingTime = 500 * time.Millisecond, 200 * time.Millisecond
)

// Chance is a share of the victory that a seat may expect, from 0 to 1.
type Chance float64

func chanceOf[F float32 | float64](share F) Chance {
	return Chance(math.Round(1000*float64(share)) / 1000)
}

// Margin is the lead in points with which a seat may expect to finish. With several rivals, it is the mean of its lead
// over the best of them and its lead over their average.
type Margin float64

func marginOf(points float64) Margin { return Margin(int(math.Round(10*points))) / 10 }

// Suggestion is a move or plan that the coach would play. Its figures are those after it, on what the seat knows.
type Suggestion struct {
	Move   string
	Chance Chance
	Margin Margin
	// Why is nil if nothing certain sets the move apart.
	Why *Reason
}

// Hint returns the best few moves of a seat that is to act, best first, in about a second.
func Hint(ctx context.Context, match game.Match, seat game.Seat, cores int, seed game.Seed) []Suggestion {
	ranker, comparer := expert(bot.Budget{Time: rankingTime}, seed), expert(bot.Budget{Time: comparingTime}, seed.Branch(0))
	return suggest(ctx, match, seat, ranker.WithCores(cores), comparer.WithCores(cores))
}

func expert(budget bot.Budget, seed game.Seed) *bot.Player {
	return bot.Bot{Name: bot.Expert, Budget: budget}.Player(seed)
}

func suggest(ctx context.Context, match game.Match, seat game.Seat, ranker, comparer searcher) (found []Suggestion) {
	s := match.State
	best := firstDistinct(s, seat, ranker.Rank(ctx, s, seat), maxSuggestions)
	chances, margins := comparer.WinChances(ctx, s, seat, best...), comparer.Margins(ctx, s, seat, best...)
	for i, why := range explainRanking(ctx, match, seat, best) {
		// The ranking had the longer search, so a move is at least as good as those after it.
		found = append(found, Suggestion{game.Names(s, best[i].Moves()), chanceOf(slices.Max(chances[i:])), marginOf(margins[i]), why})
	}
	return found
}

// firstDistinct keeps the first few plans that lead to different positions, since two pieces may be able to do the same
// thing. It plays them on resampled copies, so that the choice rests on no secret.
func firstDistinct(s game.State, seat game.Seat, ranked []game.Plan, most int) (kept []game.Plan) {
	var reached [][likenessDeals]any
	for _, plan := range ranked {
		var positions [likenessDeals]any
		for deal := range positions {
			known := s.Clone()
			known.Resample(seat, game.Seed{}.Branch(uint64(deal)))
			positions[deal] = outcome(known, seat, plan, deal).Save()
		}
		if slices.ContainsFunc(reached, func(other [likenessDeals]any) bool { return reflect.DeepEqual(other, positions) }) {
			continue
		}
		if kept, reached = append(kept, plan), append(reached, positions); len(kept) == most {
			break
		}
	}
	return kept
}

// outcome plays a plan. If a final move leaves its action unfinished, the state still names the piece that acted, so
// outcome finishes the action, with the nth legal move at each choice.
func outcome(s game.State, seat game.Seat, plan game.Plan, nth int) game.State {
	final := false
	for _, move := range plan.Moves() {
		if final = s.Apply(seat, move, nil).Final(); final {
			break
		}
	}
	heuristics := s.Heuristics()
	for answers := 0; final && answers < maxAnswers && s.ToAct() != 0 && !heuristics.IsQuiet(s); answers++ {
		next := s.ToAct().First()
		moves := s.Moves(next, nil)
		s.Apply(next, moves[nth%len(moves)], nil)
	}
	return s
}
