package twister

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
)

// heuristics implements [game.TurnHeuristics]. It caches the distances that it has worked out.
type heuristics struct {
	planBuilder
	distanceCache
	units   [maxPlayers][]unit
	runners []runner
}

// Heuristics implements [game.Searchable], with a [game.TurnHeuristics].
func (*State) Heuristics() game.Heuristics {
	return &heuristics{planBuilder: planBuilder{walks: botWalks}}
}

// EvalSpec implements [game.Heuristics].
func (*heuristics) EvalSpec() *game.EvalSpec { return evalSpec }

// botWalks appends a walk for each square and load. It leaves out most walks that change the load on the way.
func botWalks(opening game.Plan, ways []waypoint, buf []game.Plan) []game.Plan {
	for i := 1; i < len(ways); i++ {
		way := &ways[i]
		worthIt := way.penalty == 0 || way.penalty == 1 && (way.load != 0 || way.outcome != onward || way.steps <= 2)
		if way.ends && worthIt {
			buf = append(buf, planTo(opening, ways, i))
		}
	}
	return buf
}

// Candidates implements [game.Heuristics].
func (t *heuristics) Candidates(state game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	s := state.(*State)
	switch {
	case s.decision <= PlayCard:
		return buf
	case s.decision == Fight:
		return s.cardsWorthPlaying(seat, buf)
	case s.action.verb == Look: // no feature shows how a face-down room is turned
		t.moves = s.Moves(seat, t.moves[:0])
		best := slices.MaxFunc(t.moves, func(a, b game.Move) int { return cmp.Compare(s.Prior(seat, a), s.Prior(seat, b)) })
		return append(buf, game.Plan{}.Then(best))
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
			for range min(s.actionsLeft(move(moves[0]).token()), 3) - 1 {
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
			steps := s.at(move(moves[0]).token()).stepsTo(slot.square(cellsInRoom / 2))
			if !s.tiles[slot].seenBy.Has(s.active) && (!found || steps < nearest) {
				best, found, nearest = plan, true, steps
			}
		}
	}
	return best, found
}

// actionsLeft is how many actions a character could take in a row.
func (s *State) actionsLeft(c Token) AP {
	if c.owner() == s.active {
		return s.ap + s.character(c).ap
	}
	return s.character(c).ap
}

// IsQuiet implements [game.Heuristics].
func (*heuristics) IsQuiet(state game.State) bool {
	d := state.(*State).decision
	return d <= Act || d == Over
}

// OpensTurn implements [game.TurnHeuristics].
func (*heuristics) OpensTurn(state game.State) bool { return state.(*State).decision == PlayCard }

// Independent implements [game.TurnHeuristics]: two characters walk.
func (*heuristics) Independent(first, second game.Move) bool {
	return move(first).verb() == Walk && move(second).verb() == Walk && first != second
}

// GoalReachedBy implements [game.TurnHeuristics].
func (*heuristics) GoalReachedBy(state game.State) game.Seat {
	s := state.(*State)
	var leaders game.Seats
	for seat := game.Seat(0); s.lastTurn && seat < s.players; seat++ {
		if s.Score(seat) == s.topScore() {
			leaders |= game.Only(seat)
		}
	}
	if leaders.Len() > 1 {
		return game.Spectator
	}
	return leaders.First()
}

// ReopenSimultaneous implements [game.TurnHeuristics]. Combat cards are chosen at once, unless one is already shown, is
// drawn at random, or is seen first by a Weapon Master.
func (*heuristics) ReopenSimultaneous(state game.State, seat game.Seat) (game.Seat, bool) {
	s := state.(*State)
	if s.decision != Fight {
		return game.Spectator, false
	}
	i := s.sideOf(seat)
	other := &s.combat.sides[1-i]
	if other.shown || other.confused || !s.playsCard(other) || s.readsFirst(i) || s.readsFirst(1-i) {
		return game.Spectator, false
	}
	other.card, other.chosen = 0, false
	return other.seat, true
}

// cardsWorthPlaying leaves out each Combat card that does no more than a lower one.
func (s *State) cardsWorthPlaying(seat game.Seat, buf []game.Plan) []game.Plan {
	i, before := s.sideOf(seat), math.MinInt
	for card, copies := range s.seats[seat].combatCards {
		if outcome, _ := s.outcomes(i, Strength(card)); copies > 0 && outcome > before {
			buf, before = append(buf, game.Plan{}.Then(moveOf(fight, Strength(card)))), outcome
		}
	}
	return buf
}
