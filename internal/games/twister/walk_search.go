package twister

import (
	"slices"

	"tablee/internal/game"
)

// waypoint is the first way found to a square with a given load.
type waypoint struct {
	position
	parent int
	step   game.Move
	// left is what that step left on the square before, if it changed the load.
	left change
	// cleared is a square too full to stop on, from which the way has taken something.
	cleared Square
	// penalty counts the changes of load and the losses that a player might not expect. pickups counts the loose objects
	// picked up.
	penalty, pickups int
	outcome          arrival
	ends             bool
}

// routeKey is what tells two ways to one square apart.
type routeKey struct {
	load    pile
	cleared Square
}

// lossPenalty makes a walk that kills its mover or costs it its load the last resort.
const lossPenalty = bootsSteps

// explore finds the shortest way to each square with each load. The first waypoint is the start.
func (w *walker) explore(from position, ways []waypoint) []waypoint {
	var (
		keys    [32]routeKey
		met     = keys[:0]
		seen    [boardArea]uint32 // by place in met
		scratch loadList
	)
	isNew := func(p position, cleared Square) bool {
		i := slices.Index(met, routeKey{p.load, cleared})
		if i < 0 && len(met) < len(keys) {
			i, met = len(met), append(met, routeKey{p.load, cleared})
		}
		if i < 0 || seen[p.at]>>i&1 != 0 {
			return false
		}
		seen[p.at] |= 1 << i
		return true
	}
	isNew(from, nowhere)
	ways = append(ways[:0], waypoint{position: from, outcome: onward})
	for i, start := 0, w.changed; i < len(ways); i++ {
		here := ways[i]
		w.changed = start
		w.retrace(ways, i)
		if ways[i].ends = here.outcome > onward || w.mayStop(here.position); here.outcome > onward || here.steps == w.limit {
			continue
		}
		for _, load := range w.loads(here.position, &scratch) {
			next := w.changeLoad(here, load)
			mark := w.leave(here.position, load)
			if next.parent = i; w.changed > mark {
				next.left = w.changes[mark]
			}
			for d := range w.ways(here.at).all() {
				if to, outcome := w.enter(here.position, load, d); outcome != barred && isNew(to, next.cleared) {
					next.position, next.outcome, next.step = to, outcome, moveOfTo(step, d, load)
					ways = append(ways, next)
					ways[len(ways)-1].penalty += load.len() - to.load.len() + w.lossOn(to, outcome)
				}
			}
			w.changed = mark
		}
	}
	return ways
}

// lossOn rates what Settle would take at the end of a step that ends the Move by force.
func (w *walker) lossOn(to position, outcome arrival) (penalty int) {
	if outcome != forced {
		return 0
	}
	lost, _ := w.losses(to.at, to.load.with(w.mover))
	return lossPenalty * lost.len()
}

// retrace notes all that the way to a waypoint took and put down.
func (w *walker) retrace(ways []waypoint, i int) {
	if way := &ways[i]; way.penalty+way.pickups > 0 {
		if w.retrace(ways, way.parent); way.left.at != nowhere {
			w.note(way.left.at, way.left.left)
		}
	}
}

// changeLoad adds the penalty for a change of load. There is none for picking up an object that lies alone on the ground.
func (w *walker) changeLoad(from waypoint, load pile) waypoint {
	next := waypoint{cleared: from.cleared, penalty: from.penalty, pickups: from.pickups}
	if load == from.load {
		return next
	}
	took, here, terrain := load.minus(from.load), w.pileAt(from.at), w.s.terrainAt(from.at)
	if alone := w.mover.asPile(); !w.s.stacks(here.plus(alone)) && w.s.stacks(here.plus(from.load).minus(load).plus(alone)) {
		next.cleared = from.at
	}
	if from.load.minus(load) == 0 && here.characters() == 0 && !terrain.takesRope() && terrain != FallingRocks {
		next.pickups += took.len()
	} else {
		next.penalty++
	}
	return next
}

// planTo extends a plan with the steps to a waypoint, and its stop.
func planTo(plan game.Plan, ways []waypoint, i int) game.Plan {
	var steps [bootsSteps]game.Move
	n := 0
	for at := i; at != 0; at, n = ways[at].parent, n+1 {
		steps[n] = ways[at].step
	}
	for _, m := range slices.Backward(steps[:n]) {
		plan = plan.Then(m)
	}
	if ways[i].outcome == onward {
		plan = plan.Then(stop.asMove())
	}
	return plan
}

// playerWalks appends one walk to each square: that with the least penalty, then the fewest steps, then the most pickups.
func playerWalks(opening game.Plan, ways []waypoint, buf []game.Plan) []game.Plan {
	cost := func(way *waypoint) int { return way.penalty<<8 + int(way.steps)<<2 - way.pickups }
	var best [boardArea]int16
	for i := 1; i < len(ways); i++ {
		if way := &ways[i]; way.ends && way.at != ways[0].at && (best[way.at] == 0 || cost(way) < cost(&ways[best[way.at]])) {
			best[way.at] = int16(i)
		}
	}
	for _, i := range best {
		if i != 0 {
			buf = append(buf, planTo(opening, ways, int(i)))
		}
	}
	return buf
}
