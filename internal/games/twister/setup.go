package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// choosing gives the seats that have not finished a secret choice of the set-up.
func (s *State) choosing() (seats game.Seats) {
	for seat := range s.players {
		p := &s.seats[seat]
		if s.decision == PickArmy && p.reserve.Len() < charactersInArmy+objectsInArmy ||
			s.decision == PickRooms && p.pairs[s.picks-1] == 0 ||
			s.decision == PickStarters && slices.Contains(p.starters[:len(s.dots[seat])], noToken) {
			seats |= game.Only(seat)
		}
	}
	return seats
}

func (s *State) beginSetUp() {
	if s.scenario != nil {
		s.beginScenario()
		return
	}
	if s.decision = PickArmy; s.army == nil {
		return
	}
	for seat := range s.players {
		for _, kind := range s.army.kinds {
			s.seats[seat].reserve.Push(kind.of(seat))
		}
	}
	s.continueSetUp(nil)
}

// continueSetUp moves on once everyone has chosen (TWI-10).
func (s *State) continueSetUp(log *game.Log) game.Finality {
	switch {
	case s.choosing() != 0:
		return game.Free
	case s.decision == PickArmy && s.picks > 0:
		s.decision = PickRooms
		return game.Free
	case s.decision == PickStarters:
		s.decision = HideToken
		s.nextToHide(s.randomSeat(), log)
		return game.Revealing
	}
	s.dealRooms(s.slots, s.pickedPairs(s.everyone()))
	game.Emit(log, RoomsDealt{})
	s.beginPlacing(log)
	return game.Revealing
}

// beginPlacing turns to the tokens, once the rooms are laid.
func (s *State) beginPlacing(log *game.Log) {
	if s.decision = PickStarters; s.quick {
		s.dealTokens()
		s.beginPlay(log)
	} else {
		s.continueSetUp(log)
	}
}

func (s *State) randomSeat() game.Seat { return game.Seat(s.rng.IntN(int(s.players))) }

// mayRecruit says whether a free army may take a kind next: characters come first (TWI-12).
func (p *player) mayRecruit(t Token) bool {
	return t.isCharacter() == (p.reserve.Len() < charactersInArmy) && (t.face().mayRepeat || !slices.Contains(p.reserve.List(), t))
}

func (s *State) recruit(t Token, log *game.Log) game.Finality {
	seat := t.owner()
	s.seats[seat].reserve.Push(t)
	slices.Sort(s.seats[seat].reserve.List())
	game.EmitPrivate(log, game.Only(seat), Recruited{Seat: seat, Token: t}, Recruited{Seat: seat})
	return s.continueSetUp(log)
}

func (s *State) pickPair(seat game.Seat, number PairNumber, log *game.Log) game.Finality {
	pairs := s.seats[seat].pairs[:]
	pairs[slices.Index(pairs, 0)] = s.pool.findPair(number)
	game.EmitPrivate(log, game.Only(seat), PairPicked{Seat: seat, Pair: number}, PairPicked{Seat: seat})
	return s.continueSetUp(log)
}

// pairList is different pairs of rooms.
type pairList struct{ gamekit.Deck[pairIndex] }

func (l *pairList) include(p pairIndex) {
	if p != 0 && !slices.Contains(l.List(), p) {
		l.Push(p)
	}
}

func (s *State) pickedPairs(by game.Seats) (picked pairList) {
	for seat := range by.All() {
		for _, p := range s.seats[seat].pairs {
			picked.include(p)
		}
	}
	return picked
}

