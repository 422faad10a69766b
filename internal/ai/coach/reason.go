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
	surveyPlayouts, confirmPlayouts = 24, 500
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

// survey is what one move leads to. Like a search, it sees only resampled states.
type survey struct {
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

func surveyOf(match game.Match, seat game.Seat, plan game.Plan) *survey {
	v := &survey{game: match.Game, seat: seat, plan: plan, known: match.State.Clone(), rng: gamekit.NewRand(game.Seed{})}
	v.known.Resample(seat, game.Seed{})
	v.scratch, v.heuristics = v.known.Clone(), v.known.Heuristics()
	for len(v.outcomes) == 0 || v.varies && len(v.outcomes) < surveyPlayouts {
		v.outcomes = append(v.outcomes, v.playout())
	}
	return v
}

// playout deals the unseen cards anew, plays the move, and finishes its action at random.
func (v *survey) playout() game.Factors {
	eventloop.Yield()
	s := v.scratch
	s.CopyFrom(v.known)
	s.Resample(v.seat, v.rng.Seed())
	apply := func(seat game.Seat, move game.Move) {
		v.varies = s.Apply(seat, move, nil) == game.Revealing || s.ToAct() == 0 || v.varies
	}
	for _, move := range v.plan.Moves() {
		if s.ToAct() != 0 {
			apply(v.seat, move)
		}
	}
	var moves []game.Move
	for n := 0; !v.heuristics.IsQuiet(s) && !v.unfinished; n++ {
		seat := s.ToAct().First()
		moves = s.Moves(seat, moves[:0])
		v.varies, v.unfinished = v.varies || len(moves) > 1 || seat != v.seat, n == maxPlayoutMoves
		apply(seat, gamekit.Pick(&v.rng, moves))
	}
	return factorsOf(v.game, s, v.seat)
}

func (v *survey) mean(id game.FactorID) (mean float64) {
	for _, outcome := range v.outcomes {
		mean += float64(outcome.Count(id)) / float64(len(v.outcomes))
	}
	return mean
}

// claim is a reason that may be given, with roughly the points that it accounts for.
type claim struct {
	Reason
	points float64
}

// claims lists what speaks for the move, or against it, beside another move: the weightiest first.
func (v *survey) claims(other *survey, good bool) (claims []claim) {
	before, seen := factorsOf(v.game, v.known, v.seat), map[game.FactorID]bool{}
	for _, factor := range slices.Concat(v.outcomes[0], slices.Concat(other.outcomes...)) {
		id := factor.FactorID
		count := v.outcomes[0].Count(id)
		if seen[id] || slices.ContainsFunc(v.outcomes, func(outcome game.Factors) bool { return outcome.Count(id) != count }) {
			continue
		}
		seen[id] = true
		difference := float64(count) - other.mean(id)
		reason := Reason{FactorID: id, Count: count, Before: before.Count(id), Higher: difference > 0, Good: difference*factor.Weight > 0}
		spent := math.Abs(v.mean(factor.Buys)-other.mean(factor.Buys)) >= minDifference
		if math.Abs(difference) >= minDifference && reason.Good == good && !spent && other.contrasts(reason) && !v.misleads(reason) {
			claims = append(claims, claim{reason, math.Abs(difference * factor.Weight)})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.points, a.points) })
	return claims
}

// contrasts reports whether this move's counts lie to one side of another's reason: most of them, or all if that reason is only
// that nothing changes. Otherwise the difference may come from how the playouts chose, and not from the moves.
func (v *survey) contrasts(reason Reason) bool {
	differing := 0
	for _, outcome := range v.outcomes {
		if count := outcome.Count(reason.FactorID); count != reason.Count && count < reason.Count == reason.Higher {
			differing++
		}
	}
	return differing == len(v.outcomes) || reason.Count != reason.Before && 2*differing > len(v.outcomes)
}

// misleads reports whether it would be wrong to stress that a component lacks a factor. One that lacks an advantage may have
// left the game. One that is safe from a rival may be dead, or at the mercy of another.
func (v *survey) misleads(reason Reason) bool {
	if reason.Count != 0 || reason.Subject == "" {
		return false
	}
	harms := func(factor game.Factor) bool { return factor.Subject == reason.Subject && factor.Weight < 0 }
	return !reason.Good || reason.Object != "" && slices.ContainsFunc(slices.Concat(v.outcomes...), harms)
}

// confirm returns the weightiest claim that no further playout contradicts. It is zero if there is none.
func (v *survey) confirm(ctx context.Context, claims []claim) claim {
	for n := 0; v.varies && n < confirmPlayouts && len(claims) > 0 && ctx.Err() == nil; n++ {
		outcome := v.playout()
		claims = slices.DeleteFunc(claims, func(c claim) bool { return outcome.Count(c.FactorID) != c.Count })
	}
	if len(claims) == 0 || v.unfinished || ctx.Err() != nil {
		return claim{}
	}
	return claims[0]
}

func (v *survey) argue(ctx context.Context, other *survey, good bool) claim {
	return v.confirm(ctx, v.claims(other, good))
}

func (c claim) reason() *Reason {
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
	best := surveyOf(match, seat, ranked[0])
	for i := 1; i < len(ranked); i++ {
		other := surveyOf(match, seat, ranked[i])
		if reasons[0] == nil {
			reasons[0] = best.argue(ctx, other, true).reason()
		}
		if reasons[i] = other.argue(ctx, best, false).reason(); reasons[i] == nil {
			reasons[i] = other.argue(ctx, best, true).reason()
		}
	}
	return reasons
}

// explainMistake gives what speaks for the better move or against the one played, whichever weighs more; or nil.
func explainMistake(ctx context.Context, match game.Match, seat game.Seat, better, played game.Plan) *Reason {
	good, bad := surveyOf(match, seat, better), surveyOf(match, seat, played)
	pro, con := good.argue(ctx, bad, true), bad.argue(ctx, good, false)
	if con.points > pro.points {
		return con.reason()
	}
	return pro.reason()
}
