package abyss

import "tablee/internal/game"

const (
	keysNeeded = 3 // ABY-71
	mostDrawn  = 4
)

func init() {
	steps[ControlLocation] = step{rule: "ABY-71", moves: (*State).locationMoves, answer: (*State).chooseLocation}
	steps[KeepLocation] = step{rule: "ABY-71", moves: (*State).drawnMoves, answer: (*State).keepLocation, ask: ifSeveral}
	steps[SpendKeys] = step{rule: "ABY-72", moves: (*State).keyMoves, answer: (*State).spendKey, ask: ifSeveral}
}

// locationsOpenTo gives the available tiles that a seat may take.
func (s *State) locationsOpenTo(seat game.Seat) Locations {
	return s.available &^ Location(s.sentinels.barred(seat, InLocations)).bit()
}

// locationMoves is step 4, which has no move if no tile can be had (ABY-71, ABY-73).
func (s *State) locationMoves(t task, buf []game.Move) []game.Move {
	open := s.locationsOpenTo(t.seat)
	if s.seats[t.seat].keys() < keysNeeded || open == 0 && s.locationDeck.Len() == 0 {
		return buf
	}
	return s.powerMoves(t, forNumbers(forEach(buf, toControl, open), toDraw, 1, min(mostDrawn, s.locationDeck.Len())))
}

func (s *State) chooseLocation(t task, m move) {
	switch m.verb() {
	case toUse:
		s.usePower(t, m)
		return
	case toDraw:
		s.drawLocations(task{seat: t.seat}, m.number())
	default:
		s.control(t.seat, m.location())
		s.payKeysFor(t.seat, m.location())
	}
	s.then(t)
}

// drawLocations turns up tiles to keep one of: for keys, or for the task's ambassador.
func (s *State) drawLocations(t task, n int) {
	if s.locationDeck.Len() == 0 {
		return
	}
	for range min(n, s.locationDeck.Len()) {
		s.drawn |= s.locationDeck.Pop().bit()
	}
	s.markRevealing()
	emit(s, LocationsDrawn{Seat: t.seat, Locations: s.drawn})
	s.then(t.as(KeepLocation))
}

func (s *State) drawnMoves(_ task, buf []game.Move) []game.Move {
	return forEach(buf, toControl, s.drawn)
}

func (s *State) keepLocation(t task, m move) {
	s.available, s.drawn = s.available|s.drawn, 0
	s.control(t.seat, m.location())
	if s.seats[t.seat].active().has(t.card) { // ABY-60
		s.slideUnder(t.seat, t.card, m.location())
		s.takeEffect(t.seat, m.location())
	} else {
		s.payKeysFor(t.seat, m.location())
	}
}

// payKeysFor has the keys spent on a tile, whose effect then follows.
func (s *State) payKeysFor(seat game.Seat, location Location) {
	s.then(task{step: SpendKeys, seat: seat, place: location, n: keysNeeded})
	s.takeEffect(seat, location)
}

// keyMoves offers the keys one at a time. Where all must go, their order is no choice (ABY-72).
func (s *State) keyMoves(t task, buf []game.Move) []game.Move {
	p, before := &s.seats[t.seat], len(buf)
	if buf = forCards(buf, toTuck, p.active().withKey()); p.goods[Keys] > 0 {
		buf = append(buf, toSpendKey.asMove())
	}
	if p.keys() <= int(t.n) {
		return buf[:min(len(buf), before+1)]
	}
	return buf
}

func (s *State) spendKey(t task, m move) {
	spent := 1
	if m.verb() == toTuck {
		s.slideUnder(t.seat, m.card(), t.place)
	} else {
		if s.seats[t.seat].active().withKey().len() == 0 {
			spent = max(int(t.n), 1)
		}
		s.lose(t.seat, Keys, spent, because(forLocation))
	}
	s.thenTimes(t, int(t.n)-spent)
}
