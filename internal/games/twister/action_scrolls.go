package twister

import "tablee/internal/game"

// elementalFor is the character of the active player's that a scroll could create on a square (TWI-140).
func (s *State) elementalFor(q Square) Token {
	for _, kind := range elementals {
		if c := kind.of(s.active); c.face().home == s.terrainAt(q) && s.pileAt(q) == 0 && !s.isInArmy(c) {
			return c
		}
	}
	return noToken
}

var elementals = [...]Kind{WaterElemental, FireElemental}

func (s *State) isInArmy(c Token) bool {
	for slot := range s.faceDown().all() {
		if s.tiles[slot].hidden.has(c) {
			return true
		}
	}
	return s.character(c).fate != noFate
}

func (s *State) summonChoices(a action, buf []game.Move) []game.Move {
	return s.squaresSeen(a.actor, func(s *State, q Square) bool { return s.elementalFor(q) != noToken }, buf)
}

func (s *State) summon(a action, m move, log *game.Log) game.Finality {
	c := s.elementalFor(m.square())
	s.useUp(a, log)
	s.enterPlay(c, m.square())
	s.character(c).summoned = true
	game.Emit(log, Summoned{Actor: a.actor, Token: c, Square: m.square()})
	return game.Free
}

func (s *State) charmChoices(a action, buf []game.Move) []game.Move { // TWI-142
	slot := s.at(a.actor).slot()
	for seat := range (s.everyone() &^ game.Only(a.actor.owner())).All() {
		for c := range s.charactersOf(seat) {
			if q := s.at(c); slot != noSlot && q.slot() == slot && s.terrainAt(q) != Mist && !s.isMagicless(q) {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) charm(a action, m move, log *game.Log) game.Finality {
	s.useUp(a, log)
	p := s.character(m.token())
	p.ap, p.charmed = p.ap+charmAP, true
	game.Emit(log, Charmed{Actor: a.actor, Token: m.token(), AP: charmAP})
	return game.Free
}
