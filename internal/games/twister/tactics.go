package twister

import "tablee/internal/game"

// tactics is the bots' view of a turn, with the distances that it has worked out.
type tactics struct {
	planner
	atlas
}

// Tactics implements [game.Tactician].
func (*State) Tactics() game.Tactics { return &tactics{planner: planner{walks: purposefulWalks}} }

// purposefulWalks appends a walk for each square and load, unless it shuffles too much about.
func purposefulWalks(opening game.Plan, ways []waypoint, buf []game.Plan) []game.Plan {
	for i := 1; i < len(ways); i++ {
		if way := &ways[i]; way.ends && (way.fuss == 0 || way.fuss == 1 && (way.load != 0 || way.outcome != onward || way.steps <= 2)) {
			buf = append(buf, planTo(opening, ways, i))
		}
	}
	return buf
}

// Options implements [game.Tactics].
func (t *tactics) Options(state game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	s := state.(*State)
	if s.decision <= PlayCard || s.action.verb == Look {
		return buf
	}
	first := len(buf)
	buf = t.wholeActions(s, seat, buf)
	if look, ok := s.bestLook(buf[first:]); ok {
		return append(buf[:first], look)
	}
	// A room that is turned only part of the way seldom looks better, so offer each turn whole.
	for i, end := first, len(buf); i < end && s.decision == Act; i++ {
		plan := buf[i]
		if moves := plan.Moves(); move(moves[0]).verb() == Rotate {
			for range min(s.budget(move(moves[0]).token()), 3) - 1 {
				plan = plan.Then(moves[0]).Then(moves[1])
				buf = append(buf, plan)
			}
		}
	}
	return buf
}

// bestLook finds the look at the nearest room not yet seen. It is free, so it comes before anything else.
func (s *State) bestLook(among []game.Plan) (best game.Plan, found bool) {
	nearest := 0
	for _, plan := range among {
		if moves := plan.Moves(); move(moves[0]).verb() == Look {
			slot := move(moves[1]).slot()
			if steps := s.at(move(moves[0]).token()).stepsTo(slot.square(cellsInRoom / 2)); !s.tiles[slot].seenBy.Has(s.active) && (!found || steps < nearest) {
				best, found, nearest = plan, true, steps
			}
		}
	}
	return best, found
}

// budget is how many actions a character could take in a row.
func (s *State) budget(c Token) AP {
	if c.owner() == s.active {
		return s.ap + s.person(c).ap
	}
	return s.person(c).ap
}

// AtRest implements [game.Tactics].
func (*tactics) AtRest(state game.State) bool {
	d := state.(*State).decision
	return d <= Act || d == Over
}

// Outlook implements [game.Tactics].
func (t *tactics) Outlook(state game.State, seat game.Seat) float64 {
	s := state.(*State)
	t.open(s)
	return s.outlook(seat, &t.atlas)
}
