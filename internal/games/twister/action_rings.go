package twister

import "tablee/internal/game"

// shove is a push worked out (TWI-131).
type shove struct {
	to Square
	// load goes with the target.
	load pile
}

func (s *State) shoveOf(user, target Token) (push shove, legal bool) {
	q := s.at(target)
	push = shove{to: 2*q - s.at(user), load: s.held(target)}
	if s.terrainAt(q) == Mist || s.isMagicless(q) || !s.adjacent(q, push.to) ||
		s.terrainAt(push.to).isSolid() || s.isExit(push.to, target) || s.pileAt(push.to).characters() != 0 {
		return push, false
	}
	w := s.walkerOf(action{actor: target})
	w.start()
	switch lost, terrain := w.losses(push.to, push.load.with(target)); {
	case lost.has(target):
		push.load = 0
	case terrain == Water && !w.isRoped(push.to, s.pileAt(push.to), push.load):
		push.load = push.load.characters()
	}
	return push, s.stacks(s.pileAt(push.to).plus(push.load).with(target))
}

func (s *State) repelChoices(a action, buf []game.Move) []game.Move {
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		for c := range s.targetsIn(s.pileAt(q.next(d))).all() {
			if _, legal := s.shoveOf(a.actor, c); legal {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) repel(a action, m move, log *game.Log) game.Finality {
	target := m.token()
	push, _ := s.shoveOf(a.actor, target)
	s.ringsUsed |= game.Only(s.tool(a.actor, Repel).owner())
	s.remove(s.at(target), push.load.with(target))
	s.deliver(push.load.with(target), push.to, target)
	game.Emit(log, Moved{Token: target, Verb: Repel, Square: push.to, Load: push.load, By: a.actor})
	return game.Free
}

func (s *State) teleportChoices(a action, buf []game.Move) []game.Move { // TWI-132
	for slot := range (s.roomsAround(s.at(a.actor)) & s.faceUp).all() {
		for c := range cellsInRoom {
			if q := slot.square(c); s.isEmptyFloor(q) && !s.isMagicless(q) {
				buf = append(buf, moveTo(toSquare, q))
			}
		}
	}
	return buf
}

func (s *State) teleport(a action, m move, log *game.Log) game.Finality {
	s.useUp(a, log)
	load := s.pickUp(a.actor)
	s.land(a.actor, load, m.square(), log)
	game.Emit(log, Moved{Token: a.actor, Verb: Teleport, Square: m.square(), Load: load})
	return game.Free
}
