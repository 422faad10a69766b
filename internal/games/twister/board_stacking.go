package twister

// put adds tokens to a square, and remove takes them off it.
func (s *State) put(q Square, p pile) {
	s.setPile(q, s.pileAt(q).plus(p))
	s.locate(p, q)
}

func (s *State) remove(q Square, p pile) { s.setPile(q, s.pileAt(q).minus(p)) }

func (s *State) locate(p pile, q Square) {
	for t := range p.all() {
		if t.isCharacter() {
			s.character(t).at = q
		}
	}
}

// enterPlay puts a token that was not yet in play on the board. A character arrives standing.
func (s *State) enterPlay(t Token, q Square) {
	if t.isCharacter() {
		s.character(t).fate = Upright
		s.seats[t.owner()].onBoard |= t.kind().bit()
	}
	s.put(q, t.asPile())
}

// standingIn returns the standing character of a pile, or none.
func (s *State) standingIn(p pile) Token {
	for t := range p.all() {
		if s.isStanding(t) {
			return t
		}
	}
	return noToken
}

// targetsIn returns the standing character of a pile or else its wounded ones:
// those that an attack, a shot or a push may choose from.
func (s *State) targetsIn(p pile) pile {
	if standing := s.standingIn(p); standing != noToken {
		return standing.asPile()
	}
	return p.characters()
}

// held is what a character holds and carries (TWI-8).
func (s *State) held(c Token) pile {
	rest := s.pileAt(s.at(c)).without(c)
	switch {
	case rest == 0 || c.is(intangible):
		return 0
	case s.isStanding(c):
		return rest
	}
	if over := s.standingIn(rest); over != noToken && !over.is(intangible) {
		return 0 // it is being carried
	}
	return rest.objects()
}

func (s *State) hasSpareCapacity(c Token) bool { return s.held(c).len() < c.face().capacity }

// stacks reports whether tokens may share a square when an action ends (TWI-9).
func (s *State) stacks(p pile) bool {
	if p>>8 == 0 {
		return true
	}
	standing := s.standingIn(p)
	if standing == noToken {
		return p.len() == 2 && p.objects().len() == 1
	}
	rest := p.without(standing)
	for t := range rest.all() {
		if t.isEnemyOf(standing) || s.isStanding(t) {
			return false
		}
	}
	return rest.len() <= max(1, standing.face().capacity)
}
