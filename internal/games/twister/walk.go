package twister

import "tablee/internal/game"

func (s *State) mayWalk(a action) bool {
	w := s.walkerOf(a)
	from := w.start()
	for depth := range w.limit {
		if w.endsWithin(from, depth+1) {
			return true
		}
	}
	return false
}

// beginWalk opens a Move. Until it ends, the mover and its load are on no square (TWI-171).
func (s *State) beginWalk(a action, _ move, log *game.Log) game.Finality {
	if a.verb == Stride {
		s.useUp(a, log)
	}
	s.action.load, s.decision = s.pickUp(a.actor), Step
	return game.Free
}

// pickUp takes a character off its square, and returns its load.
func (s *State) pickUp(c Token) pile {
	load := s.held(c)
	s.remove(s.at(c), load.with(c))
	return load
}

func (s *State) moverPosition() position {
	return position{at: s.at(s.action.actor), load: s.action.load, steps: s.action.steps}
}

func (s *State) steps(buf []game.Move) []game.Move {
	w, p := s.walkerOf(s.action), s.moverPosition()
	if w.mayStop(p) {
		buf = append(buf, stop.asMove())
	}
	if p.steps == w.limit {
		return buf
	}
	var scratch loadList
	for _, load := range w.loads(p, &scratch) {
		mark := w.leave(p, load)
		for d := range w.ways(p.at).all() {
			if to, outcome := w.enter(p, load, d); outcome > onward || outcome == onward && w.mayEnd(to) {
				buf = append(buf, moveOfTo(step, d, load))
			}
		}
		w.changed = mark
	}
	return buf
}

func (s *State) step(d Direction, load pile, log *game.Log) {
	mover, w, from := s.action.actor, s.walkerOf(s.action), s.moverPosition()
	s.changeLoad(mover, from, load, log)
	to, outcome := w.enter(from, load, d)
	s.locate(to.load.with(mover), to.at)
	s.action.load, s.action.steps = to.load, to.steps
	game.Emit(log, Stepped{Token: mover, Square: to.at, Load: load})
	for object := range load.minus(to.load).all() {
		s.destroy(object, to.at, s.terrainAt(to.at), log)
	}
	if outcome > onward {
		s.stop(log)
	}
}

func (s *State) stop(log *game.Log) {
	a, to := s.action, s.moverPosition()
	game.Emit(log, Moved{Token: a.actor, Verb: a.verb, Square: to.at, Load: to.load})
	s.land(a.actor, to.load, to.at, log)
	s.finish(log)
}

// changeLoad changes the load of a mover that is off its square.
func (s *State) changeLoad(mover Token, from position, load pile, log *game.Log) {
	if load != from.load {
		s.setPile(from.at, s.pileAt(from.at).plus(from.load).minus(load))
		game.Emit(log, LoadChanged{Token: mover, Square: from.at, Took: load.minus(from.load), Left: from.load.minus(load)})
	}
}

// land puts a character that is off its square on another with its load, or lets it escape there.
func (s *State) land(c Token, load pile, q Square, log *game.Log) {
	if s.isExit(q, c) {
		s.escape(c, load, q, log)
		return
	}
	s.deliver(load.with(c), q, c)
}

// deliver brings tokens to a square, and notes a Rope among them that would hold nobody (TWI-138).
func (s *State) deliver(arriving pile, q Square, by Token) {
	if w := s.walkerOf(action{actor: by}); arriving.hasRope() && !w.isRoped(q, s.pileAt(q), arriving) {
		s.action.unanchoredRope = q
	}
	s.put(q, arriving)
}
