package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// paidFor marks, in a task of Arrive, a card that was recruited and not merely brought (KRA-22).
const paidFor = 1

func init() {
	steps[Pay] = step{rule: "ABY-49", moves: (*State).payMoves, answer: (*State).pay, ask: always}
	steps[Federate] = step{rule: "ABY-44", moves: (*State).federateMoves, answer: (*State).federatePaid, ask: ifSeveral}
	steps[DiscardPayment] = step{run: (*State).discardPayment}
	steps[Arrive] = step{run: (*State).arrive}
}

// recruitable gives the cards that a seat may name, whatever their cost.
func (s *State) recruitable(seat game.Seat) Cards { return s.courtOpenTo(seat).union(s.peekedBy(seat)) }

func (s *State) recruitMoves(seat game.Seat, buf []game.Move) []game.Move {
	funds := resourcesOf(&s.seats[seat].hand, s.purse(seat))
	for card := range s.recruitable(seat).all() {
		if funds.coversRaces(s.face(card).races) && funds.canComplete(s.requirementFor(seat, card), 0) {
			buf = append(buf, moveOf(toRecruit, card))
		}
	}
	return buf
}

// payMoves offers each ally that leaves the payment completable, and "done" once it is legal (ABY-49).
func (s *State) payMoves(t task, buf []game.Move) []game.Move {
	hand, needed, purse := &s.seats[t.seat].hand, s.requirementFor(t.seat, t.card), s.purse(t.seat)
	funds, selected, rest := resourcesOf(hand, purse), s.picked.races(), hand.without(s.picked)
	for race := range gamekit.Members[Race](rest.races() &^ selected) {
		if !funds.canComplete(needed, selected|race.bit()) {
			rest[race] = 0
		}
	}
	if needed.metBy(&s.picked, purse) {
		buf = append(buf, toDone.asMove())
	}
	return forAllies(buf, toPay, rest)
}

// pay adds an ally to the payment, or makes it and lays out what follows (ABY-43).
func (s *State) pay(t task, m move) {
	if m.verb() == toPay {
		s.picked.add(m.ally())
		s.then(t)
		return
	}
	paid, shortfall := s.picked, s.requirementFor(t.seat, t.card).shortfall(&s.picked)
	s.picked, s.idleTurns = Allies{}, 0
	s.takeCard(t.seat, t.card)
	s.show(t.seat, paid)
	s.laid.addAll(paid)
	emit(s, AlliesPaid{Seat: t.seat, Allies: paid})
	s.ruleset.charge(s, bill{payer: t.seat, amount: shortfall, card: t.card})
	s.then(t.as(Federate))
	s.then(t.as(DiscardPayment))
	s.then(task{step: Arrive, seat: t.seat, n: paidFor})
	s.then(t.as(TendCourt))
	s.runHooks(onRecruit, t.seat)
}

func (s *State) federateMoves(t task, buf []game.Move) []game.Move {
	return forAllies(buf, toFederate, s.federable(t.seat, s.laid))
}

func (s *State) federatePaid(t task, m move) {
	s.laid.remove(m.ally())
	s.federate(t.seat, m.ally(), fromLaid)
}

func (s *State) discardPayment(t task) {
	s.runHooks(beforeAlliesSpent, t.seat)
	s.discardLaid(t.seat)
	s.runHooks(afterPayment, t.seat)
}

// arrive lays the summoned card before its owner, and resolves its arrival (ABY-50, DEP-22).
func (s *State) arrive(t task) {
	card, p := s.arriving, &s.seats[t.seat]
	if card == noCard {
		return
	}
	s.arriving = noCard
	p.owned.add(card)
	p.free.add(card)
	emit(s, CardArrived{Seat: t.seat, Card: s.name(card)})
	face := s.face(card)
	if !card.isLord() {
		s.gain(t.seat, Keys, face.keys, by(card))
	} else if t.n == paidFor {
		s.runHooks(onLordRecruited, t.seat)
	}
	if face.timing == Once || face.timing == Permanent {
		s.resolve(t.seat, card)
	}
}

// recruitFree makes a lord arrive that a power gives for nothing (ABY-57).
func (s *State) recruitFree(seat game.Seat, lord Card) {
	s.takeCard(seat, lord)
	s.then(task{step: Arrive, seat: seat})
}

// discardLord takes a player's free lord out of the game (ABY-48).
func (s *State) discardLord(seat game.Seat, lord Card) {
	p := &s.seats[seat]
	p.owned.remove(lord)
	p.free.remove(lord)
	p.disabled.remove(lord)
	s.gone.add(lord)
	emit(s, LordDiscarded{Seat: seat, Card: s.name(lord)})
}
