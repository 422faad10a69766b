package bot

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// regretRounds is how many rounds of regret matching solve a matrix game.
const regretRounds = 100

// matrixGame is a choice that two seats make at once and in secret. A fixed best move could be predicted and beaten, so
// each seat plays a mixed strategy.
type matrixGame struct {
	seats   [2]game.Seat
	options [2][]game.Plan
	// payoffs holds, row by row, the outcome of each option of the first seat against each of the second.
	payoffs []values
	// mixes is how often each seat plays each option.
	mixes, regrets, current [2][]float32
	reopened, scratch       game.State
	solving                 bool
}

// solveSimultaneous builds and solves the matrix game. It reports false if the seat faces no simultaneous choice.
func (ev *evaluator) solveSimultaneous(s game.State, seat game.Seat) bool {
	c := &ev.matrix
	if ev.turnHeuristics == nil || c.solving || ev.turnHeuristics.IsQuiet(s) {
		return false
	}
	if c.reopened == nil {
		c.reopened, c.scratch = s.Clone(), s.Clone()
	}
	c.reopened.CopyFrom(s)
	rival, found := ev.turnHeuristics.ReopenSimultaneous(c.reopened, seat)
	if !found {
		return false
	}
	c.seats, c.payoffs = [2]game.Seat{seat, rival}, c.payoffs[:0]
	for i, chooser := range c.seats {
		c.options[i] = ev.candidates(c.reopened, chooser, c.options[i])
	}
	for own := range c.options[0] {
		for other := range c.options[1] {
			c.payoffs = append(c.payoffs, ev.payoff(&c.options[0][own], &c.options[1][other]))
		}
	}
	c.solve()
	return true
}

func (ev *evaluator) payoff(own, other *game.Plan) values {
	c := &ev.matrix
	c.scratch.CopyFrom(c.reopened)
	play(c.scratch, c.seats[0], own)
	play(c.scratch, c.seats[1], other)
	c.solving = true
	defer func() { c.solving = false }()
	return ev.rollout(c.scratch)
}

// solve approximates a Nash equilibrium by regret matching+, with later rounds counting more in the average.
func (c *matrixGame) solve() {
	for i := range c.seats {
		n := len(c.options[i])
		for _, list := range []*[]float32{&c.mixes[i], &c.regrets[i], &c.current[i]} {
			*list = append((*list)[:0], make([]float32, n)...)
		}
		normalise(c.current[i])
	}
	for round := 1; round <= regretRounds; round++ {
		for i := range c.seats {
			var mean float32
			for option := range c.options[i] {
				gain := c.gain(i, option, c.current[1-i])
				mean += c.current[i][option] * gain
				c.regrets[i][option] += gain
			}
			for option, regret := range c.regrets[i] {
				c.regrets[i][option] = max(regret-mean, 0)
			}
			copy(c.current[i], c.regrets[i])
			normalise(c.current[i])
			for option, share := range c.current[i] {
				c.mixes[i][option] += float32(round) * share
			}
		}
	}
	normalise(c.mixes[0])
	normalise(c.mixes[1])
}

// gain is what one side's option is worth to it, against a mix of the other's.
func (c *matrixGame) gain(side, option int, against []float32) (gain float32) {
	at, step := option*len(against), 1
	if side == 1 {
		at, step = option, len(c.options[1])
	}
	for other, share := range against {
		gain += share * c.payoffs[at+other*step][c.seats[side]]
	}
	return gain
}

// normalise makes shares add up to 1; if all are 0 they become equal.
func normalise(shares []float32) {
	var sum float32
	for _, share := range shares {
		sum += share
	}
	for i := range shares {
		if sum > 0 {
			shares[i] /= sum
		} else {
			shares[i] = 1 / float32(len(shares))
		}
	}
}

// simultaneousValue is the value of a simultaneous choice when both sides play their equilibrium mix.
func (ev *evaluator) simultaneousValue(s game.State, seat game.Seat) (v values, found bool) {
	if !ev.solveSimultaneous(s, seat) {
		return v, false
	}
	c := &ev.matrix
	for own, p := range c.mixes[0] {
		for other, q := range c.mixes[1] {
			v.add(&c.payoffs[own*len(c.mixes[1])+other], p*q)
		}
	}
	return v, true
}

// mixedStrategy rates each candidate against the rival's mix. A rating's weight is how often to play it. The result is nil
// if the seat faces no simultaneous choice.
func (ev *evaluator) mixedStrategy(s game.State, seat game.Seat) (mix []rating) {
	if !ev.solveSimultaneous(s, seat) {
		return nil
	}
	c := &ev.matrix
	for i, plan := range c.options[0] {
		mix = append(mix, rating{plan: plan, value: c.gain(0, i, c.mixes[1]), weight: c.mixes[0][i]})
	}
	return mix
}

// valueAgainstMix rates any choice, candidate or not, against the rival's mix.
func (ev *evaluator) valueAgainstMix(s game.State, seat game.Seat, plan game.Plan) (value float32, found bool) {
	if !ev.solveSimultaneous(s, seat) {
		return 0, false
	}
	for other, share := range ev.matrix.mixes[1] {
		value += share * ev.payoff(&plan, &ev.matrix.options[1][other])[seat]
	}
	return value, true
}

// sample picks a candidate with the probability given by its weight.
func sample(mix []rating, rng *gamekit.Rand) game.Plan {
	left := float32(rng.Float64())
	for _, r := range mix {
		if left -= r.weight; left < 0 {
			return r.plan
		}
	}
	return rank(mix)[0].plan // rounding left a little over
}
