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
	byGap passage = iota
	byReveal
	byWall
	byGate
)

// passageMap is the ways into each square of one board. It is the same for all movers.
type passageMap struct {
	boardHash    uint64
	into         [boardArea]entrances
	lines, gears []Square
}

// entrances lists the first count ways into a square.
type entrances struct {
	from    [4]Square
	by      [4]passage
	count   uint8
	terrain Terrain
}

func (v *passageMap) compute(s *State, dungeon uint64) {
	v.boardHash, v.lines, v.gears = dungeon, v.lines[:0], v.gears[:0]
	exists := func(q Square) bool { return s.terrainAt(q) != noTerrain || s.slots.has(q.slot()) }
	for to := range Square(boardArea) {
		if !exists(to) {
			continue
		}
		e := &v.into[to]
		switch e.count, e.terrain = 0, s.terrainAt(to); e.terrain {
		case Line:
			v.lines = append(v.lines, to)
		case Gear:
			v.gears = append(v.gears, to)
		}
		for d := North; d <= West; d++ {
			from, unknown, by := to.beyond(d), e.terrain == noTerrain, byGap
			switch shut := s.grid[to].shut.has(d) || s.grid[from].shut.has(d.opposite()); {
			case !exists(from), shut && unknown:
				continue
			case shut && from.slot() == to.slot() && s.barrier(to, d) == ClosedGate:
				by = byGate
			case shut:
				by = byWall
			case unknown && from.slot() != to.slot():
				by = byReveal
			}
			e.from[e.count], e.by[e.count] = from, by
			e.count++
		}
	}
}

var unreached = func() (costs [boardArea]pathCost) {
	for q := range costs {
		costs[q] = impassable
	}
	return costs
}()

// compute finds the shortest paths back from the exits and the gears, by Bellman-Ford with a queue.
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
	spreadOut := func() {
		for ; head < tail; head++ {
			to := queue[head%uint(len(queue))]
			waiting[to] = false
			e := &v.into[to]
			arrived := c.costs[to] + toEnter[e.terrain]
			for i, from := range e.from[:e.count] {
				if total := arrived + toCross[e.by[i]]; total < c.costs[from] {
					lower(from, total)
				}
			}
		}
	}
	c.costs = unreached
	for _, q := range v.lines {
		if s.isExit(q, c.of.token) {
			lower(q, 0)
		}
	}
	spreadOut()
	for _, q := range v.gears {
		if hope := gearDetourCost + 2*s.straightCost(c.of.token, q); hope < c.costs[q] {
			lower(q, hope)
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
	costs := [...]pathCost{byGap: 0, byReveal: revealCost, byWall: impassable, byGate: helpCost}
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
