package twister

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
)

// Check implements [game.State]. Each check may rely on those before it.
func (s *State) Check() error {
	for _, check := range []func() error{s.checkCounters, s.checkRooms, s.checkSquares, s.checkTokens, s.checkSetUp, s.checkDecision} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkCounters() error {
	const mostPoints = 60
	switch {
	case s.decision == noDecision:
		return errors.New("there is no decision")
	case s.active < 0 || s.active >= s.players:
		return fmt.Errorf("the active seat %d does not exist", s.active)
	case s.turn < 0 || (s.turn == 0) != (s.decision < PlayCard):
		return errors.New("the turn is 0 during the set-up, and only then")
	case s.ap > s.highest || s.highest > highestActionCard || s.highest == 1:
		return errors.New("the action points or the highest Action card are out of range")
	case s.idle < 0 || s.idle > s.idleLimit() || s.idle == s.idleLimit() && s.decision != Over:
		return errors.New("the count of idle turns is out of range")
	}
	for seat := range s.players {
		p, dealt := &s.seats[seat], &s.hands[seat]
		played := dealt.actionCards &^ p.actionCards
		switch {
		case p.points < 0 || p.points > mostPoints || p.escapes < 0 || p.escapes > p.points ||
			p.pentacles < 0 || p.pentacles > Points(2*s.pairs):
			return fmt.Errorf("the points of seat %d are out of range", seat)
		case p.actionCards&^dealt.actionCards != 0 || played >= 2<<s.highest ||
			p.actionCards == 0 && (seat != s.active || s.decision <= PlayCard):
			return fmt.Errorf("seat %d cannot have these Action cards", seat)
		case p.jumps > dealt.jumps:
			return fmt.Errorf("seat %d has more than %d Jump cards", seat, dealt.jumps)
		}
		for card, copies := range p.combatCards {
			if copies > dealt.combatCards[card] || card == 0 && copies == 0 {
				return fmt.Errorf("seat %d cannot have %d Combat cards of +%d", seat, copies, card)
			}
		}
	}
	return nil
}

func (s *State) checkRooms() error {
	var dealt pairList
	var used [2*maxPairs + 1]bool
	for slot := range s.slots.all() {
		t := &s.tiles[slot]
		if s.decision <= PickRooms {
			if *t != (tile{}) || s.faceUp != 0 {
				return errors.New("the rooms are dealt only once armies and pairs are chosen")
			}
			continue
		}
		if t.room == 0 || used[t.room] {
			return fmt.Errorf("the slot %s must hold a room that no other holds", slot)
		}
		if used[t.room] = true; s.scenario != nil && !s.scenario.uses(t.room) {
			return fmt.Errorf("the room in %s is none of the scenario's", slot)
		}
		dealt.include(t.room.pair())
		if !s.isValidTile(slot) {
			return fmt.Errorf("the room in %s cannot be in that state", slot)
		}
	}
	if s.decision > PickRooms && s.scenario == nil && dealt.Len() != s.pairs {
		return errors.New("a room lacks its twin")
	}
	for seat := range s.players {
		picks := s.seats[seat].pairs
		for i, pair := range picks {
			if pair != 0 && (i >= s.picks || s.decision < PickRooms || slices.Index(picks[:], pair) != i ||
				s.decision > PickRooms && !slices.Contains(dealt.List(), pair)) {
				return fmt.Errorf("seat %d cannot have picked the pair %d", seat, s.pool.number(pair))
			}
		}
	}
	return nil
}

func (s *State) isValidTile(slot Slot) bool {
	t, r := &s.tiles[slot], s.roomIn(slot)
	if !s.faceUp.has(slot) {
		return *t == tile{room: t.room, turns: t.turns, hidden: t.hidden, seenBy: t.seenBy, orientedBy: t.orientedBy} &&
			t.seenBy&^s.everyone() == 0 && t.orientedBy&^t.seenBy == 0 && t.orientedBy.Len() <= 1
	}
	for i, scroll := range t.scrolls {
		if scroll != noToken && (i >= len(r.scrollCells) || !scroll.isNeutralScroll()) {
			return false
		}
	}
	return t.hidden == 0 && t.seenBy|t.orientedBy == 0 && t.opened&^r.gates == 0 && t.broken&^(r.gates|r.walls) == 0 &&
		(t.fallen == 0 || t.fallen&^r.cellsOf(WaterBridge, LavaBridge) == 0) && (r.hasPedestal || !t.potion)
}

func (s *State) checkSquares() error {
	var found [maxPlayers]kindSet
	note := func(p pile, q Square) bool {
		for c := range p.characters().all() {
			if found[c.owner()].has(c.kind()) || s.at(c) != q || !s.isStanding(c) && !s.isWounded(c) || s.isExit(q, c) {
				return false
			}
			found[c.owner()] |= c.kind().bit()
		}
		return s.terrainAt(q) != noTerrain
	}
	for q := range Square(boardArea) {
		p := s.pileAt(q)
		if p == 0 {
			continue
		}
		characters := p.characters()
		leftover := p.len() < maxPile && s.standingIn(p) == noToken && characters.len() <= 2 &&
			!Token(characters>>8).isEnemyOf(characters.first())
		if !note(p, q) || s.terrainAt(q).isSolid() || !s.stacks(p) && !leftover {
			return fmt.Errorf("the square %s cannot hold %v", q, p.list())
		}
	}
	if s.decision == Step && (!s.isStanding(s.action.actor) || !note(s.lifted(), s.at(s.action.actor))) {
		return errors.New("the mover and its load are not together on the board")
	}
	for seat := range game.Seat(maxPlayers) {
		if found[seat] != s.seats[seat].onBoard {
			return fmt.Errorf("a %s character is on the board, and on no square", colours[seat])
		}
	}
	return nil
}
