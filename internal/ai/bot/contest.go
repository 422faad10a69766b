package bot

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// contestRounds is how long each side learns against the other.
const contestRounds = 100

// contest is a choice that two seats make at once and in secret. Any one best
// move could be guessed and beaten, so each plays a mixed strategy.
type contest struct {
	seats   [2]game.Seat
	options [2][]game.Plan
	// payoffs holds, row by row, the outcome of each option of the first seat against each of the second.
	payoffs []values
	// mixes is how often each seat plays each option.
	mixes, regrets, present [2][]float32
	open, trial             game.State
	busy                    bool
}

// solveContest reports false if the seat is in no contest.
func (j *judge) solveContest(s game.State, seat game.Seat) bool {
	c := &j.contest
	if j.tactician == nil || c.busy || j.tactician.AtRest(s) {
		return false
	}
	if c.open == nil {
		c.open, c.trial = s.Clone(), s.Clone()
	}
	c.open.CopyFrom(s)
	rival, found := j.tactician.Reopen(c.open, seat)
	if !found {
		return false
	}
	c.seats, c.payoffs = [2]game.Seat{seat, rival}, c.payoffs[:0]
	for i, chooser := range c.seats {
		c.options[i] = j.options(c.open, chooser, c.options[i])
	}
	for own := range c.options[0] {
		for other := range c.options[1] {
			c.payoffs = append(c.payoffs, j.payoff(&c.options[0][own], &c.options[1][other]))
		}
	}
	c.balance()
	return true
}

func (j *judge) payoff(own, other *game.Plan) values {
	c := &j.contest
	c.trial.CopyFrom(c.open)
	play(c.trial, c.seats[0], own)
	play(c.trial, c.seats[1], other)
	c.busy = true
	defer func() { c.busy = false }()
	return j.settle(c.trial)
}

// balance finds mixes that neither side can exploit, by regret matching: each in
// turn plays more of what it wishes that it had played, and later rounds count more.
func (c *contest) balance() {
	for i := range c.seats {
		n := len(c.options[i])
		for _, list := range []*[]float32{&c.mixes[i], &c.regrets[i], &c.present[i]} {
			*list = append((*list)[:0], make([]float32, n)...)
		}
		normalise(c.present[i])
	}
	for round := 1; round <= contestRounds; round++ {
		for i := range c.seats {
			var mean float32
			for option := range c.options[i] {
				gain := c.gain(i, option, c.present[1-i])
				mean += c.present[i][option] * gain
				c.regrets[i][option] += gain
			}
			for option, regret := range c.regrets[i] {
				c.regrets[i][option] = max(regret-mean, 0)
			}
			copy(c.present[i], c.regrets[i])
			normalise(c.present[i])
			for option, share := range c.present[i] {
				c.mixes[i][option] += float32(round) * share
			}
		}
	}
	normalise(c.mixes[0])
	normalise(c.mixes[1])
}

// gain is what one side's option is worth to it, against a mix of the other's.
func (c *contest) gain(side, option int, against []float32) (gain float32) {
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

// expectContest rates a contest by how it goes when both sides play well.
func (j *judge) expectContest(s game.State, seat game.Seat) (v values, found bool) {
	if !j.solveContest(s, seat) {
		return v, false
	}
	c := &j.contest
	for own, p := range c.mixes[0] {
		for other, q := range c.mixes[1] {
			v.add(&c.payoffs[own*len(c.mixes[1])+other], p*q)
		}
	}
	return v, true
}

// mixedStrategy rates each option of a contest against the rival's best mix. Its
// support is how often to play it. The result is nil if the seat is in no contest.
func (j *judge) mixedStrategy(s game.State, seat game.Seat) (mix []rating) {
	if !j.solveContest(s, seat) {
		return nil
	}
	c := &j.contest
	for i, plan := range c.options[0] {
		mix = append(mix, rating{plan: plan, value: c.gain(0, i, c.mixes[1]), support: c.mixes[0][i]})
	}
	return mix
}

// weighInContest rates any choice, advised or not, against the rival's best mix.
func (j *judge) weighInContest(s game.State, seat game.Seat, plan game.Plan) (value float32, found bool) {
	if !j.solveContest(s, seat) {
		return 0, false
	}
	for other, share := range j.contest.mixes[1] {
		value += share * j.payoff(&plan, &j.contest.options[1][other])[seat]
	}
	return value, true
}

// draw picks each option as often as its support says.
func draw(mix []rating, rng *gamekit.Rand) game.Plan {
	left := float32(rng.Float64())
	for _, r := range mix {
		if left -= r.support; left < 0 {
			return r.plan
		}
	}
	return rank(mix)[0].plan // rounding left a little over
}
