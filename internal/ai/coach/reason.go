package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// A few playouts of each move find what differs between them. Many more must then agree, so that even one card in a
	// whole deck is met.
	firstPlayouts, confirmPlayouts = 24, 500
	// maxPlayoutMoves is longer than any action. A playout that reaches it proves nothing.
	maxPlayoutMoves = 200
	// minDifference is how far a count must lie from the other move's mean.
	minDifference = 0.5
	// endWeight puts the end of the game before any other reason.
	endWeight = 1000
)

// Reason is a fact about the position at the end of a move's action, in which that move differs from another. It held in
// every playout: however the unseen cards lay, and however the rest of the action was played. Its JSON form is stored.
type Reason struct {
	game.FactorID
	Count  int  `json:"count" doc:"How many there are after the move; 1 or 0 for something that holds or does not."`
	Before int  `json:"before" doc:"How many there were before it."`
	Higher bool `json:"higher" doc:"The count is higher than after the other move."`
	Good   bool `json:"good" doc:"It speaks for the move, and not against it."`
}

// factorsOf adds the two factors that every game has to its own.
func factorsOf(g *game.Definition, s game.State, seat game.Seat) (f game.Factors) {
	if g.Factors != nil {
		f = g.Factors(s, seat)
	}
	if s.ToAct() == 0 {
		f.AddIf(s.Winners() == game.Only(seat), game.FactorID{Kind: "win"}, endWeight)
		f.AddIf(!s.Winners().Has(seat), game.FactorID{Kind: "loss"}, -endWeight)
	}
	return f
}

// playouts holds what one move leads to. Like a search, it sees only resampled states.
type playouts struct {
	game           *game.Definition
	seat           game.Seat
	plan           game.Plan
	known, scratch game.State
	heuristics     game.Heuristics
	rng            gamekit.Rand
	outcomes       []game.Factors
	// varies is set once a playout has met chance or a choice, and unfinished once one has been cut short.
	varies, unfinished bool
}

func playoutsOf(match game.Match, seat game.Seat, plan game.Plan) *playouts {
	p := &playouts{game: match.Game, seat: seat, plan: plan, known: match.State.Clone(), rng: gamekit.NewRand(game.Seed{})}
	p.known.Resample(seat, game.Seed{})
	p.scratch, p.heuristics = p.known.Clone(), p.known.Heuristics()
	for len(p.outcomes) == 0 || p.varies && len(p.outcomes) < firstPlayouts {
		p.outcomes = append(p.outcomes, p.playout())
	}
	return p
}

// playout deals the unseen cards anew, plays the move, and finishes its action at random.
func (p *playouts) playout() game.Factors {
	eventloop.Yield()
	s := p.scratch
	s.CopyFrom(p.known)
	s.Resample(p.seat, p.rng.Seed())
	apply := func(seat game.Seat, move game.Move) {
		p.varies = s.Apply(seat, move, nil) == game.Revealing || s.ToAct() == 0 || p.varies
	}
	for _, move := range p.plan.Moves() {
		if s.ToAct() != 0 {
			apply(p.seat, move)
		}
	}
	var moves []game.Move
	for n := 0; !p.heuristics.IsQuiet(s) && !p.unfinished; n++ {
		seat := s.ToAct().First()
		moves = s.Moves(seat, moves[:0])
		p.varies, p.unfinished = p.varies || len(moves) > 1 || seat != p.seat, n == maxPlayoutMoves
		apply(seat, gamekit.Pick(&p.rng, moves))
	}
	return factorsOf(p.game, s, p.seat)
}

func (p *playouts) mean(id game.FactorID) (mean float64) {
	for _, outcome := range p.outcomes {
		mean += float64(outcome.Count(id)) / float64(len(p.outcomes))
	}
	return mean
}

// candidate is a reason that may be given, with roughly the points that it accounts for.
type candidate struct {
	Reason
	points float64
}

