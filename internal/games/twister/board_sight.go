package twister

import "tablee/internal/game"

// sight gives the farthest square that a character sees in a direction, or its
// own if it sees none (TWI-55). Magic sees nothing from a dead square on (TWI-71).
func (s *State) sight(viewer Token, d Direction, magic bool) Square {
	q, stairs := s.at(viewer), 0
	for s.grid[q].exits.has(d) {
		terrain := s.terrainFor(viewer, q.next(d))
		if terrain == Stairs {
			stairs++
		}
		if terrain == Mist || stairs > 1 || magic && s.isMagicless(q.next(d)) {
			break
		}
		if q = q.next(d); terrainFaces[terrain].blocksSight || s.pileAt(q).characters() != 0 {
			break
		}
	}
	return q
}

// squaresSeen lists the squares in sight of a magic user that are wanted.
func (s *State) squaresSeen(viewer Token, wanted func(*State, Square) bool, buf []game.Move) []game.Move {
	for d := range allSides.all() {
		for q, last := s.at(viewer), s.sight(viewer, d, true); q != last; {
			if q = q.next(d); wanted(s, q) {
				buf = append(buf, moveTo(toSquare, q))
			}
		}
	}
	return buf
}

// fireChoices lists the first character in each direction, unless it is protected (TWI-56).
func (s *State) fireChoices(a action, buf []game.Move) []game.Move {
	for d := range allSides.all() {
		q := s.sight(a.actor, d, a.verb == Fireball)
		for c := range s.targetsIn(s.pileAt(q)).all() {
			if c != a.actor && !s.isFireproof(c) {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) isFireproof(c Token) bool {
	q := s.at(c)
	return c.is(fireproof) || c.is(noncombatant) && s.isStanding(c) || s.held(c).objects().find(fireproof) != noToken ||
		s.terrainAt(q) == Water && (!s.pileAt(q).hasRope() || c.is(intangible))
}

func (s *State) fire(a action, m move, log *game.Log) game.Finality {
	if a.verb == Fireball {
		s.useUp(a, log)
	}
	game.Emit(log, Fired{Actor: a.actor, Verb: a.verb, Target: m.token(), From: s.at(a.actor), Square: s.at(m.token())})
	s.strike(m.token(), true, log)
	return game.Free
}
