package twister

import "tablee/internal/game"

// healChoices lists the wounded on adjacent squares where nobody stands (TWI-103).
func (s *State) healChoices(a action, buf []game.Move) []game.Move {
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		for c := range s.targetsIn(s.pileAt(q.next(d))).all() {
			if s.isWounded(c) {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) mayRegenerate(a action) bool { return !s.character(a.actor).hurt } // TWI-123

// mayDrink looks for an adjacent fountain where magic works (TWI-71, TWI-157).
func (s *State) mayDrink(a action) bool {
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		if s.terrainAt(q.next(d)) == Fountain && !s.isMagicless(q) && !s.isMagicless(q.next(d)) {
			return true
		}
	}
	return false
}

// standUp heals the target, or else the actor. Only a fountain leaves it fit to act (TWI-7).
func (s *State) standUp(a action, m move, log *game.Log) game.Finality {
	c := a.actor
	if a.verb == Heal {
		c = m.token()
	}
	p := s.character(c)
	p.fate, p.spent = Upright, a.verb != Drink
	game.Emit(log, StoodUp{Token: c, Verb: a.verb, Actor: a.actor})
	return game.Free
}
