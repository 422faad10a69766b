package coach

import (
	"context"
	"math"
	"slices"

	"tablee/internal/bot"
	"tablee/internal/game"
)

const (
	// rankingIterations finds the best move, and weighingIterations compares it with the one played.
	rankingIterations, weighingIterations = 2000, 3000
	// The comparison is made so many times, on other deals each time. studentsT is
	// how many standard errors the mean of that many exceeds by luck once in a hundred.
	trials, studentsT = 5, 3.75
	// leastCost is what the evaluation itself may get wrong, however long the search.
	leastCost = 0.04
)

// critic judges moves.
type critic struct{ ranker, weigher *bot.Player }

func newCritic() *critic {
	return &critic{expert(bot.Budget{Iterations: rankingIterations}, game.Seed{}), expert(bot.Budget{Iterations: weighingIterations}, game.Seed{}.Branch(0))}
}

// fault finds a move that was better than the one played by more than the search's noise.
func (c *critic) fault(ctx context.Context, s game.State, seat game.Seat, played game.Plan) (better game.Plan, cost Chance, found bool) {
	if len(s.Moves(seat, nil)) == 1 {
		return better, 0, false
	}
	better = c.ranker.Rank(ctx, s, seat)[0]
	if begins(played, better) || begins(better, played) {
		return better, 0, false
	}
	var gaps []float64
	for range trials {
		chances := c.weigher.Weigh(ctx, s, seat, better, played)
		if gaps = append(gaps, chances[0]-chances[1]); mean(gaps) < leastCost/2 {
			return better, 0, false
		}
	}
	return better, chanceOf(mean(gaps)), beyondNoise(gaps)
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
