package abyss

import "tablee/internal/game"

func init() {
	steps[BlackSmokers] = step{rule: "ABY-75", moves: (*State).smokersMoves, answer: (*State).tradeSmokers}
	onTaking[blackSmokers] = BlackSmokers
}

// control gives a seat a tile that is available, or that it has just taken from the deck.
func (s *State) control(seat game.Seat, location Location) {
	s.recall(InLocations, uint8(location))
	emit(s, LocationTaken{Seat: seat, Location: location, FromDeck: !s.available.has(location)})
	s.available &^= location.bit()
	s.seats[seat].locations |= location.bit()
}

// takeEffect resolves a tile's effect on taking (ABY-74).
func (s *State) takeEffect(seat game.Seat, location Location) {
	if effect := onTaking[location]; effect != noStep {
		s.markRevealing()
		s.then(task{step: effect, seat: seat, place: location})
	}
}

// slideUnder slides a card under a tile, or under none if none is left (DEP-35).
func (s *State) slideUnder(seat game.Seat, card Card, location Location) {
	s.seats[seat].free.remove(card)
	s.locationOver[card] = location
	emit(s, CardTucked{Seat: seat, Card: s.name(card), Location: location})
}

// under gives a seat's cards that lie under a tile.
func (s *State) under(seat game.Seat, location Location) (cards Cards) {
	p := &s.seats[seat]
	for card := range p.owned.without(p.free).all() {
		if s.locationOver[card] == location {
			cards.add(card)
		}
	}
	return cards
}

// moveUnder slides the cards of one tile under another.
func (s *State) moveUnder(seat game.Seat, from, to Location) {
	for card := range s.under(seat, from).all() {
		s.slideUnder(seat, card, to)
	}
}

// removeLocation takes a tile from its owner.
func (s *State) removeLocation(seat game.Seat, location Location) {
	s.seats[seat].locations &^= location.bit()
	s.dropLoot(seat, location)
}

// exchange gives a seat one tile for another, over the same cards.
func (s *State) exchange(seat game.Seat, old, location Location) {
	s.control(seat, location)
	s.moveUnder(seat, old, location)
	s.removeLocation(seat, old)
	emit(s, LocationGivenUp{Seat: seat, Location: old, Gone: !s.available.has(old)})
	s.takeEffect(seat, location)
}

func (s *State) inLocationDeck() (tiles Locations) {
	for _, location := range s.locationDeck.List() {
		tiles |= location.bit()
	}
	return tiles
}

func (s *State) smokersMoves(t task, buf []game.Move) []game.Move {
	if s.locationDeck.Len() == 0 || !s.seats[t.seat].locations.has(blackSmokers) {
		return buf
	}
	return append(forEach(buf, toControl, s.inLocationDeck()), toDecline.asMove())
}

// tradeSmokers trades Black Smokers for a tile of the deck, which is shuffled either way (ABY-75).
func (s *State) tradeSmokers(t task, m move) {
	if m.verb() == toControl {
		s.locationDeck.Remove(m.location())
		s.goneLocations |= blackSmokers.bit()
		s.exchange(t.seat, blackSmokers, m.location())
	}
	s.locationDeck.Shuffle(&s.rng)
	s.markRevealing()
}
