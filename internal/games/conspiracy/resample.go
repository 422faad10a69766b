package conspiracy

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// memory is what has been seen of the locations in solo. With several players
// it stays empty: every location outside the deck is face up, so all know what
// the deck holds.
//
// When the opponent takes the deck's top card unseen, what was known to be in
// the deck is forgotten.
type memory struct {
	unseen   Slots     // the opponent's locations that came straight from the deck
	recalled Locations // seen by all to go back into the deck
	searched bool      // the human has looked through the deck
}

// Resample implements [game.Knowledge] (CON-9).
func (s *State) Resample(seat game.Seat, seed game.Seed) {
	s.rng = gamekit.NewRand(seed)

	s.lordDeck.Reshuffle(&s.rng)
	if s.decision != Over { // at the end the opponent's locations are turned up
		s.resampleFaceDown(seat)
	}
	s.locationDeck.Reshuffle(&s.rng)
}

// resampleFaceDown deals the opponent's unseen locations anew, from among
// themselves and the cards not known to be in the deck.
func (s *State) resampleFaceDown(seat game.Seat) {
	if s.memory.unseen == 0 {
		return
	}
	inDeck, known := setOf(s.locationDeck.List()), s.memory.recalled
	if s.memory.searched && seat == game.Seat(human) {
		known = inDeck
	}
	faceDown := &s.chambers[legend].locations
	pool := inDeck &^ known
	for slot := range s.memory.unseen.all() {
		pool.add(faceDown[slot])
	}
	for slot := range s.memory.unseen.all() {
		faceDown[slot] = pool.random(&s.rng)
		pool.remove(faceDown[slot])
	}
	s.locationDeck = gamekit.Deck[Location]{}
	for location := range (pool | known).all() {
		s.locationDeck.Push(location)
	}
}

// lordsInDeck counts the deck's lords by kind, as anyone can from the rest.
func (s *State) lordsInDeck() (counts [lastLord + 1]uint8) {
	for _, lord := range s.lordDeck.List() {
		counts[lord]++
	}
	return counts
}
