package twister

import "tablee/internal/game"

// This file holds the actions that bring an object to someone, or send one away.

// receive gives the actor an object from somewhere else.
func (s *State) receive(a action, object Token, from Square, log *game.Log) {
	game.Emit(log, ObjectMoved{Actor: a.actor, Verb: a.verb, Token: object, From: from, Square: s.at(a.actor)})
	s.deliver(object.asPile(), s.at(a.actor), a.actor)
}

func (s *State) maySearch(a action) bool { // TWI-151
	return s.scrollAt(s.at(a.actor)) != nil && s.hasSpareCapacity(a.actor)
}

func (s *State) search(a action, _ move, log *game.Log) game.Finality {
	scroll := s.scrollAt(s.at(a.actor))
	s.receive(a, *scroll, nowhere, log)
	*scroll = noToken
	return game.Revealing
}

func (s *State) pedestalChoices(a action, buf []game.Move) []game.Move { // TWI-162
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		if next := q.next(d); s.terrainAt(next) == Pedestal && s.tiles[next.slot()].potion && s.hasSpareCapacity(a.actor) {
			buf = append(buf, moveOfTo(theObject, SpeedPotion.of(neutral), next))
		}
	}
	return buf
}

func (s *State) takePotion(a action, m move, log *game.Log) game.Finality {
	s.tiles[m.square().slot()].potion = false
	s.receive(a, m.token(), m.square(), log)
	return game.Free
}

func (s *State) quaff(a action, _ move, log *game.Log) game.Finality { // TWI-145
	s.useUp(a, log)
	s.character(a.actor).ap += potionAP
	game.Emit(log, Hastened{Token: a.actor, AP: potionAP})
	return game.Free
}

func (s *State) stealChoices(a action, buf []game.Move) []game.Move { // TWI-120
	if s.held(a.actor) != 0 {
		return buf
	}
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		if p := s.pileAt(q.next(d)); p.characters().first().isEnemyOf(a.actor) {
			for object := range p.objects().distinct() {
				buf = append(buf, moveOfTo(theObject, object, q.next(d)))
			}
		}
	}
	return buf
}

func (s *State) steal(a action, m move, log *game.Log) game.Finality {
	s.remove(m.square(), m.token().asPile())
	s.receive(a, m.token(), m.square(), log)
	return game.Free
}

func (s *State) reconstructChoices(_ action, buf []game.Move) []game.Move { // TWI-144
	for object := range s.discard.distinct() {
		buf = append(buf, moveOf(recoverObject, object))
	}
	return buf
}

func (s *State) reconstruct(a action, m move, log *game.Log) game.Finality {
	s.useUp(a, log)
	s.discard[m.token()]--
	s.receive(a, m.token(), nowhere, log)
	return game.Free
}

// levitateChoices lists the objects that the Telekineticist may move, then where to (TWI-122).
func (s *State) levitateChoices(a action, buf []game.Move) []game.Move {
	own := s.at(a.actor)
	if own.slot() == noSlot || s.isMagicless(own) {
		return buf
	}
	if a.chosen != 0 {
		return s.flights(a.chosen.token(), a.chosen.square(), false, buf)
	}
	for c := range cellsInRoom {
		q := own.slot().square(c)
		p := s.pileAt(q)
		if p == 0 || q != own && p.characters() != 0 || s.terrainAt(q) == Mist || s.isMagicless(q) {
			continue
		}
		for object := range p.objects().distinct() {
			if len(s.flights(object, q, true, buf)) > len(buf) {
				buf = append(buf, moveOfTo(theObject, object, q))
			}
		}
	}
	return buf
}

// flights lists the squares where an object may land, nearest first, or only one of them.
func (s *State) flights(object Token, from Square, onlyOne bool, buf []game.Move) []game.Move {
	var steps [boardArea]uint8 // plus one
	var queue [cellsInRoom]Square
	queue[0], steps[from] = from, 1
	for head, tail := 0, 1; head < tail; head++ {
		for d := range s.grid[queue[head]].exits.all() {
			q := queue[head].next(d)
			terrain := s.terrainAt(q)
			if steps[q] != 0 || terrain == Line || terrain.class() == sealed || s.isAntiMagic(q.slot()) {
				continue
			}
			if steps[q] = steps[queue[head]] + 1; steps[q] <= flightSteps && q.slot() == from.slot() && !s.inMagophageZone(q) {
				queue[tail] = q
				tail++
			}
			if !terrain.isSolid() && s.canReceive(q, object) {
				if buf = append(buf, moveTo(toSquare, q)); onlyOne {
					return buf
				}
			}
		}
	}
	return buf
}

// canReceive reports whether a square is empty, or has a character who can hold the object.
func (s *State) canReceive(q Square, object Token) bool {
	p := s.pileAt(q)
	if holder := s.targetsIn(p).first(); holder != noToken {
		return !holder.is(intangible) && s.stacks(p.with(object))
	}
	return s.isEmpty(q)
}

func (s *State) levitate(a action, m move, log *game.Log) game.Finality {
	object, from := a.chosen.token(), a.chosen.square()
	s.remove(from, object.asPile())
	s.deliver(object.asPile(), m.square(), a.actor)
	game.Emit(log, ObjectMoved{Actor: a.actor, Verb: a.verb, Token: object, From: from, Square: m.square()})
	return game.Free
}
