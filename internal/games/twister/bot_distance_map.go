package twister

// pathCost is the cost of a path, in sixtieths of an action point.
type pathCost int16

const (
	oneAP      pathCost = 60
	impassable pathCost = 10_000

	// What stands in the way costs this much.
	abilityCost   = oneAP + oneAP/4 // an ability that takes an action, and ends a Move
	jumpCost      = 2 * oneAP       // with the card
	helpCost      = 5 * oneAP       // a portcullis that someone else must open
	revealCost    = 2 * oneAP
	faceDownSteps = 2 // steps for each square of a face-down room

	// With no path to an exit, a gear is the next best place, since turning a room may open one. Both costs are added to
	// twice the straight-line cost.
	gearDetourCost = 8 * oneAP
	noRouteCost    = 11 * oneAP
)

// moverProfile is all that a character's distances depend on, beside the dungeon.
type moverProfile struct {
	token     Token
	equipment uint8
}

const (
	withRope = 1 << iota
	withKey
	withJump
)

// distanceMap holds one kind of mover's cost to escape from each square of one board.
type distanceMap struct {
	boardHash uint64
	of        moverProfile
	costs     [boardArea]pathCost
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

// passageMap is the passages into each square of one board. It is the same for all movers.
type passageMap struct {
	boardHash uint64
	into      [boardArea][West + 1]passage
}

func (v *passageMap) compute(s *State, dungeon uint64) {
	*v = passageMap{boardHash: dungeon}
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

// compute finds the shortest paths back from the exits, by Bellman-Ford with a queue.
func (c *distanceMap) compute(s *State, v *passageMap) {
	var (
		queue      [512]Square // a ring
		head, tail uint
		waiting    [boardArea]bool
		toEnter    [Line + 1]pathCost
	)
	for terrain := range toEnter {
		toEnter[terrain] = c.of.toEnter(Terrain(terrain))
	}
	toCross := c.of.toCross()
	lower := func(q Square, to pathCost) {
		if c.costs[q] = to; !waiting[q] {
			queue[tail%uint(len(queue))], waiting[q] = q, true
			tail++
		}
	}
	for q := range Square(boardArea) {
		if c.costs[q] = impassable; s.terrainAt(q) == Line && s.isExit(q, c.of.token) {
			lower(q, 0)
		}
	}
	spreadOut := func() {
		for ; head < tail; head++ {
			to := queue[head%uint(len(queue))]
			waiting[to] = false
			arrived := c.costs[to] + toEnter[s.terrainAt(to)]
			for d := North; d <= West; d++ {
				if total := arrived + toCross[v.into[to][d]]; total < impassable && total < c.costs[to.next(d)] {
					lower(to.next(d), total)
				}
			}
		}
	}
	spreadOut()
	for q := range Square(boardArea) {
		if s.terrainAt(q) == Gear {
			if hope := gearDetourCost + 2*s.straightCost(c.of.token, q); hope < c.costs[q] {
				lower(q, hope)
			}
		}
	}
	spreadOut()
}

func (t moverProfile) toEnter(terrain Terrain) pathCost {
	f, step := t.token.face(), stepCost(t.token)
	switch {
	case terrain == noTerrain:
		return faceDownSteps * step
	case f.abilities&intangible != 0, f.abilities&flies != 0 && terrain.class() != sealed:
		return step
	case terrain.isSolid():
		return impassable
	case !terrain.hinders(t.token), terrain == f.crosses, terrain == f.home, t.equipment&withRope != 0 && terrain.takesRope():
		return step
	case terrain == Water && f.killedBy != Water, f.actions.has(Vault):
		return abilityCost
	case t.equipment&withJump != 0:
		return jumpCost
	}
	return impassable
}

func (t moverProfile) toCross() [byGate + 1]pathCost {
	f := t.token.face()
	costs := [...]pathCost{noPassage: impassable, byGap: 0, byReveal: revealCost, byWall: impassable, byGate: helpCost}
	switch {
	case f.abilities&intangible != 0:
		costs[byWall], costs[byGate] = 0, 0
	case f.actions.has(CrossWall):
		costs[byWall] = abilityCost
	case f.actions.has(BreakWall):
		costs[byWall] = 2 * abilityCost
	}
	if t.equipment&withKey != 0 || f.actions.has(WorkGate) || f.actions.has(BreakGate) {
		costs[byGate] = abilityCost
	}
	return costs
}
