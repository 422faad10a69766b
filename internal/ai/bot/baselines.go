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

// plainISMCTS is the search of ismcts: one tree over information sets, a re-deal
// for each iteration, UCB1, and random playouts to the end.
type plainISMCTS struct {
	tree  plainTree
	deal  game.State
	moves []game.Move
}

const ucbExploration = 0.7

func (t *plainISMCTS) search(known game.State, seat game.Seat, rng *gamekit.Rand, budget *budgetTracker) game.Move {
	if t.deal == nil {
		t.deal = known.Clone()
	}
	for t.tree.reset(); budget.iterations == 0 || budget.used() < 1; budget.iterations++ {
		t.deal.CopyFrom(known)
		t.deal.Resample(seat, rng.Seed())
		t.descend(seat, rng)
		for mover := t.deal.ToAct().First(); mover != game.Spectator; mover = t.deal.ToAct().First() {
			t.moves = t.deal.Moves(mover, t.moves[:0])
			t.deal.Apply(mover, gamekit.Pick(rng, t.moves), nil)
		}
		var rewards [game.MaxSeats]float64
		for mover := range t.tree.movers.All() {
			rewards[mover] = game.WinShare(t.deal, mover)
		}
		t.tree.backUp(rewards)
	}
	return t.tree.bestMove()
}

// descend follows the tree until it adds a node or the game ends.
func (t *plainISMCTS) descend(seat game.Seat, rng *gamekit.Rand) {
	for at := root; seat != game.Spectator; seat = t.deal.ToAct().First() {
		t.moves = t.deal.Moves(seat, t.moves[:0])
		child, untried := t.tree.choose(at, seat, t.moves, ucbExploration)
		if len(untried) > 0 {
			move := gamekit.Pick(rng, untried)
			t.tree.grow(at, seat, move)
			t.deal.Apply(seat, move, nil)
			return
		}
		t.deal.Apply(seat, t.tree.enter(child), nil)
		at = child
	}
}
