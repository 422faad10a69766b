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
	m := &ev.matrix
	if ev.turnHeuristics == nil || m.solving || ev.turnHeuristics.IsQuiet(s) {
		return false
	}
	if m.reopened == nil {
		m.reopened, m.scratch = s.Clone(), s.Clone()
	}
	m.reopened.CopyFrom(s)
	rival, found := ev.turnHeuristics.ReopenSimultaneous(m.reopened, seat)
	if !found {
		return false
	}
	m.seats, m.payoffs = [2]game.Seat{seat, rival}, m.payoffs[:0]
	for i, chooser := range m.seats {
		m.options[i] = ev.candidates(m.reopened, chooser, m.options[i])
	}
	for own := range m.options[0] {
		for other := range m.options[1] {
			m.payoffs = append(m.payoffs, ev.payoff(&m.options[0][own], &m.options[1][other]))
		}
	}
	m.solve()
	return true
}

func (ev *evaluator) payoff(own, other *game.Plan) values {
	m := &ev.matrix
	m.scratch.CopyFrom(m.reopened)
	play(m.scratch, m.seats[0], own)
	play(m.scratch, m.seats[1], other)
	m.solving = true
	defer func() { m.solving = false }()
	return ev.rollout(m.scratch)
}

// solve approximates a Nash equilibrium by regret matching+, with later rounds counting more in the average.
func (m *matrixGame) solve() {
	for i := range m.seats {
		n := len(m.options[i])
		for _, list := range []*[]float32{&m.mixes[i], &m.regrets[i], &m.current[i]} {
			*list = append((*list)[:0], make([]float32, n)...)
		}
		normalise(m.current[i])
	}
	for round := 1; round <= regretRounds; round++ {
		for i := range m.seats {
			var mean float32
			for option := range m.options[i] {
				gain := m.gain(i, option, m.current[1-i])
				mean += m.current[i][option] * gain
				m.regrets[i][option] += gain
			}
			for option, regret := range m.regrets[i] {
				m.regrets[i][option] = max(regret-mean, 0)
			}
			copy(m.current[i], m.regrets[i])
			normalise(m.current[i])
			for option, share := range m.current[i] {
				m.mixes[i][option] += float32(round) * share
			}
		}
	}
	normalise(m.mixes[0])
	normalise(m.mixes[1])
}

// gain is what one side's option is worth to it, against a mix of the other's.
func (m *matrixGame) gain(side, option int, against []float32) (gain float32) {
	at, step := option*len(against), 1
	if side == 1 {
		at, step = option, len(m.options[1])
	}
	for other, share := range against {
		gain += share * m.payoffs[at+other*step][m.seats[side]]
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
	m := &ev.matrix
	for own, p := range m.mixes[0] {
		for other, q := range m.mixes[1] {
			v.add(&m.payoffs[own*len(m.mixes[1])+other], p*q)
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
	m := &ev.matrix
	for i, plan := range m.options[0] {
		mix = append(mix, rating{plan: plan, value: m.gain(0, i, m.mixes[1]), weight: m.mixes[0][i]})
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
