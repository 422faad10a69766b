package twister

import "tablee/internal/game"

// gateChoices lists the portcullises that the actor may break, or else open or close (TWI-112, TWI-159).
func (s *State) gateChoices(a action, buf []game.Move) []game.Move {
	q := s.at(a.actor)
	if q.slot() == noSlot || s.roomIn(q.slot()).gates&s.drawnCell(q).edges() == 0 {
		return buf
	}
	for d := range allSides.all() {
		if b := s.barrier(q, d); b == ClosedGate || b == OpenGate && a.verb == WorkGate {
			buf = append(buf, moveOf(onSide, d))
		}
	}
	return buf
}

func (s *State) workGate(a action, m move, log *game.Log) game.Finality {
	q, d := s.at(a.actor), m.direction()
	if t, edge := &s.tiles[q.slot()], s.drawnEdge(q, d).bit(); a.verb == BreakGate {
		t.broken |= edge
	} else {
		t.opened ^= edge
	}
	s.barrierChanged(a.actor, q, d, log)
	return game.Free
}

// wallAt finds the wall that the Golem would break across a side of its
// square: its own room's first, then a face-up neighbour's (TWI-111).
func (s *State) wallAt(q Square, d Direction) (Square, Direction, bool) {
	if s.barrier(q, d) == Wall {
		return q, d, true
	}
	return q.beyond(d), d.opposite(), s.barrier(q.beyond(d), d.opposite()) == Wall
}

func (s *State) wallChoices(a action, buf []game.Move) []game.Move {
	q := s.at(a.actor)
	for d := range (allSides &^ s.grid[q].exits).all() {
		if _, _, found := s.wallAt(q, d); found && s.character(a.actor).breaks < golemBreaks {
			buf = append(buf, moveOf(onSide, d))
		}
	}
	return buf
}

func (s *State) breakWall(a action, m move, log *game.Log) game.Finality {
	q, d, _ := s.wallAt(s.at(a.actor), m.direction())
	s.tiles[q.slot()].broken |= s.drawnEdge(q, d).bit()
	s.character(a.actor).breaks++
	s.barrierChanged(a.actor, q, d, log)
	return game.Free
}

func (s *State) barrierChanged(actor Token, q Square, d Direction, log *game.Log) {
	s.rebuildSlot(q.slot())
	game.Emit(log, BarrierChanged{Actor: actor, Square: q, Side: d, Barrier: s.barrier(q, d)})
}
