package abyss

import "tablee/internal/game"

const corruptorPrice = 5 // ABY-56

var (
	diplomat  = lordNamed("diplomat")
	treasurer = lordNamed("treasurer")
)

const treasurerDiscount = 2 // ABY-41

func init() {
	lordPowers[lordNamed("opportunist")] = power{resolve: asks(Opportunist), usable: opportunistUsable}
	lordPowers[lordNamed("corruptor")] = power{resolve: asks(Corruptor)}
	lordPowers[lordNamed("traitor")] = power{resolve: asks(Traitor)}
	lordPowers[lordNamed("schemer")] = power{resolve: asks(Schemer)}

	steps[Opportunist] = step{rule: "ABY-51", moves: opportunistMoves, answer: opportunist}
	steps[Corruptor] = step{rule: "ABY-56", moves: corruptorMoves, answer: corrupt, exit: toDecline}
	steps[Traitor] = step{rule: "ABY-57", moves: traitorMoves, answer: betray, exit: toDecline}
	steps[TraitorTake] = step{rule: "ABY-57", moves: courtLordMoves, answer: func(s *State, t task, m move) {
		s.recruitFree(t.seat, m.card())
	}}
	steps[Schemer] = step{rule: "ABY-57", moves: schemerMoves, answer: scheme, exit: toDecline}
}

// courtLords leaves out the outcasts, which no politician touches (DEP-60).
func (s *State) courtLords(seat game.Seat) Cards { return s.courtOpenTo(seat).onlyLords() }

func courtLordMoves(s *State, t task, buf []game.Move) []game.Move {
	return forCards(buf, toChoose, s.courtLords(t.seat))
}

func otherFreeLordMoves(s *State, t task, buf []game.Move) []game.Move {
	return forCards(buf, toChoose, s.seats[t.seat].free.onlyLords().without(t.card.set()))
}

func opportunistUsable(s *State, t task) bool {
	return s.decks[LordDeck].Len() > 0 && s.courtLords(t.seat).len() > 0
}

func opportunistMoves(s *State, t task, buf []game.Move) []game.Move {
	if !opportunistUsable(s, t) {
		return buf
	}
	return courtLordMoves(s, t, buf)
}

// opportunist replaces a lord of the court, in the same slot.
func opportunist(s *State, t task, m move) {
	slot := s.vacate(m.card())
	s.gone.add(m.card())
	emit(s, LordDiscarded{Seat: t.seat, Card: s.name(m.card()), FromCourt: true})
	s.dealTo(slot, LordDeck)
}

func corruptorMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.purse(t.seat) < corruptorPrice {
		return buf
	}
	return courtLordMoves(s, t, buf)
}

// corrupt recruits a second lord for pearls alone (ABY-56).
func corrupt(s *State, t task, m move) {
	s.takeCard(t.seat, m.card())
	s.ruleset.charge(s, bill{payer: t.seat, amount: corruptorPrice, card: m.card()})
	s.runHooks(afterPayment, t.seat)
	s.then(task{step: Arrive, seat: t.seat, n: paidFor})
}

func traitorMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.courtLords(t.seat).len() == 0 {
		return buf
	}
	return otherFreeLordMoves(s, t, buf)
}

// betray discards a lord, for one of the court's (ABY-57).
func betray(s *State, t task, m move) {
	s.discardLord(t.seat, m.card())
	s.then(t.as(TraitorTake))
}

func schemerMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.decks[LordDeck].Len() == 0 {
		return buf
	}
	return otherFreeLordMoves(s, t, buf)
}

// scheme discards a lord, for the top of the deck (ABY-57).
func scheme(s *State, t task, m move) {
	s.discardLord(t.seat, m.card())
	s.recruitFree(t.seat, s.decks[LordDeck].Top())
}
