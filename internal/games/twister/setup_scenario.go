package twister

import (
	"slices"

	"tablee/internal/gamekit"
)

// layRooms puts a scenario's rooms in their slots (SCN-4).
func (s *State) layRooms(sc *scenario) {
	var shuffled gamekit.Deck[roomIndex]
	for _, p := range sc.slotContents {
		if p.lie == Shuffled {
			shuffled.Push(p.room)
		}
	}
	shuffled.Shuffle(&s.rng)
	for slot := range s.slots.all() {
		p := sc.slotContents[slot]
		if p.lie == Shuffled {
			p.room, p.turns = shuffled.Pop(), Quarters(s.rng.IntN(4))
		}
		if s.tiles[slot] = (tile{room: p.room, turns: p.turns}); p.lie == FaceUp {
			s.turnUp(slot)
		}
	}
	for slot := range s.slots.all() {
		s.rebuildSlot(slot)
	}
}

// beginScenario lays out all that is written. The other tokens are left to the usual set-up (SCN-8).
func (s *State) beginScenario() {
	sc := s.scenario
	s.layRooms(sc)
	for seat := range s.players {
		for _, kind := range sc.armies[seat] {
			s.seats[seat].reserve.Push(kind.of(seat))
		}
	}
	for _, p := range sc.placed {
		if s.seats[p.token.owner()].reserve.Remove(p.token); p.slot == noSlot {
			s.enterPlay(p.token, p.square)
		} else {
			s.tiles[p.slot].hidden = s.tiles[p.slot].hidden.with(p.token)
		}
	}
	for seat := range s.players {
		slices.Sort(s.seats[seat].reserve.List())
	}
	s.beginPlacing(nil)
}

// reshuffleRooms deals the scenario's unseen rooms anew among their slots (SCN-9).
func (s *State) reshuffleRooms(unseen slotSet) {
	var rooms gamekit.Deck[roomIndex]
	for slot := range unseen.all() {
		rooms.Push(s.tiles[slot].room)
	}
	rooms.Reshuffle(&s.rng)
	for slot := range unseen.all() {
		s.tiles[slot].room, s.tiles[slot].turns = rooms.Pop(), Quarters(s.rng.IntN(4))
	}
}
