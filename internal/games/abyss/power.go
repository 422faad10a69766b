package abyss

import "tablee/internal/game"

// power is what a card does at the moment that its timing names. A permanent
// power is looked up by the rule that it changes, and has a resolve only if it
// also acts on arrival (ABY-50).
type power struct {
	// resolve plays the power. Of its task, only the seat (the owner) and the card are set.
	resolve func(s *State, t task)
	// usable says whether a power of the timing "turn" can have its effect (ABY-51).
	usable func(s *State, t task) bool
}

// asks makes a power whose owner has a decision to make.
func asks(decision Step) func(*State, task) {
	return func(s *State, t task) { s.then(t.as(decision)) }
}

func gainsPearls(n int) func(*State, task) {
	return func(s *State, t task) { s.gain(t.seat, Pearls, n, by(t.card)) }
}

func (s *State) resolve(seat game.Seat, card Card) {
	if p := s.face(card).power; p != nil && p.resolve != nil {
		p.resolve(s, task{seat: seat, card: card})
	}
}

// powerMoves offers the powers of the timing "turn" that are fresh and would have an effect.
func (s *State) powerMoves(t task, buf []game.Move) []game.Move {
	for card := range s.seats[t.seat].active().without(s.thisTurn.used).all() {
		if face := s.face(card); face.timing == EachTurn && face.power.usable(s, task{seat: t.seat, card: card}) {
			buf = append(buf, moveOf(toUse, card))
		}
	}
	return buf
}

// usePower resolves a power, then returns to the decision that it interrupted.
func (s *State) usePower(t task, m move) {
	s.thisTurn.used.add(m.card())
	emit(s, PowerUsed{Seat: t.seat, Card: s.name(m.card())})
	s.resolve(t.seat, m.card())
	s.then(t)
}

// askEach puts a step to each of some opponents, clockwise from the task's seat (ABY-14).
func (s *State) askEach(opponents game.Seats, t task) {
	for owner, seat := t.seat, s.after(t.seat); seat != owner; seat = s.after(seat) {
		if t.seat = seat; opponents.Has(seat) {
			s.then(t)
		}
	}
}
