package twister

// effort measures a way out, in sixtieths of an action point.
type effort int16

const (
	oneAP      effort = 60
	impassable effort = 10_000

	// What stands in the way costs this much.
	ownKnack     = oneAP + oneAP/4 // an ability that takes an action, and ends a Move
	jumpEffort   = 2 * oneAP       // with the card
	friendsHelp  = 5 * oneAP       // a portcullis that someone else must open
	revealEffort = 2 * oneAP
	winding      = 2 // steps for each square of a face-down room

	// With no way out, a gear is the next best place, since turning may open one.
	// Both count from twice the straight line.
	hopeOnGear = 8 * oneAP
	hopeless   = 11 * oneAP
)

// traveller is all that a character's distances depend on, beside the dungeon.
type traveller struct {
	token Token
	gear  uint8
}

const (
	withRope = 1 << iota
	withKey
	withJump
)

// chart holds one traveller's effort from each square of one dungeon.
type chart struct {
	dungeon uint64
	of      traveller
	efforts [boardArea]effort
}

// passage is how a square is reached across one of its edges.
type passage uint8

const (
	noPassage passage = iota
	byGap
	byReveal
	byWall
	byGate
)

// survey is the passages into each square of one dungeon, which all travellers share.
type survey struct {
	dungeon uint64
	into    [boardArea][West + 1]passage
}

func (v *survey) take(s *State, dungeon uint64) {
	*v = survey{dungeon: dungeon}
	exists := func(q Square) bool { return s.terrainAt(q) != noTerrain || s.slots.has(q.slot()) }
	for to := range Square(boardArea) {
		for d := North; d <= West && exists(to); d++ {
			from, unknown := to.beyond(d), s.terrainAt(to) == noTerrain
			switch shut := s.grid[to].shut.has(d) || s.grid[from].shut.has(d.opposite()); {
			case !exists(from), shut && unknown:
			case shut && from.slot() == to.slot() && s.barrier(to, d) == ClosedGate:
				v.into[to][d] = byGate
			case shut:
				v.into[to][d] = byWall
			case unknown && from.slot() != to.slot():
				v.into[to][d] = byReveal
			default:
				v.into[to][d] = byGap
			}
		}
	}
}

// draw spreads efforts outwards from the ways out, until none gets lower.
func (c *chart) draw(s *State, v *survey) {
	var (
		queue      [512]Square // a ring
		head, tail uint
		waiting    [boardArea]bool
		toEnter    [Line + 1]effort
	)
	for terrain := range toEnter {
		toEnter[terrain] = c.of.toEnter(Terrain(terrain))
	}
	toCross := c.of.toCross()
	lower := func(q Square, to effort) {
		if c.efforts[q] = to; !waiting[q] {
			queue[tail%uint(len(queue))], waiting[q] = q, true
			tail++
		}
	}
	for q := range Square(boardArea) {
		if c.efforts[q] = impassable; s.terrainAt(q) == Line && s.isExit(q, c.of.token) {
			lower(q, 0)
		}
	}
	spreadOut := func() {
		for ; head < tail; head++ {
			to := queue[head%uint(len(queue))]
			waiting[to] = false
			arrived := c.efforts[to] + toEnter[s.terrainAt(to)]
			for d := North; d <= West; d++ {
				if total := arrived + toCross[v.into[to][d]]; total < impassable && total < c.efforts[to.next(d)] {
					lower(to.next(d), total)
				}
			}
		}
	}
	spreadOut()
	for q := range Square(boardArea) {
		if s.terrainAt(q) == Gear {
			if hope := hopeOnGear + 2*s.straightEffort(c.of.token, q); hope < c.efforts[q] {
				lower(q, hope)
			}
		}
	}
	spreadOut()
}

func (t traveller) toEnter(terrain Terrain) effort {
	f, step := t.token.face(), stepEffort(t.token)
	switch {
	case terrain == noTerrain:
		return winding * step
	case f.traits&intangible != 0, f.traits&flies != 0 && terrain.class() != sealed:
		return step
	case terrain.isSolid():
		return impassable
	case !terrain.hinders(t.token), terrain == f.crosses, terrain == f.home, t.gear&withRope != 0 && terrain.takesRope():
		return step
	case terrain == Water && f.bane != Water, f.actions.has(Vault):
		return ownKnack
	case t.gear&withJump != 0:
		return jumpEffort
	}
	return impassable
}

func (t traveller) toCross() [byGate + 1]effort {
	f := t.token.face()
	efforts := [...]effort{noPassage: impassable, byGap: 0, byReveal: revealEffort, byWall: impassable, byGate: friendsHelp}
	switch {
	case f.traits&intangible != 0:
		efforts[byWall], efforts[byGate] = 0, 0
	case f.actions.has(CrossWall):
		efforts[byWall] = ownKnack
	case f.actions.has(BreakWall):
		efforts[byWall] = 2 * ownKnack
	}
	if t.gear&withKey != 0 || f.actions.has(WorkGate) || f.actions.has(BreakGate) {
		efforts[byGate] = ownKnack
	}
	return efforts
}
