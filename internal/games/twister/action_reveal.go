package twister

import "tablee/internal/game"

func slotChoices(among slotSet, buf []game.Move) []game.Move {
	for slot := range among.all() {
		buf = append(buf, moveOf(inRoom, slot))
	}
	return buf
}

// revealChoices lists the face-down rooms to which the actor has access (TWI-30).
func (s *State) revealChoices(a action, buf []game.Move) []game.Move {
	q, reached := s.at(a.actor), slotSet(0)
	if q.slot() == noSlot {
		reached = s.roomsAround(q) & s.faceDown()
	}
	for d := range s.grid[q].doors.all() {
		reached |= q.next(d).slot().bit()
	}
	return slotChoices(reached, buf)
}

// turnUp turns a room face up and stocks it (TWI-31, TWI-151, TWI-162).
func (s *State) turnUp(slot Slot) {
	t, r := &s.tiles[slot], s.roomIn(slot)
	s.placing, *t = t.hidden, tile{room: t.room, turns: t.turns, potion: r.hasPedestal}
	for i := 0; i < len(r.scrollCells) && s.scrolls.Len() > 0; i++ {
		t.scrolls[i] = s.scrolls.Pop()
	}
	s.faceUp |= slot.bit()
	s.rebuildSlot(slot)
}

func (s *State) reveal(a action, m move, log *game.Log) game.Finality {
	slot := m.slot()
	s.turnUp(slot)
	s.progress()
	game.Emit(log, RoomRevealed{Actor: a.actor, Slot: slot, Room: s.roomIn(slot).id, Tokens: s.placing})
	if s.placing != 0 {
		s.action.chosen, s.decision = m, PlaceToken
	}
	return game.Revealing
}

// toPlace gives the tokens to be placed next, and who places them (TWI-32).
func (s *State) toPlace() (next pile, by game.Seat) {
	for t := range s.placing.all() {
		if t.isCharacter() || t.owner() != s.active {
			next = next.with(t)
		}
	}
	if next == 0 {
		return s.placing, s.before(s.active)
	}
	return next, s.active
}

func (s *State) takesToken(q Square) bool {
	return s.isEmptyFloor(q) || s.terrainAt(q) == Gear && s.pileAt(q) == 0
}

func (s *State) placements(buf []game.Move) []game.Move {
	next, _ := s.toPlace()
	for t := range next.distinct() {
		for c := range cellsInRoom {
			if q := s.action.chosen.slot().square(c); s.takesToken(q) {
				buf = append(buf, moveOfTo(place, t, q))
			}
		}
	}
	return buf
}

func (s *State) place(seat game.Seat, t Token, q Square, log *game.Log) {
	s.enterPlay(t, q)
	game.Emit(log, TokenPlaced{Seat: seat, Token: t, Square: q})
	if s.placing = s.placing.without(t); s.placing == 0 {
		s.finish(log)
	}
}

// lookChoices lists the face-down rooms, then the orientations (TWI-121).
func (s *State) lookChoices(a action, buf []game.Move) []game.Move {
	if s.character(a.actor).looked || s.isMagicless(s.at(a.actor)) {
		return buf
	}
	if a.chosen == 0 {
		return slotChoices(s.faceDown(), buf)
	}
	for turns := range Quarters(4) {
		buf = append(buf, moveOf(orient, turns))
	}
	return buf
}

func (s *State) look(a action, m move, log *game.Log) game.Finality {
	t := &s.tiles[m.slot()]
	t.seenBy |= game.Only(s.active)
	t.orientedBy = game.Only(s.active)
	game.Emit(log, RoomLookedAt{Seat: s.active, Actor: a.actor, Slot: m.slot()})
	return game.Revealing
}

func (s *State) orient(a action, m move, _ *game.Log) game.Finality {
	s.tiles[a.chosen.slot()].turns, s.character(a.actor).looked = Quarters(m.first()), true
	return game.Free
}
