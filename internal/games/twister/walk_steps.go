package twister

import "tablee/internal/game"

// walker works out where a character may go. It never changes the state: what
// it takes and puts down on a way that it is only trying is kept on the side.
type walker struct {
	s     *State
	mover Token
	face  *face
	boots bool
	limit uint8 // steps

	changes [bootsSteps + 1]change
	changed int
}

type change struct {
	at   Square
	left pile
}

// position is a mover off its square, with its load, after some steps.
type position struct {
	load  pile
	at    Square
	steps uint8
}

// arrival is what comes of a step.
type arrival uint8

const (
	barred arrival = iota
	onward
	forced // the Move ends there
	exited
)

func (s *State) walkerOf(a action) walker {
	w := walker{s: s, mover: a.actor, face: a.actor.face(), limit: a.actor.face().speed}
	if a.verb == Stride {
		w.boots, w.limit = true, bootsSteps
	}
	return w
}

// start lifts a mover that is still on its square, with all that it holds.
func (w *walker) start() position {
	s := w.s
	q, load := s.at(w.mover), s.held(w.mover)
	w.note(q, s.pileAt(q).without(w.mover).minus(load))
	if w.boots {
		load = load.without(s.tool(w.mover, Stride))
	}
	return position{at: q, load: load}
}

func (w *walker) note(q Square, left pile) {
	w.changes[w.changed] = change{q, left}
	w.changed++
}

func (w *walker) pileAt(q Square) pile {
	for i := w.changed - 1; i >= 0; i-- {
		if w.changes[i].at == q {
			return w.changes[i].left
		}
	}
	return w.s.pileAt(q)
}

// ways are the sides by which the mover may try to leave a square.
func (w *walker) ways(q Square) (open sides) {
	if w.face.abilities&intangible == 0 {
		return w.s.grid[q].exits
	}
	for d := range allSides.all() {
		if w.s.terrainAt(q.beyond(d)) != noTerrain {
			open |= d.bit()
		}
	}
	return open
}

// fliesOver reports whether a step onto the square is a flyer's (TWI-45).
func (w *walker) fliesOver(q Square) bool {
	return (w.boots || w.face.abilities&flies != 0) && !w.s.isAntiMagic(q.slot())
}

// enter takes one step with a load that has been chosen (TWI-40, TWI-43).
func (w *walker) enter(from position, load pile, d Direction) (position, arrival) {
	s, to := w.s, position{at: from.at.next(d), load: load, steps: from.steps + 1}
	terrain, here := s.terrainFor(w.mover, to.at), w.pileAt(to.at)
	guarded := here != 0 && s.standingIn(here).isEnemyOf(w.mover)
	outcome := onward
	switch {
	case w.face.abilities&intangible != 0:
	case w.fliesOver(to.at):
		if grounded := s.inMagophageZone(to.at); terrain.class() == sealed || grounded && (guarded || terrain.isSolid()) {
			return to, barred
		} else if grounded {
			outcome = forced
		}
	case w.boots || guarded || terrain.isSolid():
		return to, barred
	default:
		if terrain.hinders(w.mover) {
			to.load, outcome = w.enterObstacle(terrain, here, to)
		}
		if outcome != barred && from.steps == 0 && w.swims(from.at, load) { // TWI-44
			if swimsOn := terrain == Water && outcome == forced; !swimsOn && !s.isExit(to.at, w.mover) && !w.mayStop(to) {
				return to, barred
			}
			outcome = forced
		}
	}
	switch {
	case terrain == Line && s.isExit(to.at, w.mover):
		return to, exited
	case outcome == forced && !s.stacks(here.plus(to.load).with(w.mover)): // TWI-46
		return to, barred
	}
	return to, outcome
}

