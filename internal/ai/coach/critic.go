package coach

import (
	"context"
	"math"
	"slices"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

const (
	// rankingIterations finds the best move, and weighingIterations compares it with the one played.
	rankingIterations, weighingIterations = 2000, 3000
	// appealIterations looks again at whatever seems a mistake: a narrow beam may
	// miss what the move was for, and miss it every time.
	appealIterations = 40_000
	// The comparison is made so many times, on other deals each time. studentsT is
	// how many standard errors the mean of that many exceeds by luck once in a hundred.
	trials, studentsT = 5, 3.75
	// leastCost is what the evaluation itself may get wrong, however long the search.
	leastCost = 0.04
)

// critic judges moves.
type critic struct{ ranker, weigher, appealCourt *bot.Player }

func newCritic(scale float64) *critic {
	player := func(iterations float64, branch uint64) *bot.Player {
		return expert(bot.Budget{Iterations: int(scale * iterations)}, game.Seed{}.Branch(branch))
	}
	return &critic{player(rankingIterations, 0), player(weighingIterations, 1), player(appealIterations, 2)}
}

// fault finds a move that was better than the one played by more than the search's noise.
func (c *critic) fault(ctx context.Context, s game.State, seat game.Seat, played game.Plan) (better string, cost Chance, found bool) {
	best := c.ranker.Rank(ctx, s, seat)[0]
	switch {
	case begins(best, played):
		return "", 0, false
	case begins(played, best):
		return c.faultAfter(ctx, s, seat, played, best)
	}
	gap := func(weigher *bot.Player) float64 {
		chances := weigher.Weigh(ctx, s, seat, best, played)
		return chances[0] - chances[1]
	}
	var gaps []float64
	for range trials {
		if gaps = append(gaps, gap(c.weigher)); mean(gaps) < leastCost/2 {
			return "", 0, false
		}
	}
	if !beyondNoise(gaps) {
		return "", 0, false
	}
	least := min(mean(gaps), gap(c.appealCourt))
	return game.Names(s, best.Moves()), chanceOf(least), least >= leastCost
}

// faultAfter judges the rest of a batch that began well, such as the payment after a recruit.
func (c *critic) faultAfter(ctx context.Context, s game.State, seat game.Seat, played, opening game.Plan) (better string, cost Chance, found bool) {
	next, rest := s.Clone(), game.Plan{}
	for i, move := range played.Moves() {
		if i < len(opening.Moves()) {
			next.Apply(seat, move, nil)
		} else {
			rest = rest.Then(move)
		}
	}
	better, cost, found = c.fault(ctx, next, seat, rest)
	return game.Names(s, opening.Moves()) + "; " + better, cost, found
}

// begins reports whether a plan starts with another.
func begins(plan, start game.Plan) bool {
	n := len(start.Moves())
	return n <= len(plan.Moves()) && slices.Equal(plan.Moves()[:n], start.Moves())
}

func beyondNoise(gaps []float64) bool {
	centre, squares, n := mean(gaps), 0.0, float64(len(gaps))
	for _, gap := range gaps {
		squares += (gap - centre) * (gap - centre)
	}
	return centre >= leastCost && centre > studentsT*math.Sqrt(squares/(n-1)/n)
}

func mean(list []float64) (sum float64) {
	for _, x := range list {
		sum += x
	}
	return sum / float64(len(list))
}