// candidates lists what speaks for the move, or against it, beside another move: the weightiest first.
func (p *playouts) candidates(other *playouts, good bool) (found []candidate) {
	before, seen := factorsOf(p.game, p.known, p.seat), map[game.FactorID]bool{}
	for _, factor := range slices.Concat(p.outcomes[0], slices.Concat(other.outcomes...)) {
		id := factor.FactorID
		count, constant := p.count(id)
		if seen[id] || !constant {
			continue
		}
		seen[id] = true
		difference := float64(count) - other.mean(id)
		reason := Reason{FactorID: id, Count: count, Before: before.Count(id), Higher: difference > 0, Good: difference*factor.Weight > 0}
		differs := math.Abs(difference) >= minDifference && other.differsFrom(reason)
		spent := math.Abs(p.mean(factor.Buys)-other.mean(factor.Buys)) >= minDifference
		if reason.Good == good && differs && !spent && !p.isAmbiguous(reason) {
			found = append(found, candidate{reason, math.Abs(difference * factor.Weight)})
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.points, a.points) })
	return found
}

// count gives a factor's count in the first playout, and whether every other agrees.
func (p *playouts) count(id game.FactorID) (count int, constant bool) {
	count = p.outcomes[0].Count(id)
	return count, !slices.ContainsFunc(p.outcomes, func(outcome game.Factors) bool { return outcome.Count(id) != count })
}

// differsFrom reports whether this move's counts lie on the side where another move's reason puts them. Most of them must,
// or all if that reason is only that nothing changes. Otherwise the difference may come from how the playouts chose.
func (p *playouts) differsFrom(reason Reason) bool {
	differing := 0
	for _, outcome := range p.outcomes {
		count := outcome.Count(reason.FactorID)
		if reason.Higher && count < reason.Count || !reason.Higher && count > reason.Count {
			differing++
		}
	}
	if unchanged := reason.Count == reason.Before; unchanged {
		return differing == len(p.outcomes)
	}
	return 2*differing > len(p.outcomes)
}

// isAmbiguous reports whether a reason says that a component lacks a factor, when that may have another cause.
func (p *playouts) isAmbiguous(reason Reason) bool {
	switch {
	case reason.Count != 0 || reason.Subject == "":
		return false
	case !reason.Good: // one that lacks an advantage may have left the game
		return true
	}
	// One that is safe from a named rival may be dead, or within another's reach.
	harms := func(factor game.Factor) bool { return factor.Subject == reason.Subject && factor.Weight < 0 }
	return reason.Object != "" && slices.ContainsFunc(slices.Concat(p.outcomes...), harms)
}

// bestReason returns the weightiest candidate that no further playout contradicts. It is zero if there is none.
func (p *playouts) bestReason(ctx context.Context, other *playouts, good bool) candidate {
	left := p.candidates(other, good)
	for n := 0; p.varies && n < confirmPlayouts && len(left) > 0 && ctx.Err() == nil; n++ {
		outcome := p.playout()
		left = slices.DeleteFunc(left, func(c candidate) bool { return outcome.Count(c.FactorID) != c.Count })
	}
	if len(left) == 0 || p.unfinished || ctx.Err() != nil {
		return candidate{}
	}
	return left[0]
}

func (c candidate) reason() *Reason {
	if c.Kind == "" {
		return nil
	}
	return &c.Reason
}

// explainRanking gives each of some ranked plans a reason, or nil. The first has what it does better than the next. Each
// other has what it does worse than the first or, failing that, what it has in its favour.
func explainRanking(ctx context.Context, match game.Match, seat game.Seat, ranked []game.Plan) []*Reason {
	reasons := make([]*Reason, len(ranked))
	if len(ranked) < 2 {
		return reasons
	}
	best := playoutsOf(match, seat, ranked[0])
	for i := 1; i < len(ranked); i++ {
		other := playoutsOf(match, seat, ranked[i])
		if reasons[0] == nil {
			reasons[0] = best.bestReason(ctx, other, true).reason()
		}
		if reasons[i] = other.bestReason(ctx, best, false).reason(); reasons[i] == nil {
			reasons[i] = other.bestReason(ctx, best, true).reason()
		}
	}
	return reasons
}

// explainMistake gives what speaks for the better move or against the one played, whichever weighs more; or nil.
func explainMistake(ctx context.Context, match game.Match, seat game.Seat, better, played game.Plan) *Reason {
	good, bad := playoutsOf(match, seat, better), playoutsOf(match, seat, played)
	pro, con := good.bestReason(ctx, bad, true), bad.bestReason(ctx, good, false)
	if con.points > pro.points {
		return con.reason()
	}
	return pro.reason()
}
