package coach

import (
	"context"
	"math"
	"slices"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

const (
	// rankingIterations finds the best move, and comparingIterations compares it with the one played.
	rankingIterations, comparingIterations = 2000, 3000
	// confirmIterations checks each apparent mistake with a much longer search. A narrow beam can miss the point of a move
	// on every deal.
	confirmIterations = 40_000
	// The comparison is made so many times, on other deals each time. studentsT is
	// how many standard errors the mean of that many exceeds by luck once in a hundred.
	trials, studentsT = 5, 3.75
	// minCost is what the evaluation itself may get wrong, however long the search.
	minCost = 0.04
)

// searcher is what the coach asks of a [bot.Player]. Tests give one whose opinions are fixed.
type searcher interface {
	Candidates(s game.State, seat game.Seat) []game.Plan
	Rank(ctx context.Context, s game.State, seat game.Seat) []game.Plan
	WinChances(ctx context.Context, s game.State, seat game.Seat, plans ...game.Plan) []float64
	Margins(ctx context.Context, s game.State, seat game.Seat, plans ...game.Plan) []float64
	StaticChances(s game.State) (chances []float32, quiet bool)
}

// reviewer finds mistakes in the moves of a game.
type reviewer struct{ ranker, comparer, confirmer searcher }

func newReviewer(scale float64) *reviewer {
	player := func(iterations float64, branch uint64) *bot.Player {
		return expert(bot.Budget{Iterations: int(scale * iterations)}, game.Seed{}.Branch(branch))
	}
	return &reviewer{player(rankingIterations, 0), player(comparingIterations, 1), player(confirmIterations, 2)}
}

// findMistake finds a move that was better than the one played by more than the search's noise.
func (r *reviewer) findMistake(
	ctx context.Context, s game.State, seat game.Seat, played game.Plan,
) (better string, cost Chance, found bool) {
	return r.compare(ctx, s, seat, played, r.ranker.Rank(ctx, s, seat)[0])
}

// compare finds whether a plan was clearly better than the one played.
func (r *reviewer) compare(
	ctx context.Context, s game.State, seat game.Seat, played, best game.Plan,
) (better string, cost Chance, found bool) {
	switch {
	case hasPrefix(best, played):
		return "", 0, false
	case hasPrefix(played, best):
		return r.findMistakeAfter(ctx, s, seat, played, best)
	}
	gap := func(comparer searcher) float64 {
		chances := comparer.WinChances(ctx, s, seat, best, played)
		return chances[0] - chances[1]
	}
	var gaps []float64
	for range trials {
		if gaps = append(gaps, gap(r.comparer)); mean(gaps) < minCost/2 {
			return "", 0, false
		}
	}
	if !isSignificant(gaps) {
		return "", 0, false
	}
	least := min(mean(gaps), gap(r.confirmer))
	return game.Names(s, best.Moves()), chanceOf(least), least >= minCost
}

// findMistakeAfter judges the rest of a batch that began well, such as the payment after a recruit.
func (r *reviewer) findMistakeAfter(
	ctx context.Context, s game.State, seat game.Seat, played, opening game.Plan,
) (better string, cost Chance, found bool) {
	next, rest := s.Clone(), game.Plan{}
	for i, move := range played.Moves() {
		if i < len(opening.Moves()) {
			next.Apply(seat, move, nil)
		} else {
			rest = rest.Then(move)
		}
	}
	better, cost, found = r.findMistake(ctx, next, seat, rest)
	return game.Names(s, opening.Moves()) + "; " + better, cost, found
}

// hasPrefix reports whether a plan starts with another.
func hasPrefix(plan, start game.Plan) bool {
	n := len(start.Moves())
	return n <= len(plan.Moves()) && slices.Equal(plan.Moves()[:n], start.Moves())
}

func isSignificant(gaps []float64) bool {
	centre, squares, n := mean(gaps), 0.0, float64(len(gaps))
	for _, gap := range gaps {
		squares += (gap - centre) * (gap - centre)
	}
	return centre >= minCost && centre > studentsT*math.Sqrt(squares/(n-1)/n)
}

func mean(list []float64) (sum float64) {
	for _, x := range list {
		sum += x
	}
	return sum / float64(len(list))
}
