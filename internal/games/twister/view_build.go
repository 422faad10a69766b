package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// View implements [game.Knowledge].
func (s *State) View(seat game.Seat) any {
	v := View{
		Scenario: s.scenario.view(), Decision: s.decision, ToAct: s.ToAct(), Turn: s.Turn(),
		AP: s.ap, CardLimit: s.cardLimit(), Target: s.target,
		Idle: s.idle, IdleLimit: s.idleLimit(), LastTurn: s.lastTurn, Ending: s.ending(), Pieces: s.pieces(),
		Illusions: []Illusion{}, Dead: []Square{}, Discard: s.discard.list(), Placing: s.placing,
		Combat: []SideView{}, Pairs: []RoomView{}, Picks: s.picks,
	}
	for owner := range s.players {
		v.Players = append(v.Players, s.playerView(owner, owner == seat))
		for i, q := range s.seats[owner].illusions {
			if q != nowhere {
				v.Illusions = append(v.Illusions, Illusion{Seat: owner, Terrain: illusionTerrains[i], Square: q})
			}
		}
	}
	for slot := range s.slots.all() {
		v.Slots = append(v.Slots, s.slotView(slot, seat))
	}
	for q := range Square(boardArea) {
		if s.terrainAt(q) != noTerrain && s.inMagophageZone(q) {
			v.Dead = append(v.Dead, q)
		}
	}
	if a := s.action; a.verb != noVerb {
		v.Action = &ActionView{Verb: a.verb, Actor: a.actor, Load: a.load}
		if s.decision == Step {
			v.Action.StepsLeft = s.walkerOf(a).limit - a.steps
		}
		if a.chosen.verb() == inRoom {
			v.Action.Slot = a.chosen.slot()
		}
	}
	if s.inCombat() {
		v.Combat = s.sideViews(func(of *side) bool { return s.knowsCard(seat, of) })
	}
	for i := 0; s.decision == PickRooms && i < len(s.pool.rooms); i++ {
		v.Pairs = append(v.Pairs, roomView(&s.pool.rooms[i], &tile{}))
	}
	return v
}

func (s *State) inCombat() bool { return s.decision >= Join && s.decision <= Fight }

func (s *State) knowsCard(seat game.Seat, of *side) bool {
	return of.shown || of.seat == seat && !of.confused
}

func (s *State) playerView(seat game.Seat, own bool) PlayerView {
	p := &s.seats[seat]
	v := PlayerView{
		Score: s.Score(seat), Escapes: p.escapes, Pentacles: p.pentacles, ActionCards: gamekit.ListOf(gamekit.Members[int](p.actionCards)),
		CombatCards: p.combatHand(), Jumps: int(p.jumps), Line: slices.Clone(s.lines[seat].squares), InReserve: p.reserve.Len(),
		Dots: []Dot{}, Reserve: []Token{}, Pairs: []PairNumber{}, Dead: s.withFate(seat, Dead), Escaped: s.withFate(seat, Escaped),
	}
	for n, c := range p.starters[:len(s.dots[seat])] {
		dot := Dot{Square: s.dot(seat, n), FaceDown: c != noToken}
		if own {
			dot.Token = c
		}
		v.Dots = append(v.Dots, dot)
	}
	if own {
		v.Reserve, v.Pairs = append(v.Reserve, p.reserve.List()...), append(v.Pairs, s.pairNumbers(seat)...)
	}
	return v
}

func (p *player) combatHand() (hand []Strength) {
	for card, copies := range p.combatCards {
		hand = append(hand, slices.Repeat([]Strength{Strength(card)}, int(copies))...)
	}
	return hand
}

func (s *State) pairNumbers(seat game.Seat) (numbers []PairNumber) {
	for _, pair := range s.seats[seat].pairs {
		if pair != 0 {
			numbers = append(numbers, s.pool.number(pair))
		}
	}
	return numbers
}

func (s *State) withFate(seat game.Seat, fate Fate) []Token {
	found := []Token{}
	for kind := Acrobat; kind <= lastCharacter; kind++ {
		if s.characterStates[seat][kind].fate == fate {
			found = append(found, kind.of(seat))
		}
	}
	return found
}

