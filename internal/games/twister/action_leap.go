package twister

import (
	"slices"

	"tablee/internal/game"
)

// A leap is a Jump, the Acrobat's vault or a crossing of a wall: first its
// load is chosen, then its landing square.

func (s *State) leapChoices(a action, buf []game.Move) []game.Move {
	w := s.walkerOf(a)
	from := w.start()
	if a.verb != CrossWall && !w.fliesOver(from.at) && !a.actor.is(intangible) && w.swims(from.at, from.load) {
		return buf // TWI-47
	}
	if a.chosen != 0 {
		return w.landings(a.verb, from, a.chosen.load(), buf)
	}
	var scratch loadList
	for _, load := range w.loads(from, &scratch) {
		if len(w.landings(a.verb, from, load, buf)) > len(buf) {
			buf = append(buf, moveTo(carry, load))
		}
	}
	return buf
}

func (w *walker) landings(verb Verb, from position, load pile, buf []game.Move) []game.Move {
	mark, first := w.leave(from, load), len(buf)
	if verb == CrossWall {
		buf = w.beyondWalls(from.at, load, buf)
	} else {
		buf = w.beyondObstacles(verb, from.at, from.at, load, buf)
		slices.Sort(buf[first:])
		buf = buf[:first+len(slices.Compact(buf[first:]))]
	}
	w.changed = mark
	return buf
}

// beyondWalls lists where the Wall-Walker may come out (TWI-119).
func (w *walker) beyondWalls(from Square, load pile, buf []game.Move) []game.Move {
	s := w.s
	for d := range (allSides &^ s.grid[from].exits).all() {
		q := from.beyond(d)
		if s.terrainAt(q) == noTerrain || s.barrier(from, d) == ClosedGate {
			continue
		}
		if s.isExit(q, w.mover) && s.standingIn(s.pileAt(q)) == noToken || w.mayRest(position{at: q, load: load}) {
			buf = append(buf, moveTo(toSquare, q))
		}
	}
	return buf
}

// beyondObstacles lists the landings over an obstacle next to a square (TWI-47).
// A vault may go on over a second, and crosses no token at all (TWI-101).
func (w *walker) beyondObstacles(verb Verb, origin, from Square, load pile, buf []game.Move) []game.Move {
	s := w.s
	for d := range s.grid[from].exits.all() {
		over := from.next(d)
		inTheWay := s.pileAt(over)
		if verb == Jump {
			inTheWay = inTheWay.characters()
		}
		if inTheWay != 0 || !s.terrainFor(w.mover, over).hinders(w.mover) {
			continue
		}
		for onwards := range s.grid[over].exits.all() {
			q := over.next(onwards)
			if q != origin && (s.isExit(q, w.mover) && s.pileAt(q).characters() == 0 || w.mayRest(position{at: q, load: load})) {
				buf = append(buf, moveTo(toSquare, q))
			}
		}
		if verb == Vault && from == origin {
			buf = w.beyondObstacles(verb, origin, over, load, buf)
		}
	}
	return buf
}

func (s *State) leap(a action, m move, log *game.Log) game.Finality {
	if a.verb == Jump {
		s.seats[s.active].jumps--
		s.progress()
	}
	load := a.chosen.load()
	s.changeLoad(a.actor, position{at: s.at(a.actor), load: s.pickUp(a.actor)}, load, log)
	game.Emit(log, Moved{Token: a.actor, Verb: a.verb, Square: m.square(), Load: load})
	s.land(a.actor, load, m.square(), log)
	return game.Free
}
