package abyss

import (
	"slices"

	"tablee/internal/game"
)

func init() {
	steps[RevealCard] = step{run: (*State).reveal}
	steps[Offer] = step{rule: "ABY-21", moves: (*State).offerMoves, answer: (*State).answerOffer, run: (*State).offerOn}
	steps[Unsold] = step{rule: "ABY-24", moves: (*State).unsoldMoves, answer: (*State).answerUnsold, ask: ifSeveral}
	steps[ClearTrack] = step{run: (*State).clearTrack}
}

func (s *State) explore(seat game.Seat) {
	s.then(task{step: RevealCard, seat: seat})
	s.runHooks(beforeTrackClears, seat)
	s.then(task{step: ClearTrack, seat: seat})
	s.runHooks(onExplore, seat)
}

// explored counts the spaces in use.
func (s *State) explored() int {
	if n := slices.Index(s.track[:], noAlly); n >= 0 {
		return n
	}
	return trackLength
}

// revealed is the only card of the track that is within reach (ABY-20).
func (s *State) revealed() Ally { return s.track[max(s.explored(), 1)-1] }

func (s *State) takeRevealed() (ally Ally) {
	last := s.explored() - 1
	ally, s.track[last] = s.track[last], noAlly
	return ally
}

func (s *State) canContinue() bool { return s.explored() < trackLength && s.ruleset.canReveal(s) }

// reveal fills the next space. If it cannot, the exploration ends (ABY-29).
func (s *State) reveal(t task) {
	if !s.canContinue() {
		return
	}
	card := s.draw()
	s.track[s.explored()] = card
	emit(s, CardRevealed{Seat: t.seat, Ally: card, Space: s.explored()})
	if card == monster {
		s.then(t.as(s.ruleset.meetMonster))
	} else {
		s.offerOn(t)
	}
}

// offerOn offers the ally to the next opponent who can buy it, or else leaves it to the explorer (ABY-21).
func (s *State) offerOn(t task) {
	for next := s.after(t.seat); next != s.turn; next = s.after(next) {
		if s.canBuy(next) {
			s.then(task{step: Offer, seat: next})
			return
		}
	}
	s.then(task{step: Unsold, seat: s.turn})
}

func (s *State) canBuy(seat game.Seat) bool {
	return s.thisTurn.purchases[seat] < s.seats[seat].purchaseLimit() && s.purse(seat) >= s.price()
}

// price is 1, plus 1 for each purchase of this turn (ABY-22).
func (s *State) price() int {
	price := 1
	for _, n := range s.thisTurn.purchases {
		price += int(n)
	}
	return price
}

func (s *State) offerMoves(t task, buf []game.Move) []game.Move {
	if s.revealed().race() == noRace || !s.canBuy(t.seat) {
		return buf
	}
	return append(buf, toPass.asMove(), toBuy.asMove())
}

// answerOffer is binding, since the next seat decides in the light of it (ABY-21 to ABY-23, ABY-86).
func (s *State) answerOffer(t task, m move) {
	s.applying.finality = game.Binding
	if m.verb() == toPass {
		emit(s, OfferPassed{Seat: t.seat})
		s.offerOn(t)
		return
	}
	ally, price := s.takeRevealed(), s.price()
	s.thisTurn.purchases[t.seat]++
	s.seats[t.seat].receive(ally)
	emit(s, AllyBought{Seat: t.seat, Ally: ally, Price: price})
	s.ruleset.charge(s, bill{payer: t.seat, amount: price})
	s.runHooks(afterPayment, t.seat)
	s.then(task{step: RevealCard, seat: s.turn})
}

func (s *State) unsoldMoves(t task, buf []game.Move) []game.Move {
	if s.revealed().race() == noRace {
		return buf
	}
	return s.orContinue(t, append(buf, toTake.asMove()))
}

func (s *State) orContinue(t task, buf []game.Move) []game.Move {
	if s.canContinue() {
		buf = append(buf, toContinue.asMove())
	}
	return s.powerMoves(t, buf)
}

// answerUnsold takes the ally or leaves it (ABY-24).
func (s *State) answerUnsold(t task, m move) {
	switch m.verb() {
	case toUse:
		s.usePower(t, m)
	case toContinue:
		s.then(t.as(RevealCard))
	default:
		s.payLastSpace(t.seat)
		s.takeAlly(t.seat, s.takeRevealed(), fromTrack)
	}
}

// payLastSpace gives the pearl of the fifth space (ABY-25).
func (s *State) payLastSpace(seat game.Seat) {
	if s.explored() == trackLength {
		s.gain(seat, Pearls, 1, because(forLastSpace))
	}
}

// clearTrack sends the allies to the council and the monsters to the discard (ABY-28).
func (s *State) clearTrack(t task) {
	var left Allies
	for _, card := range s.track[:s.explored()] {
		left.add(card)
		if race := card.race(); race.bit() != 0 {
			s.council[race].add(card)
		} else {
			s.discard.add(card)
		}
	}
	s.track = [trackLength]Ally{}
	emit(s, TrackCleared{Seat: t.seat, Allies: left})
	s.payShipMaster(t.seat, left.races())
}
