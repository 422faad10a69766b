package twister

import (
	"cmp"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// check refuses a scenario that could not be set up or won, and works out its layout (SCN-11).
func (r *scenarioReader) check() error {
	for _, check := range []func() error{r.checkDungeon, r.checkArmies, r.checkPlacements, r.planSetUp, r.checkTarget} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (r *scenarioReader) checkDungeon() error {
	var empty slotSet
	for slot := range layouts[r.players].slots.all() {
		if r.lineOf["room "+slot.String()] == 0 {
			return r.fault(0, "room-missing", game.Args{"slot": slot},
				`no line says what lies in %s; write "room %[1]s: none" to leave it empty`, slot)
		}
		if r.slotContents[slot].room == 0 {
			empty |= slot.bit()
		}
		if r.slotContents[slot].lie == FaceUp {
			r.faceUp |= slot.bit()
		}
	}
	l := layouts[r.players].without(empty)
	for seat := range r.players {
		if l.lines[seat].rooms == 0 {
			return r.fault(0, "line-alone", game.Args{"seat": seat}, "no room lies along the %s starting line", colours[seat])
		}
	}
	joined := l.lines[0].rooms
	for before := noSlot.bit(); before != joined; {
		before = joined
		for slot := range l.slots.all() {
			for other := range before.all() {
				if slot.touches(other) {
					joined |= slot.bit()
				}
			}
		}
	}
	for slot := range (l.slots &^ joined).all() {
		return r.fault(r.lineOf["room "+slot.String()], "cut-off", game.Args{"slot": slot},
			"empty slots cut %s off from the blue starting line", slot)
	}
	r.layout = l
	return nil
}

func (r *scenarioReader) checkArmies() error {
	for seat := range r.players {
		if r.armies[seat] == nil {
			return r.fault(0, "army-missing", game.Args{"seat": seat}, "there is no line \"army %s\"", colours[seat])
		}
	}
	return nil
}

// checkPlacements lays the scenario out on a table of its own, characters first, so that each may hold what it can.
func (r *scenarioReader) checkPlacements() error {
	s := emptyState(&config{layout: r.layout, pool: r.pool, players: r.players})
	s.rng = gamekit.NewRand(game.Seed{})
	s.layRooms(r.scenario)
	slices.SortStableFunc(r.placed, func(a, b placement) int { return cmp.Compare(a.token.kind(), b.token.kind()) })
	var left bag
	for seat := range r.players {
		for _, kind := range r.armies[seat] {
			left[kind.of(seat)]++
		}
	}
	for _, p := range r.placed {
		if left[p.token] == 0 {
			return r.fault(p.line, "not-in-army", game.Args{"word": p.token.kind(), "seat": p.token.owner()},
				"the %s army has no %s left to place", colours[p.token.owner()], p.token.kind())
		}
		left[p.token]--
		put := r.putOnSquare
		if p.slot != noSlot {
			put = r.putInRoom
		}
		if err := put(s, p); err != nil {
			return err
		}
	}
	for _, p := range r.placed {
		on, there := s.terrainAt(p.square), s.pileAt(p.square)
		if lost, after := s.losses(on, there, there.hasRope()); lost != 0 || after != on {
			return r.unfit(p, on)
		}
	}
	return nil
}

func (r *scenarioReader) unfit(p placement, on Terrain) error {
	return r.fault(p.line, "square-unfit", game.Args{"square": p.square}, "the %s cannot start on %s (%s)", p.token, p.square, on)
}

func (r *scenarioReader) putOnSquare(s *State, p placement) error {
	q, on := p.square, s.terrainAt(p.square)
	switch {
	case on == noTerrain:
		return r.unknown(p.line, "square", q.String(), "a square of a face-up room or of a starting line", nil)
	case on.isSolid(), p.token.isCharacter() && (s.isExit(q, p.token) || on == Pentacle),
		q.slot() != noSlot && slices.Contains(s.roomIn(q.slot()).scrollCells, s.drawnCell(q)):
		return r.unfit(p, on)
	}
	if s.enterPlay(p.token, q); !s.stacks(s.pileAt(q)) {
		return r.fault(p.line, "square-full", game.Args{"square": q}, "the square %s cannot hold %v", q, s.pileAt(q).list())
	}
	return nil
}

func (r *scenarioReader) putInRoom(s *State, p placement) error {
	t := &s.tiles[p.slot]
	switch {
	case !s.faceDown().has(p.slot):
		return r.fault(p.line, "not-face-down", game.Args{"slot": p.slot}, "%s holds no face-down room, so name a square", p.slot)
	case t.hidden.len() == maxPile:
		return r.fault(p.line, "room-full", game.Args{"slot": p.slot}, "a face-down room hides at most %d tokens", maxPile)
	}
	t.hidden = t.hidden.with(p.token)
	return nil
}

// planSetUp finds dots and hiding places for the tokens that the scenario does not place (SCN-8).
func (r *scenarioReader) planSetUp() error {
	l, toHide := r.layout, 0
	for seat := range r.players {
		characters := charactersAmong(r.armies[seat])
		toHide += len(r.armies[seat])
		for _, p := range r.placed {
			if p.token.owner() == seat && p.token.isCharacter() {
				characters--
			}
		}
		free := slices.DeleteFunc(l.dots[seat], func(q Square) bool {
			return slices.ContainsFunc(r.placed, func(p placement) bool { return p.square == q })
		})
		l.dots[seat] = free[:min(len(free), characters)]
		toHide -= len(l.dots[seat])
	}
	var hidden [lastSlot + 1]int
	for _, p := range r.placed {
		toHide--
		hidden[p.slot]++
	}
	faceDown := l.slots &^ r.faceUp
	for slot := firstSlot; slot <= lastSlot; slot++ {
		if l.capacity[slot] = max(l.capacity[slot], hidden[slot]); !faceDown.has(slot) {
			l.capacity[slot] = 0
		}
		toHide -= l.capacity[slot] - hidden[slot]
	}
	for height := 1; height <= maxPile && toHide > 0; height++ {
		for slot := range faceDown.all() {
			if l.capacity[slot] < height {
				l.capacity[slot]++
				toHide--
			}
		}
	}
	if toHide > 0 {
		return r.fault(0, "no-hiding-place", game.Args{"count": toHide},
			"%d tokens have neither a dot nor a face-down room to go to: place them, or turn a room face down", toHide)
	}
	return nil
}

// checkTarget adds up all that each seat could score by escapes, kills, Treasures and pentacles.
func (r *scenarioReader) checkTarget() error {
	for seat := range r.players {
		most := 0
		for owner := range r.players {
			for _, kind := range r.armies[owner] {
				f := &faces[kind]
				if most += int(f.loot); owner != seat {
					most += int(f.killVP)
				} else if f.abilities&immobile == 0 {
					most += int(f.escapeVP)
				}
			}
		}
		for slot := range r.layout.slots.all() {
			if r.pool.room(r.slotContents[slot].room).pentacle != 0 {
				most++
			}
		}
		if most < int(r.target) {
			return r.fault(r.lineOf["target"], "out-of-reach", game.Args{"seat": seat, "most": most},
				"%s can count on at most %d points, and the target is %d", colours[seat], most, r.target)
		}
	}
	return nil
}
