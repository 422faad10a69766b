package bot

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
)

const (
	// widening is the most that a beam is wider than the last, up to widestBeam.
	widening, widestBeam = 8, 243
	// costOfWidth is what a wider beam costs for each line, beside a narrow one. It is less, since more of its lines end early.
	costOfWidth = 0.625
	// replyShare is the part of the budget that is kept for replies. They also get whatever the widest beam leaves.
	replyShare = 0.15
	// replyWeight is how much of the change that a reply makes to a line's value is kept.
	replyWeight = 0.6
	// setUpPriorWorth is the points that a unit of prior adds to a choice of the set-up. The network alone sees no hurry in taking
	// a place that the rival wants too, since in its games the place is nearly always taken in time.
	setUpPriorWorth = 0.15
)

// planner plans the rest of a seat's turn with ever wider beams, then tries
// the next seat's reply to the best lines that it found. It counts each state that it evaluates as an iteration.
type planner struct {
	*evaluator
	level
	own, reply beam
	budget     *budgetTracker
	counted    int // the evaluations already charged to the budget
}

func (p *planner) rate(known game.State, seat game.Seat, candidates []game.Plan, budget *budgetTracker) []rating {
	ratings := make([]rating, len(candidates))
	for i := range candidates {
		ratings[i].plan = candidates[i]
	}
	if known.Turn().Number == 0 {
		return p.rateSetUp(known, seat, ratings)
	}
	if !p.turnHeuristics.OpensTurn(known) {
		p.plan(known, seat, ratings, budget)
		return ratings
	}
	for i := range ratings {
		part := budget.split(len(ratings) - i)
		p.plan(known, seat, ratings[i:i+1], part)
		budget.iterations += part.iterations
	}
	return ratings
}

// rateSetUp asks the network what each choice leads to.
func (p *planner) rateSetUp(known game.State, seat game.Seat, ratings []rating) []rating {
	s := known.Clone()
	for i := range ratings {
		s.CopyFrom(known)
		play(s, seat, &ratings[i].plan)
		f := p.forecast(s)
		points := float64(f.Lead(int(seat))) + setUpPriorWorth*known.Prior(seat, ratings[i].plan.Moves()[0])
		ratings[i].value, ratings[i].weight = p.valueOfPoints(points), 1
	}
	if !p.noiseless {
		keepBest(ratings, cmp.Or(p.setUpShortlist, len(ratings)))
		p.addSetUpNoise(ratings)
	}
	return ratings
}

// addSetUpNoise adds Gumbel noise, which makes the pick a draw from the softmax of the values. A rival can then neither count on
// a set-up nor read it from the order of the choices.
func (p *planner) addSetUpNoise(ratings []rating) {
	for i := range ratings {
		ratings[i].value -= p.valueOfPoints(p.setUpTemperature * p.spec.TypicalMargin * math.Log(-math.Log(p.rng.Float64())))
	}
}

// used charges the latest evaluations to the budget, and returns the share that is spent.
func (p *planner) used() float64 {
	p.budget.iterations += p.evaluations - p.counted
	p.counted = p.evaluations
	return p.budget.used()
}

// plan rates each candidate by the best line that starts with it. The beam of width 1 runs to its end, whatever the
// budget.
func (p *planner) plan(known game.State, seat game.Seat, ratings []rating, budget *budgetTracker) {
	p.budget, p.counted = budget, p.evaluations
	p.own.start(p, known, seat, ratings, p.skipRate)
	p.widen()
	lines := p.own.best()
	if len(lines) == 0 { // the game ended in the middle of every plan
		for i := range ratings {
			ratings[i].weight = 1
		}
		return
	}
	for _, l := range lines {
		if r := &ratings[l.first]; r.weight == 0 {
			r.value, r.weight = l.value[seat], 1
		}
	}
	if p.skipRate == 0 && !p.turnHeuristics.OpensTurn(known) {
		p.tryReplies(seat, lines, ratings)
	}
}

// widen sweeps with ever wider beams, each as wide as the rest of the budget seems to allow.
func (p *planner) widen() {
	for width, before := 1, p.used(); ; {
		exhaustive := p.own.sweep(width)
		now := p.used()
		affordable := float64(width) * (1 - replyShare - now) / max(costOfWidth*(now-before), 1e-9)
		next := int(min(affordable, float64(widening*width), widestBeam))
		if exhaustive || next <= width {
			return
		}
		width, before = next, now
	}
}

// tryReplies revalues the best lines, in order, for as long as the budget lasts.
func (p *planner) tryReplies(seat game.Seat, lines []line, ratings []rating) {
	const maxReplies, repliedWeight = 60, 10
	if !slices.ContainsFunc(lines, func(l line) bool { return l.first != lines[0].first }) {
		return
	}
	hopeless := lines[0].value[seat] - p.valueOfPoints(p.spec.TypicalMargin/2)
	var tried []line
	var shift, shifted float32
	for i := 0; i < min(len(lines), maxReplies) && p.used() < 1 && lines[i].value[seat] > hopeless; i++ {
		l := lines[i]
		if after := p.own.replay(&l); l.endsTurn && after.ToAct() != 0 {
			reply := p.replyValue(after)
			change := replyWeight * (reply[seat] - l.value[seat])
			l.value[seat] += change
			shift, shifted = shift+change, shifted+1
		}
		tried = append(tried, l)
	}
	if shifted < 2 {
		return
	}
	for i := range tried {
		if l := &tried[i]; !l.endsTurn { // it has the same replies to come
			l.value[seat] += shift / shifted
		}
	}
	slices.SortStableFunc(tried, func(a, b line) int { return cmp.Compare(b.value[seat], a.value[seat]) })
	for _, l := range tried {
		if r := &ratings[l.first]; r.weight < repliedWeight {
			r.value, r.weight = l.value[seat], repliedWeight
		}
	}
}

// replyValue plays the next seat's turn with the narrowest beam, and rates how it ends.
func (p *planner) replyValue(s game.State) values {
	rival := s.ToAct().First()
	if p.turnHeuristics.OpensTurn(s) {
		plan := p.rolloutMove(s, rival)
		play(s, rival, &plan)
	}
	if s.ToAct() != game.Only(rival) {
		return p.rollout(s)
	}
	p.reply.start(p, s, rival, nil, 0)
	p.reply.sweep(1)
	best := values{}
	best[rival] = float32(math.Inf(-1))
	for _, l := range p.reply.finished {
		if l.value[rival] > best[rival] {
			best = l.value
		}
	}
	return best
}
