package twister

import (
	"slices"

	"tablee/internal/game"
)

// Plans implements [game.Rules]. It offers every action whole, with one walk to
// each square that a character can reach; other walks are made step by step.
func (s *State) Plans(seat game.Seat, buf []game.Plan) []game.Plan {
	p := planBuilder{walks: playerWalks}
	first := len(buf)
	buf = p.wholeActions(s, seat, buf)
	return buf[:first+len(slices.DeleteFunc(buf[first:], func(plan game.Plan) bool { return len(plan.Moves()) < 2 }))]
}

// planBuilder strings decisions together, and keeps its scratch space from one call to the next.
type planBuilder struct {
	// walks picks among the ways that a Move may go.
	walks func(opening game.Plan, ways []waypoint, buf []game.Plan) []game.Plan
	moves []game.Move
	ways  []waypoint
}

// wholeActions appends each way to reach the end of an action or something
// final, which is one move for any other decision.
func (p *planBuilder) wholeActions(s *State, seat game.Seat, buf []game.Plan) []game.Plan {
	p.moves = s.Moves(seat, p.moves[:0])
	switch {
	case len(p.moves) == 0:
		return buf
	case s.decision == Aim:
		return p.completions(s, s.action, game.Plan{}, buf)
	case s.decision == Step:
		w := s.walkerOf(s.action)
		if p.ways = w.explore(s.moverPosition(), p.ways); p.ways[0].ends {
			buf = append(buf, game.Plan{}.Then(stop.asMove()))
		}
		return p.walks(game.Plan{}, p.ways, buf)
	}
	for i := range len(p.moves) {
		m := move(p.moves[i])
		opening, a := game.Plan{}.Then(game.Move(m)), action{verb: m.verb(), actor: m.token()}
		switch {
		case a.verb == Walk || a.verb == Stride:
			w := s.walkerOf(a)
			p.ways = w.explore(w.start(), p.ways)
			buf = p.walks(opening, p.ways, buf)
		case a.verb.isAction() && actionRules[a.verb].choices != nil:
			buf = p.completions(s, a, opening, buf)
		default:
			buf = append(buf, opening)
		}
	}
	return buf
}

func (p *planBuilder) completions(s *State, a action, opening game.Plan, buf []game.Plan) []game.Plan {
	r, first := &actionRules[a.verb], len(p.moves)
	p.moves = r.choices(s, a, p.moves)
	for i, end := first, len(p.moves); i < end; i++ {
		if next := a; r.twoParameters && a.chosen == 0 && r.afterFirst == nil {
			next.chosen = move(p.moves[i])
			buf = p.completions(s, next, opening.Then(p.moves[i]), buf)
		} else {
			buf = append(buf, opening.Then(p.moves[i]))
		}
	}
	p.moves = p.moves[:first]
	return buf
}