// dealRooms shuffles rooms into these slots. The dungeon gets the pairs given,
// those of its other slots, and then as many more as it needs (TWI-13).
func (s *State) dealRooms(into slotSet, pairs pairList) {
	for slot := range (s.slots &^ into).all() {
		pairs.include(s.tiles[slot].room.pair())
	}
	for _, tier := range s.pairTiers {
		var drawn gamekit.Deck[pairIndex]
		for i := 0; i < len(tier) && pairs.Len() < s.pairs; i++ {
			drawn.Push(tier[i])
		}
		for drawn.Shuffle(&s.rng); drawn.Len() > 0 && pairs.Len() < s.pairs; {
			pairs.include(drawn.Pop())
		}
	}
	var rooms gamekit.Deck[roomIndex]
	for _, p := range pairs.List() {
		rooms.Push(p.first())
		rooms.Push(p.first() + 1)
	}
	for slot := range (s.slots &^ into).all() {
		rooms.Remove(s.tiles[slot].room)
	}
	rooms.Reshuffle(&s.rng)
	for slot := range into.all() {
		s.tiles[slot].room, s.tiles[slot].turns = rooms.Pop(), Quarters(s.rng.IntN(4))
	}
}

// pickStarter puts a character face down on the seat's next dot (TWI-14).
func (s *State) pickStarter(c Token, log *game.Log) game.Finality {
	seat := c.owner()
	p := &s.seats[seat]
	n := slices.Index(p.starters[:], noToken)
	p.reserve.Remove(c)
	p.starters[n] = c
	game.EmitPrivate(log, game.Only(seat), StarterPicked{Seat: seat, Square: s.dot(seat, n), Token: c},
		StarterPicked{Seat: seat, Square: s.dot(seat, n)})
	return s.continueSetUp(log)
}

func (s *State) hasSpace(slot Slot) bool { return s.tiles[slot].hidden.len() < s.capacity[slot] }

// hide puts a token face down on a room (TWI-15).
func (s *State) hide(t Token, slot Slot, log *game.Log) game.Finality {
	seat := s.active
	s.seats[seat].reserve.Remove(t)
	s.tiles[slot].hidden = s.tiles[slot].hidden.with(t)
	game.EmitPrivate(log, game.Only(seat), TokenHidden{Seat: seat, Slot: slot, Token: t}, TokenHidden{Seat: seat, Slot: slot})
	return s.nextToHide(s.after(seat), log)
}

// nextToHide asks the first seat, from this one on, that has a token left.
func (s *State) nextToHide(from game.Seat, log *game.Log) game.Finality {
	s.active = from
	for range s.players {
		if s.seats[s.active].reserve.Len() > 0 {
			return game.Free
		}
		s.active = s.after(s.active)
	}
	s.beginPlay(log)
	return game.Revealing
}

// dealTokens is the quick set-up (TWI-17).
func (s *State) dealTokens() {
	var rest gamekit.Deck[Token]
	for seat := range s.players {
		p := &s.seats[seat]
		gamekit.Shuffle(&s.rng, p.reserve.List()[:p.charactersInReserve()])
		started := copy(p.starters[:len(s.dots[seat])], p.reserve.List())
		for _, t := range p.reserve.List()[started:] {
			rest.Push(t)
		}
		p.reserve = gamekit.Deck[Token]{}
	}
	spaces := 0
	for slot := range s.slots.all() {
		spaces += s.capacity[slot] - s.tiles[slot].hidden.len()
	}
	for rest.Len() < spaces { // a scenario may leave some empty
		rest.Push(noToken)
	}
	rest.Shuffle(&s.rng)
	for slot := range s.slots.all() {
		for range s.capacity[slot] - s.tiles[slot].hidden.len() {
			if t := rest.Pop(); t != noToken {
				s.tiles[slot].hidden = s.tiles[slot].hidden.with(t)
			}
		}
	}
}

func (p *player) charactersInReserve() (n int) {
	for _, t := range p.reserve.List() {
		if t.isCharacter() {
			n++
		}
	}
	return n
}

func (s *State) beginPlay(log *game.Log) {
	for seat := range s.players {
		starters := s.seats[seat].starters[:len(s.dots[seat])]
		for n, c := range starters {
			s.enterPlay(c, s.dot(seat, n))
		}
		if log != nil && len(starters) > 0 {
			game.Emit(log, StartersShown{Seat: seat, Tokens: slices.Clone(starters)})
		}
		clear(starters)
	}
	if sc := s.scenario; sc != nil && sc.first != game.Spectator {
		s.beginTurn(sc.first, log)
	} else {
		s.beginTurn(s.randomSeat(), log)
	}
}