func (s *State) slotView(slot Slot, seat game.Seat) SlotView {
	t := &s.tiles[slot]
	v := SlotView{
		Slot: slot, Corner: slot.square(0), Capacity: s.capacity[slot], FaceUp: s.faceUp.has(slot),
		Hidden: []Hidden{}, SeenBy: t.seenBy, Scrolls: []Square{}, Potion: t.potion,
	}
	if v.FaceUp || t.seenBy.Has(seat) {
		v.Room = new(roomView(s.roomIn(slot), t))
	}
	if v.FaceUp || t.orientedBy.Has(seat) {
		v.Turns = new(int(t.turns))
	}
	// A pile is in order of colour, so the order tells nothing more.
	for token := range t.hidden.all() {
		hidden := Hidden{Seat: token.owner()}
		if token.owner() == seat || t.seenBy.Has(seat) {
			hidden.Token = token
		}
		v.Hidden = append(v.Hidden, hidden)
	}
	for i, scroll := range t.scrolls {
		if scroll != noToken {
			v.Scrolls = append(v.Scrolls, s.squareOf(slot, s.roomIn(slot).scrollCells[i]))
		}
	}
	return v
}

func roomView(r *room, t *tile) RoomView {
	v := RoomView{
		ID: r.id, Pair: r.pair, Clockwise: r.arrow == clockwise, Set: r.set, Standing: r.standing,
		Upright: gamekit.ListOf(gamekit.Members[int](r.upright)),
	}
	for c := range cellsInRoom {
		v.Squares = append(v.Squares, t.terrain(r, c))
	}
	for e := range edgesInRoom {
		v.Edges = append(v.Edges, t.barrier(r, e))
	}
	return v
}

// lifted is the mover and its load, which are on no square during a Move.
func (s *State) lifted() pile {
	if s.decision != Step {
		return 0
	}
	return s.action.load.with(s.action.actor)
}

func (s *State) pieces() []Piece {
	pieces := []Piece{}
	add := func(p pile, q Square) {
		for t := range p.all() {
			piece := Piece{Token: t, Square: q, Spent: t.face().actions.has(Repel) && s.ringsUsed.Has(t.owner())}
			if t.isCharacter() {
				c := s.character(t)
				piece.Wounded, piece.Hurt, piece.Spent = c.fate == Wounded, c.hurt, c.spent
				piece.Charmed, piece.AP, piece.Breaks = c.charmed, c.ap, c.breaks
			}
			pieces = append(pieces, piece)
		}
	}
	for q := range Square(boardArea) {
		add(s.pileAt(q), q)
	}
	if s.decision == Step {
		add(s.lifted(), s.at(s.action.actor))
	}
	return pieces
}

func (s *State) sideViews(known func(*side) bool) (views []SideView) {
	for i := range s.combat.sides {
		own := &s.combat.sides[i]
		v := SideView{Seat: own.seat, Strength: s.strength(i), NoCard: !s.playsCard(own), Confused: own.confused, Chosen: own.chosen}
		for c := range own.fighters.of(own.seat) {
			v.Fighters = append(v.Fighters, Fighter{Token: c, Value: s.value(c, i)})
		}
		if own.chosen && !v.NoCard && known(own) {
			v.Card = new(own.card)
		}
		views = append(views, v)
	}
	return views
}

// fullView is a view with nothing hidden but the decks.
func fullView(state game.State, viewer game.Seat) any {
	s := state.(*State)
	view := s.View(viewer).(View)
	for seat := range s.players {
		view.Players[seat] = s.playerView(seat, true)
	}
	for i := range view.Slots {
		v := &view.Slots[i]
		t := &s.tiles[v.Slot]
		if s.decision > PickRooms { // until then the rooms are not laid
			v.Room, v.Turns = new(roomView(s.roomIn(v.Slot), t)), new(int(t.turns))
		}
		for n, token := range t.hidden.list() {
			v.Hidden[n].Token = token
		}
	}
	if s.inCombat() {
		view.Combat = s.sideViews(func(*side) bool { return true })
	}
	return view
}
