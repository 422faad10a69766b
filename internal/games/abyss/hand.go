package abyss

import "tablee/internal/game"

// Zone is a place from which an exploration card moves.
type Zone uint8

const (
	_ Zone = iota
	fromHand
	fromTrack
	fromLaid
	fromDiscard
	fromFederated
)

// receive adds to the hand a card that everyone has seen, now or on its way to the council.
func (p *player) receive(ally Ally) {
	p.hand.add(ally)
	p.known.add(ally)
}

// show takes cards from a hand, for all to see (ABY-6).
func (s *State) show(seat game.Seat, allies Allies) {
	p := &s.seats[seat]
	p.hand, p.known = p.hand.without(allies), p.known.without(allies)
	s.markRevealing()
}

func (s *State) takeAlly(seat game.Seat, ally Ally, from Zone) {
	s.seats[seat].receive(ally)
	emit(s, AllyTaken{Seat: seat, Ally: ally, From: from})
}

func (s *State) discardFromHand(seat game.Seat, allies Allies, why cause) {
	s.show(seat, allies)
	s.discardAllies(seat, allies, fromHand, why)
}

func (s *State) discardLaid(seat game.Seat) {
	s.discardAllies(seat, s.laid, fromLaid, cause{})
	s.laid = Allies{}
}

func (s *State) discardAllies(seat game.Seat, allies Allies, from Zone, why cause) {
	if !allies.empty() {
		s.discard.addAll(allies)
		emit(s, AlliesDiscarded{Seat: seat, Allies: allies, From: from, Reason: why.reason, Card: s.name(why.card)})
	}
}

func (s *State) federateFromHand(seat game.Seat, ally Ally) {
	s.show(seat, singleAlly(ally))
	s.federate(seat, ally, fromHand)
}

func (s *State) federate(seat game.Seat, ally Ally, from Zone) {
	s.seats[seat].federated.add(ally)
	emit(s, Federated{Seat: seat, Ally: ally, From: from})
}

// turnUp lays the top exploration card beside the track.
func (s *State) turnUp(seat game.Seat) Ally {
	ally := s.draw()
	s.laid.add(ally)
	emit(s, TurnedUp{Seat: seat, Ally: ally})
	return ally
}

func (s *State) keepLaid(seat game.Seat, ally Ally) {
	s.laid.remove(ally)
	s.takeAlly(seat, ally, fromLaid)
}

func (s *State) discardMoves(t task, buf []game.Move) []game.Move {
	return forAllies(buf, toDiscard, s.seats[t.seat].hand)
}

func (s *State) discardOne(t task, m move) {
	s.discardFromHand(t.seat, singleAlly(m.ally()), by(t.card))
}
