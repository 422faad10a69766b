package twister

import "tablee/internal/game"

// losses is what Settle would take from a square (TWI-50). Roped says that a Rope
// there holds; terrain is what the square is afterwards.
func (s *State) losses(on Terrain, p pile, roped bool) (lost pile, terrain Terrain) {
	if on.class() == ground && !on.isBridge() || p == 0 {
		return 0, on
	}
	standing := s.standingIn(p)
	if on.isBridge() {
		if roped || !standing.face().heavy {
			return 0, on
		}
		on = on.beneath()
	}
	if on.class() != obstacle || standing.face().restsOn == on {
		return 0, on
	}
	roped = roped && on.takesRope()
	holder := false
	for c := range p.characters().all() {
		f := c.face()
		if roped && !c.is(intangible) || f.home == on || on == Water && f.killedBy != on {
			holder = holder || !c.is(intangible)
		} else {
			lost = lost.with(c)
		}
	}
	if lost.has(standing) && standing != noToken && !standing.is(intangible) {
		lost, holder = p.characters(), false // whoever it carries dies with it (TWI-51)
	}
	for object := range p.objects().all() {
		if kept := on == FallingRocks || roped && (holder || object.is(ropesObstacle)); !kept {
			lost = lost.with(object)
		}
	}
	return lost, on
}

// finish ends an action: it settles the board, then looks for a winner.
func (s *State) finish(log *game.Log) {
	for again := true; again; {
		s.dispelIllusions(log)
		again = s.settleHazards(log)
	}
	s.action, s.combat, s.decision = action{}, combat{}, Act
	s.scorePentacles(log)
	s.checkVictory(log)
}

// settleHazards reports whether anyone died, which may end an illusion.
func (s *State) settleHazards(log *game.Log) (deadly bool) {
	for slot := range s.faceUp.all() {
		for c := range s.roomIn(slot).hazards.all() {
			if q := s.squareOf(slot, c); s.pileAt(q) != 0 {
				deadly = s.settleSquare(q, log) || deadly
			}
		}
	}
	for seat := range s.players {
		for _, q := range s.seats[seat].illusions {
			if s.pileAt(q) != 0 {
				deadly = s.settleSquare(q, log) || deadly
			}
		}
	}
	return deadly
}

func (s *State) settleSquare(q Square, log *game.Log) (deadly bool) {
	p, was := s.pileAt(q), s.terrainAt(q)
	lost, terrain := s.losses(was, p, p.hasRope() && q != s.action.unanchoredRope)
	if terrain != was {
		s.tiles[q.slot()].fallen |= s.drawnCell(q).bit()
		s.grid[q].terrain = terrain
		game.Emit(log, BridgeBroke{Square: q, Terrain: terrain})
	}
	for c := range lost.characters().all() {
		s.kill(c, terrain, log)
	}
	for object := range lost.objects().all() {
		s.remove(q, object.asPile())
		s.destroy(object, q, terrain, log)
	}
	return lost.characters() != 0
}

// destroy discards an object that terrain has swallowed (TWI-53).
func (s *State) destroy(object Token, q Square, by Terrain, log *game.Log) {
	s.discard[object]++
	game.Emit(log, ObjectLost{Token: object, Square: q, Terrain: by})
}

// strike wounds or kills a character, and kills whoever it carries (TWI-51).
func (s *State) strike(c Token, deadly bool, log *game.Log) {
	var carried pile
	if s.isStanding(c) {
		carried = s.held(c).characters()
	}
	if p := s.character(c); deadly {
		s.kill(c, noTerrain, log)
	} else {
		p.fate, p.hurt = Wounded, true
		game.Emit(log, CharacterWounded{Token: c})
	}
	for friend := range carried.all() {
		s.kill(friend, noTerrain, log)
	}
}

// kill takes a character off the board and scores it (TWI-52).
func (s *State) kill(c Token, by Terrain, log *game.Log) {
	q, points, scorers := s.at(c), c.face().killVP, game.Only(s.active)
	winner, fought := s.combat.winner()
	if c.owner() == s.active {
		scorers = s.everyone() &^ scorers
		if fought && winner.seat != s.active {
			scorers = game.Only(winner.seat)
		}
	}
	if fought && c.face().magicUser && s.isHunted(q, winner) {
		points++
	}
	for seat := range scorers.All() {
		s.seats[seat].points += points
	}
	s.remove(q, c.asPile())
	s.retire(c, Dead)
	game.Emit(log, CharacterDied{Token: c, Square: q, Terrain: by, Scorers: scorers, Points: points})
}

// escape takes a character that is off its square out of the game, with its load (TWI-48).
func (s *State) escape(c Token, load pile, q Square, log *game.Log) {
	points := c.face().escapeVP
	s.retire(c, Escaped)
	for t := range load.all() {
		switch loot := t.face().loot; {
		case t.isCharacter():
			s.retire(t, Escaped)
		case loot > 0:
			points += loot
			s.seats[t.owner()].looted = s.seats[t.owner()].looted.with(t)
		default:
			s.discard[t]++
		}
	}
	s.seats[c.owner()].points += points
	s.seats[c.owner()].escapes += points
	game.Emit(log, CharacterEscaped{Token: c, Square: q, Load: load, Points: points})
}

func (s *State) retire(c Token, fate Fate) {
	p := s.character(c)
	p.at, p.fate, p.turnFlags = nowhere, fate, turnFlags{}
	s.seats[c.owner()].onBoard &^= c.kind().bit()
	s.progress()
}

// scorePentacles gives a point for each pentacle that one colour alone stands on (TWI-164).
func (s *State) scorePentacles(log *game.Log) {
	var held [maxPlayers]Points
	for slot := range s.faceUp.all() {
		var present game.Seats
		for c := range s.roomIn(slot).pentacle.all() {
			present |= game.Only(s.standingIn(s.pileAt(s.squareOf(slot, c))).owner())
		}
		if present.Len() == 1 {
			held[present.First()]++
		}
	}
	for seat := range s.players {
		if p := &s.seats[seat]; p.pentacles != held[seat] {
			game.Emit(log, PentacleChanged{Seat: seat, Points: held[seat] - p.pentacles})
			p.pentacles = held[seat]
		}
	}
}
