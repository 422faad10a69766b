package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Resample implements [game.Knowledge] (TWI-16).
func (s *State) Resample(seat game.Seat, seed game.Seed) {
	s.rng = gamekit.NewRand(seed)
	unseen := s.faceDown()
	for slot := range unseen.all() {
		if t := &s.tiles[slot]; t.seenBy.Has(seat) {
			unseen &^= slot.bit()
		}
	}
	others := s.everyone() &^ game.Only(seat)
	s.redealScrolls()
	for owner := range others.All() {
		s.redealTokens(owner, unseen)
	}
	if s.decision > PickRooms {
		s.redealRooms(seat, unseen)
	}
	for owner := range others.All() {
		s.redealPicks(owner)
	}
	for i := range s.combat.sides {
		if of := &s.combat.sides[i]; of.chosen && !s.knowsCard(seat, of) && s.playsCard(of) {
			of.card = s.drawCard(of.seat)
		}
	}
}

func (s *State) redealScrolls() {
	for slot := range s.faceUp.all() {
		for _, scroll := range s.tiles[slot].scrolls {
			if scroll != noToken {
				s.scrolls.Push(scroll)
			}
		}
	}
	s.scrolls.Reshuffle(&s.rng)
	for slot := range s.faceUp.all() {
		for i, scroll := range s.tiles[slot].scrolls {
			if scroll != noToken {
				s.tiles[slot].scrolls[i] = s.scrolls.Pop()
			}
		}
	}
}

// redealTokens shuffles another seat's tokens among its reserve, its face-down starters and the unseen rooms.
func (s *State) redealTokens(owner game.Seat, unseen slotSet) {
	p := &s.seats[owner]
	unknown, inReserve := p.reserve, p.reserve.Len()
	var inSlot [lastSlot + 1]int
	for slot := range unseen.all() {
		for t := range s.tiles[slot].hidden.all() {
			if t.owner() == owner {
				unknown.Push(t)
				inSlot[slot]++
				s.tiles[slot].hidden = s.tiles[slot].hidden.without(t)
			}
		}
	}
	starters, started := p.starters, 0
	for ; started < len(starters) && starters[started] != noToken; started++ {
		unknown.Push(starters[started])
	}
	p.reserve, p.starters = gamekit.Deck[Token]{}, [len(starters)]Token{}
	if s.hasFreeArmies() && unknown.Len() > 0 {
		s.redrawArmy(owner, unknown.List())
	}

	unknown.Reshuffle(&s.rng)
	for n := range started {
		p.starters[n] = unknown.List()[slices.IndexFunc(unknown.List(), Token.isCharacter)]
		unknown.Remove(p.starters[n])
	}
	// The dots still empty need characters, of which a scenario may already have hidden some.
	for n := started; s.scenario != nil && s.turn == 0 && n < len(s.dots[owner]); n++ {
		c := unknown.List()[slices.IndexFunc(unknown.List(), Token.isCharacter)]
		unknown.Remove(c)
		p.reserve.Push(c)
		inReserve--
	}
	unknown.Shuffle(&s.rng)
	for slot := range unseen.all() {
		for range inSlot[slot] {
			s.tiles[slot].hidden = s.tiles[slot].hidden.with(unknown.Pop())
		}
	}
	for range inReserve {
		p.reserve.Push(unknown.Pop())
	}
	slices.Sort(p.reserve.List())
}

// redrawArmy replaces the unknown tokens of a free army, which are off the table, by as many characters and objects.
func (s *State) redrawArmy(owner game.Seat, unknown []Token) {
	taken := s.countTokens()
	if s.action.verb == Summon && s.active == owner { // or the action could not be completed
		for _, kind := range elementals {
			taken[kind.of(owner)]++
		}
	}
	slices.Sort(unknown)
	for i, was := range unknown {
		first, last := Acrobat, lastCharacter
		if was.isObject() {
			first, last = lastCharacter+1, lastKind
		}
		for drawn := false; !drawn; {
			t := (first + Kind(s.rng.IntN(int(last-first)+1))).of(owner)
			unknown[i], drawn = t, taken[t] == 0 || t.face().mayRepeat
			taken[t] = 1
		}
	}
}

func (s *State) redealRooms(seat game.Seat, unseen slotSet) {
	if s.scenario != nil {
		s.reshuffleRooms(unseen)
	} else {
		s.dealRooms(unseen, s.pickedPairs(game.Only(seat)))
	}
	for slot := range (s.faceDown() &^ unseen).all() {
		if t := &s.tiles[slot]; !t.orientedBy.Has(seat) {
			t.turns = Quarters(s.rng.IntN(4))
		}
	}
}

// redealPicks has another seat name other pairs: any, or those of the dungeon once it is dealt.
func (s *State) redealPicks(owner game.Seat) {
	picks := s.seats[owner].pairs[:]
	if picks[0] == 0 {
		return
	}
	var among pairList
	for slot := range s.slots.all() {
		among.include(s.tiles[slot].room.pair())
	}
	for pair := pairIndex(1); s.decision == PickRooms && pair <= s.pool.lastPair(); pair++ {
		among.Push(pair)
	}
	among.Reshuffle(&s.rng)
	for i := 0; i < len(picks) && picks[i] != 0; i++ {
		picks[i] = among.Pop()
	}
}
