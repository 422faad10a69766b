package abyss

import "tablee/internal/game"

const (
	optionProfundis game.OptionID = "de-profundis"

	outcastsNeeded = 2 // DEP-30
)

// addProfundis states how De Profundis differs (DEP-1).
func addProfundis(b *ruleset) {
	b.on(onSetUp, func(s *State, _ game.Seat) { // DEP-4
		for card := range s.outcasts.all().all() {
			s.decks[OutcastDeck].Push(card)
		}
		s.decks[OutcastDeck].Shuffle(&s.rng)
		s.dealTo(0, OutcastDeck)
	})
	b.on(beforeRefill, func(s *State, _ game.Seat) { // DEP-12, DEP-13
		if s.canDeal(OutcastDeck) {
			s.deal(OutcastDeck)
		}
	})
	b.on(onRecruit, addsStep(Reconquer)) // DEP-22
	b.on(onTurnStart, func(s *State, seat game.Seat) { s.triggerOutcasts(seat, AtStart) })
	b.on(onExplore, triggersOpponents(OnOpponentExplore))
	b.on(onCouncil, triggersOpponents(OnOpponentCouncil))
	b.on(onRecruit, triggersOpponents(OnOpponentRecruit))
}

func init() {
	steps[Reconquer] = step{rule: "DEP-31", moves: reconquestMoves, answer: reconquer, run: reconquerNothing}
	steps[ReplaceLocation] = step{
		rule: "DEP-35", moves: replacementMoves, run: replaceFromDeck, ask: ifSeveral,
		answer: func(s *State, t task, m move) { replaceWith(s, t, m.location()) },
	}
}

func (s *State) mustReconquer(seat game.Seat) bool {
	return s.seats[seat].free.onlyOutcasts().len() >= outcastsNeeded
}

// protected reports whether outcasts lie under a seat's tile (DEP-31, DEP-37).
func (s *State) protected(seat game.Seat, location Location) bool {
	return s.under(seat, location).outcasts != 0
}

func (s *State) controller(location Location) game.Seat {
	for seat := range s.players {
		if s.seats[seat].locations.has(location) {
			return seat
		}
	}
	return game.Spectator
}

func reconquestMoves(s *State, t task, buf []game.Move) []game.Move {
	if !s.mustReconquer(t.seat) {
		return buf
	}
	for victim := range s.opponents(t.seat).All() {
		for location := range s.seats[victim].locations.all() {
			if !s.protected(victim, location) {
				buf = append(buf, moveOf(toReconquer, location))
			}
		}
	}
	return buf
}

// reconquer takes an opponent's tile (DEP-32).
func reconquer(s *State, t task, m move) {
	target := m.location()
	victim := s.controller(target)
	s.removeLocation(victim, target)
	s.seats[t.seat].locations |= target.bit()
	emit(s, Reconquered{Seat: t.seat, Victim: victim, Location: target})
	s.spendOutcasts(t.seat, target)
	s.then(task{step: ReplaceLocation, seat: victim, place: target})
}

// reconquerNothing handles two outcasts that have no tile to take: their owner gets the tile that a victim would get
// (DEP-33).
func reconquerNothing(s *State, t task) {
	if s.mustReconquer(t.seat) {
		s.then(task{step: ReplaceLocation, seat: t.seat})
	}
}

func (s *State) spendOutcasts(seat game.Seat, location Location) {
	for card := range s.seats[seat].free.onlyOutcasts().all() {
		s.slideUnder(seat, card, location)
	}
}

// replacementMoves leaves a choice only when the location deck is empty (DEP-35).
func replacementMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.locationDeck.Len() > 0 {
		return buf
	}
	return forEach(buf, toControl, s.locationsOpenTo(t.seat))
}

func replaceFromDeck(s *State, t task) {
	location := noLocation
	if s.locationDeck.Len() > 0 {
		location = s.locationDeck.Pop()
		s.markRevealing()
	}
	replaceWith(s, t, location)
}

// replaceWith gives a replacement tile, if there is one, to the victim of a reconquest. With no victim it goes to the
// outcasts' owner. The taker's effect comes before the victim's (DEP-32, DEP-36).
func replaceWith(s *State, t task, location Location) {
	if location != noLocation {
		s.control(t.seat, location)
	}
	if t.place == noLocation {
		s.spendOutcasts(t.seat, location)
	} else {
		s.moveUnder(t.seat, t.place, location)
		s.takeEffect(s.turn, t.place)
	}
	s.takeEffect(t.seat, location)
}
