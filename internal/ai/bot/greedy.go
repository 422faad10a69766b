package bot

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// greedy picks the move or plan that leaves its own score highest on one
// re-deal, ties at random.
func greedy(known game.State, seat game.Seat, rng *gamekit.Rand) game.Plan {
	plans := known.Plans(seat, nil)
	for _, move := range known.Moves(seat, nil) {
		plans = append(plans, game.Plan{}.Then(move))
	}
	var best game.Plan
	after, bestScore, ties := known.Clone(), 0, 0
	for _, plan := range plans {
		after.CopyFrom(known)
		for _, move := range plan.Moves() {
			after.Apply(seat, move, nil)
		}
		score := after.Score(seat)
		if ties == 0 || score > bestScore {
			bestScore, ties = score, 0
		}
		if score == bestScore {
			if ties++; rng.IntN(ties) == 0 {
				best = plan
			}
		}
	}
	return best
}
