package twister

import "tablee/internal/game"

// rotateChoices lists the room of the actor's gear, then its twin (TWI-33, TWI-117).
func (s *State) rotateChoices(a action, buf []game.Move) []game.Move {
	own := s.at(a.actor).slot()
	for _, slot := range [...]Slot{own, s.twin(own)} {
		if slot == noSlot {
			continue
		}
		arrow := s.roomIn(slot).arrow
		if buf = append(buf, moveOfTo(turnRoom, slot, arrow)); a.actor.is(reversesGears) {
			buf = append(buf, moveOfTo(turnRoom, slot, arrow.reversed()))
		}
	}
	return buf
}

func (s *State) rotate(a action, m move, log *game.Log) game.Finality {
	by := Quarters(m.second())
	s.turnRoom(m.slot(), by)
	game.Emit(log, RoomTurned{Actor: a.actor, Slot: m.slot(), Clockwise: by == clockwise})
	return game.Free
}

// invertChoices lists the rooms next to the user's, but a face-up anti-magic one (TWI-71, TWI-141).
func (s *State) invertChoices(a action, buf []game.Move) []game.Move {
	if s.at(a.actor).slot() == noSlot {
		return buf
	}
	for slot := range s.roomsAround(s.at(a.actor)).all() {
		if !s.isAntiMagic(slot) {
			buf = append(buf, moveOf(inRoom, slot))
		}
	}
	return buf
}

func (s *State) invert(a action, m move, log *game.Log) game.Finality {
	own := s.at(a.actor).slot()
	s.useUp(a, log)
	s.swapRooms(own, m.slot())
	game.Emit(log, RoomsSwapped{Actor: a.actor, Slot: own, Other: m.slot()})
	return game.Free
}

// contents is what stands in a slot, by cell of the drawing.
type contents struct {
	piles     [cellsInRoom]pile
	illusions [maxPlayers][len(illusionTerrains)]cellSet
}

func (s *State) liftContents(slot Slot) (in contents) {
	for c := range cellsInRoom {
		q := s.squareOf(slot, c)
		in.piles[c] = s.pileAt(q)
		s.setPile(q, 0)
	}
	for seat := range s.players {
		for i, q := range s.seats[seat].illusions {
			if q.slot() == slot {
				in.illusions[seat][i], s.seats[seat].illusions[i] = s.drawnCell(q).bit(), nowhere
			}
		}
	}
	return in
}

func (s *State) restoreContents(slot Slot, in *contents) {
	for c := range cellsInRoom {
		s.put(s.squareOf(slot, c), in.piles[c])
	}
	for seat := range s.players {
		for i, cells := range in.illusions[seat] {
			for c := range cells.all() {
				s.seats[seat].illusions[i] = s.squareOf(slot, c)
			}
		}
	}
	s.rebuildSlot(slot)
}

// turnRoom turns a room with everything in it (TWI-34).
func (s *State) turnRoom(slot Slot, by Quarters) {
	in := s.liftContents(slot)
	s.tiles[slot].turns = (s.tiles[slot].turns + by) % 4
	s.restoreContents(slot, &in)
}

// swapRooms makes two rooms change slots with everything in them (TWI-141).
func (s *State) swapRooms(a, b Slot) {
	inA, inB := s.liftContents(a), s.liftContents(b)
	s.tiles[a], s.tiles[b] = s.tiles[b], s.tiles[a]
	if s.faceUp.has(a) != s.faceUp.has(b) {
		s.faceUp ^= a.bit() | b.bit()
	}
	s.restoreContents(a, &inB)
	s.restoreContents(b, &inA)
}
