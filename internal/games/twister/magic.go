package twister

import "tablee/internal/game"

var magicCancellers = charactersWith(cancelsMagic)

// inZone reports whether a square is a standing Magophage's, or adjacent to it (TWI-71).
func (s *State) inZone(q Square) bool {
	for seat := range s.players {
		for c := range (s.sides[seat].onBoard & magicCancellers).of(seat) {
			if p := s.person(c); p.fate == Upright && (p.at == q || s.adjacent(p.at, q)) {
				return true
			}
		}
	}
	return false
}

func (s *State) isAntiMagic(slot Slot) bool { return s.faceUp.has(slot) && s.roomIn(slot).antiMagic } // TWI-163

// isDead reports whether magic fails on a square (TWI-71).
func (s *State) isDead(q Square) bool { return s.isAntiMagic(q.slot()) || s.inZone(q) }

// shove is a push worked out (TWI-131).
type shove struct {
	to Square
	// load goes with the target.
	load pile
}

func (s *State) shoveOf(user, target Token) (push shove, legal bool) {
	q := s.at(target)
	push = shove{to: 2*q - s.at(user), load: s.held(target)}
	if s.terrainAt(q) == Mist || s.isDead(q) || !s.adjacent(q, push.to) ||
		s.terrainAt(push.to).isSolid() || s.isExit(push.to, target) || s.pileAt(push.to).characters() != 0 {
		return push, false
	}
	w := s.walkerOf(action{actor: target})
	w.setOut()
	switch lost, terrain := w.toll(push.to, push.load.with(target)); {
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
		for c := range s.foremost(s.pileAt(q.next(d))).all() {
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
			if q := slot.square(c); s.isEmptyFloor(q) && !s.isDead(q) {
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

// elementalFor is the character of the active player's that a scroll could create on a square (TWI-140).
func (s *State) elementalFor(q Square) Token {
	for _, kind := range elementals {
		if c := kind.of(s.active); c.face().home == s.terrainAt(q) && s.pileAt(q) == 0 && !s.isEnlisted(c) {
			return c
		}
	}
	return noToken
}

var elementals = [...]Kind{WaterElemental, FireElemental}

func (s *State) isEnlisted(c Token) bool {
	for slot := range s.faceDown().all() {
		if s.tiles[slot].hidden.has(c) {
			return true
		}
	}
	return s.person(c).fate != noFate
}

func (s *State) summonChoices(a action, buf []game.Move) []game.Move {
	return s.squaresSeen(a.actor, func(s *State, q Square) bool { return s.elementalFor(q) != noToken }, buf)
}

func (s *State) summon(a action, m move, log *game.Log) game.Finality {
	c := s.elementalFor(m.square())
	s.useUp(a, log)
	s.bring(c, m.square())
	s.person(c).summoned = true
	game.Emit(log, Summoned{Actor: a.actor, Token: c, Square: m.square()})
	return game.Free
}

func (s *State) charmChoices(a action, buf []game.Move) []game.Move { // TWI-142
	slot := s.at(a.actor).slot()
	for seat := range (s.everyone() &^ game.Only(a.actor.owner())).All() {
		for c := range s.charactersOf(seat) {
			if q := s.at(c); slot != noSlot && q.slot() == slot && s.terrainAt(q) != Mist && !s.isDead(q) {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) charm(a action, m move, log *game.Log) game.Finality {
	s.useUp(a, log)
	p := s.person(m.token())
	p.ap, p.charmed = p.ap+charmAP, true
	game.Emit(log, Charmed{Actor: a.actor, Token: m.token(), AP: charmAP})
	return game.Free
}
