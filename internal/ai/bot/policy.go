package bot

import (
	"context"
	"math"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
)

// policyTemperature is the difference in value that makes a move's share of a policy e times as large. It is about a third of a point.
const policyTemperature = 0.02

// Policy searches a decision, and gives each legal move a share that grows with its value. The prior is trained on these shares.
// The move chosen would teach it less: among moves of equal value that is an accident, and it does not say how bad the others are.
// Policy returns nil for a decision that no learned prior guides.
func (p *Player) Policy(ctx context.Context, s game.State, seat game.Seat) map[game.Move]float32 {
	ev := p.evaluator(s)
	if p.plansTurns() || len(ev.heuristics.Candidates(s, seat, nil)) > 0 {
		return nil
	}
	candidates := p.Candidates(s, seat)
	if len(candidates) == 1 {
		return nil
	}
	shares := make([]float32, len(candidates))
	for i, r := range p.search(seat, candidates, trackBudget(ctx, p.bot.Budget)) {
		// A move that was never tried has no value. And no weight can lift one that the game's own prior rules out: training
		// would distort the others in trying.
		if shares[i] = r.value / policyTemperature; r.weight == 0 || math.IsInf(s.Prior(seat, r.plan.Moves()[0]), -1) {
			shares[i] = -math.MaxFloat32
		}
	}
	eval.Softmax(shares)
	policy := map[game.Move]float32{}
	for i, share := range shares {
		policy[candidates[i].Moves()[0]] = share
	}
	return policy
}