// enterObstacle takes a walker onto an obstacle, and returns the load that it still has (TWI-43).
func (w *walker) enterObstacle(terrain Terrain, here pile, to position) (pile, arrival) {
	load, atHome := to.load, w.face.home == terrain
	if helper := w.s.standingIn(here); w.face.crosses == terrain || helper.face().restsOn == terrain || w.isRoped(to.at, here, load) {
		return load, onward
	}
	switch {
	case terrain == Water && load.objects() == 0 && atHome: // TWI-107
		return load, onward
	case terrain == Water && load.objects() == 0 && to.steps == 1: // TWI-44
		return load, forced
	case terrain == Lava && load.characters() == 0 && atHome: // TWI-108
		return 0, onward
	case terrain == FallingRocks && here.plus(load).find(stopsRocks) != noToken: // TWI-136
		return load, onward
	case terrain == FallingRocks || terrain.isBridge(): // TWI-153, TWI-161
		return load, forced
	}
	return load, barred
}

// swims reports whether a walker that sets out from the square is in water (TWI-44).
func (w *walker) swims(q Square, load pile) bool {
	return w.s.terrainAt(q) == Water && w.face.home != Water && !w.pileAt(q).plus(load).hasRope()
}

// isRoped reports whether a Rope holds on a square, one that lies there or one that is brought (TWI-138).
func (w *walker) isRoped(q Square, here, brought pile) bool {
	return w.s.terrainAt(q).takesRope() && (here.hasRope() || brought.hasRope() && w.anchors(q) >= 2)
}

func (w *walker) anchors(q Square) (found int) {
	for d := range w.s.grid[q].exits.all() {
		terrain, p := w.s.terrainFor(w.mover, q.next(d)), w.pileAt(q.next(d))
		helper := w.s.standingIn(p)
		if terrain.class() == ground || terrain == FallingRocks || terrain.takesRope() && p.hasRope() ||
			helper.face().restsOn == terrain && !helper.isEnemyOf(w.mover) {
			found++
		}
	}
	return found
}

// losses is what Settle would take if these tokens came to rest on the square.
func (w *walker) losses(q Square, arriving pile) (lost pile, terrain Terrain) {
	here, on := w.pileAt(q), w.s.terrainFor(w.mover, q)
	if on == Pit && w.mover.is(cancelsMagic) && w.s.illusionMaker(q) != game.Spectator {
		return 0, Floor // it vanishes first (TWI-50)
	}
	return w.s.losses(on, here.plus(arriving), w.isRoped(q, here, arriving))
}

// mayRest reports whether the mover could stay on a square unharmed (TWI-46).
func (w *walker) mayRest(p position) bool {
	terrain, arriving := w.s.terrainFor(w.mover, p.at), p.load.with(w.mover)
	if here := w.pileAt(p.at); terrain.isSolid() || here != 0 && !w.s.stacks(here.plus(arriving)) {
		return false
	}
	if terrain.class() == ground && !terrain.isBridge() {
		return true
	}
	lost, _ := w.losses(p.at, arriving)
	return lost == 0 && (w.face.abilities&intangible == 0 || terrain.class() == ground)
}

// mayStop is mayRest, but a walker may also choose to die under falling rocks (TWI-46).
func (w *walker) mayStop(p position) bool {
	if p.steps == 0 {
		return false
	}
	if w.s.terrainAt(p.at) == FallingRocks {
		return w.face.abilities&intangible == 0 && !w.fliesOver(p.at) && w.s.stacks(w.pileAt(p.at).plus(p.load).with(w.mover))
	}
	return w.mayRest(p)
}

// mayEnd reports whether the Move has a legal end from here (TWI-171). It looks
// near before far, since an end is nearly always near.
func (w *walker) mayEnd(p position) bool {
	for depth := range w.limit - p.steps + 1 {
		if w.endsWithin(p, depth) {
			return true
		}
	}
	return false
}

func (w *walker) endsWithin(p position, depth uint8) bool {
	if depth == 0 {
		return w.mayStop(p)
	}
	if w.endsWith(p, p.load, depth) {
		return true
	}
	var scratch loadList
	for _, load := range w.loads(p, &scratch)[1:] {
		if w.endsWith(p, load, depth) {
			return true
		}
	}
	return false
}

func (w *walker) endsWith(p position, load pile, depth uint8) (ends bool) {
	mark := w.leave(p, load)
	for d := range w.ways(p.at).all() {
		if to, outcome := w.enter(p, load, d); outcome > onward || outcome == onward && w.endsWithin(to, depth-1) {
			ends = true
			break
		}
	}
	w.changed = mark
	return ends
}
