package twister

var magicCancellers = charactersWith(cancelsMagic)

// inMagophageZone reports whether a square is a standing Magophage's, or adjacent to it (TWI-71).
func (s *State) inMagophageZone(q Square) bool {
	for seat := range s.players {
		for c := range (s.seats[seat].onBoard & magicCancellers).of(seat) {
			if p := s.character(c); p.fate == Upright && (p.at == q || s.adjacent(p.at, q)) {
				return true
			}
		}
	}
	return false
}

func (s *State) isAntiMagic(slot Slot) bool { return s.faceUp.has(slot) && s.roomIn(slot).antiMagic } // TWI-163

// isMagicless reports whether magic fails on a square (TWI-71).
func (s *State) isMagicless(q Square) bool { return s.isAntiMagic(q.slot()) || s.inMagophageZone(q) }
