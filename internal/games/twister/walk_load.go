package twister

// loadList has room for every choice of two tokens among five.
type loadList [16]pile

// loads lists what the mover may leave its square with, what it has now first (TWI-41).
func (w *walker) loads(p position, scratch *loadList) []pile {
	scratch[0] = p.load
	loads, here := scratch[:1], w.pileAt(p.at)
	if here|p.load == 0 || w.face.capacity == 0 || w.s.terrainAt(p.at).isSolid() || w.s.standingIn(here).isEnemyOf(w.mover) {
		return loads
	}
	within := p.load
	for t := range here.all() {
		if t.isObject() || w.s.isWounded(t) && !t.isEnemyOf(w.mover) {
			within = within.with(t)
		}
	}
	consider := func(load pile) {
		if load != p.load && w.mayLeave(p, here, load) {
			loads = append(loads, load)
		}
	}
	consider(0)
	for t := range within.distinct() {
		consider(t.asPile())
		for other := range within.without(t).distinct() {
			if w.face.capacity > 1 && other >= t {
				consider(t.asPile().with(other))
			}
		}
	}
	return loads
}

// mayLeave checks the square as the mover would leave it (TWI-42).
func (w *walker) mayLeave(p position, here, load pile) bool {
	s, terrain := w.s, w.s.terrainAt(p.at)
	rest, down := here.plus(p.load).minus(load), p.load.minus(load)
	if down != 0 && !s.stacks(rest) {
		return false
	}
	if terrain.class() == ground && !terrain.isBridge() {
		return true
	}
	if friend := s.standingIn(here); down.characters() != 0 && terrain.class() == obstacle &&
		terrain != Water && friend.face().capacity == 0 {
		return false
	}
	lost, _ := s.losses(terrain, rest, rest.hasRope() && w.isRoped(p.at, here, down))
	for t := range lost.all() {
		if down.has(t) || t.isCharacter() && t.owner() == s.active && here.hasRope() && !rest.hasRope() {
			return false
		}
	}
	return true
}

// leave notes what the mover leaves behind, and returns the mark that forgets it.
func (w *walker) leave(p position, load pile) (mark int) {
	if mark = w.changed; load != p.load {
		w.note(p.at, w.pileAt(p.at).plus(p.load).minus(load))
	}
	return mark
}
