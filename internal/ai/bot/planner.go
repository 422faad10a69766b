package bot

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
)

const (
	// widening is how much wider each beam is than the last, up to widestBeam.
	widening, widestBeam = 3, 243
	// replyShare is the part of the budget that is kept for replies.
	replyShare = 0.5
	// trust is how much of what a reply changes in a line's value is believed.
	trust = 0.6
)

// planner plans the rest of a seat's turn with ever wider beams, then tries
// the next seat's reply to the best lines that it found. Its iteration is one state rated.
type planner struct {
	*judge
	oversight  float64
	own, reply beam
	within     *meter
	ratedUntil int // when the meter was last told
}

func (p *planner) rate(known game.State, seat game.Seat, options []game.Plan, within *meter) []rating {
	ratings := make([]rating, len(options))
	for i := range options {
		ratings[i].plan = options[i]
	}
	if known.Turn().Number == 0 {
		return p.rateAtAGlance(known, seat, ratings)
	}
	if !p.tactician.Opening(known) {
		p.plan(known, seat, ratings, within)
		return ratings
	}
	for i := range ratings {
		part := within.share(len(ratings) - i)
		p.plan(known, seat, ratings[i:i+1], part)
		within.iterations += part.iterations
	}
	return ratings
}

// rateAtAGlance serves for the set-up, where too little is known for a search to pay.
func (p *planner) rateAtAGlance(known game.State, seat game.Seat, ratings []rating) []rating {
	noise := 2.0 // points of appeal, so that no two set-ups are alike
	if p.steady {
		noise = 0
	}
	for i := range ratings {
		ratings[i].value = float32(known.Appeal(seat, ratings[i].plan.Moves()[0]) + noise*p.rng.Float64())
		ratings[i].support = 1
	}
	return ratings
}

// used tells the meter of the work done, and reads it.
func (p *planner) used() float64 {
	p.within.iterations += p.rated - p.ratedUntil
	p.ratedUntil = p.rated
	return p.within.used()
}

// plan rates each option by the best line that starts with it. The narrowest beam always ends.
func (p *planner) plan(known game.State, seat game.Seat, ratings []rating, within *meter) {
	p.within, p.ratedUntil = within, p.rated
	p.own.start(p, known, seat, ratings, p.oversight)
	last, before := 0.0, p.used()
	for width := 1; width <= widestBeam; width *= widening {
		// A beam costs up to three times the last, and the replies need their share.
		if width > 1 && before+widening*last > 1-replyShare {
			break
		}
		exhaustive := p.own.sweep(width)
		now := p.used()
		if last, before = now-before, now; exhaustive {
			break
		}
	}
	lines := p.own.best()
	if len(lines) == 0 { // the game ended in the middle of every plan
		p.rateAtAGlance(known, seat, ratings)
		return
	}
	for _, l := range lines {
		if r := &ratings[l.first]; r.support == 0 {
			r.value, r.support = l.value[seat], 1
		}
	}
	if p.oversight == 0 && !p.tactician.Opening(known) {
		p.tryReplies(seat, lines, ratings)
	}
}

// tryReplies revalues the best lines, in order, for as long as the budget lasts.
func (p *planner) tryReplies(seat game.Seat, lines []line, ratings []rating) {
	const mostReplies, trusted = 60, 10
	if !slices.ContainsFunc(lines, func(l line) bool { return l.first != lines[0].first }) {
		return
	}
	hopeless := lines[0].value[seat] - p.worthOf(p.lore.Spread/2)
	var tried []line
	var shift, shifted float32
	for i := 0; i < min(len(lines), mostReplies) && p.used() < 1 && lines[i].value[seat] > hopeless; i++ {
		l := lines[i]
		if after := p.own.replay(&l); l.handsOver && after.ToAct() != 0 {
			reply := p.answer(after)
			change := trust * (reply[seat] - l.value[seat])
			l.value[seat] += change
			shift, shifted = shift+change, shifted+1
		}
		tried = append(tried, l)
	}
	if shifted < 2 {
		return
	}
	for i := range tried {
		if l := &tried[i]; !l.handsOver { // it has the same replies to come
			l.value[seat] += shift / shifted
		}
	}
	slices.SortStableFunc(tried, func(a, b line) int { return cmp.Compare(b.value[seat], a.value[seat]) })
	for _, l := range tried {
		if r := &ratings[l.first]; r.support < trusted {
			r.value, r.support = l.value[seat], trusted
		}
	}
}

// answer plays the next seat's turn with the narrowest beam, and rates how it ends.
func (p *planner) answer(s game.State) values {
	rival := s.ToAct().First()
	if p.tactician.Opening(s) {
		plan := p.glance(s, rival)
		play(s, rival, &plan)
	}
	if s.ToAct() != game.Only(rival) {
		return p.settle(s)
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
