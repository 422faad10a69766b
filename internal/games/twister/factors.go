package twister

import "tablee/internal/game"

// The counts of the factors "harm" and "exit", and of their rivals' twins.
const (
	harmWounded, harmDead = 1, 2
	exitNear, exitTaken   = 1, 2
)

// factors is [game.Definition.Factors].
func factors(state game.State, seat game.Seat) (f game.Factors) {
	s := state.(*State)
	f.Add(game.FactorID{Kind: "combat-card"}, int(s.topCombatCard(seat)), 0.1)
	f.Add(game.FactorID{Kind: "jumps"}, int(s.seats[seat].jumps), 0.1)
	f.Add(game.FactorID{Kind: "points"}, s.Score(seat), 0.45) // less than the kill or the escape, which says more
	var ways []waypoint
	for owner := range s.players {
		harm, exit, sign := game.FactorKind("harm"), game.FactorKind("exit"), 1.0
		if owner != seat {
			harm, exit, sign = "rival-harm", "rival-exit", -1
		}
		for kind := Acrobat; kind <= lastCharacter; kind++ {
			c := kind.of(owner)
			harmed, leaving := game.FactorID{Kind: harm, Subject: c.String()}, game.FactorID{Kind: exit, Subject: c.String()}
			harmWeight, exitWeight := -sign*0.7*float64(c.face().killVP), sign*0.6*float64(c.face().escapeVP)
			switch s.character(c).fate {
			case Wounded:
				f.Add(harmed, harmWounded, harmWeight)
			case Dead:
				f.Add(harmed, harmDead, harmWeight)
			case Escaped:
				f.Add(leaving, exitTaken, exitWeight)
			case Upright:
				if s.decision == Step { // a mover is on no square (TWI-171)
					continue
				}
				var escapes bool
				if ways, escapes = s.stopsOf(c, ways); escapes {
					f.Add(leaving, exitNear, exitWeight)
				}
				s.addTargets(&f, seat, c, ways)
				s.addObjects(&f, seat, c)
			}
		}
	}
	return f
}

// stopsOf lists where a standing character may be, and still stand, after one Move or none. It reports whether that Move
// could take it out of the dungeon.
func (s *State) stopsOf(c Token, buf []waypoint) (stops []waypoint, escapes bool) {
	if c.is(immobile) {
		return append(buf[:0], waypoint{position: position{at: s.at(c)}}), false
	}
	w := s.walkerOf(action{verb: Walk, actor: c})
	ways := w.explore(w.start(), buf)
	stops = ways[:1]
	for _, way := range ways[1:] {
		if way.outcome == exited {
			escapes = true
		} else if way.ends && (way.outcome == onward || !w.kills(way.position)) {
			stops = append(stops, way)
		}
	}
	return stops, escapes
}

// kills reports whether a Move that is forced to end there would cost the mover its life.
func (w *walker) kills(to position) bool {
	w.changed = 1 // only its start: what another way took or left no longer counts
	lost, _ := w.losses(to.at, to.load.with(w.mover))
	return lost.has(w.mover)
}

// addTargets adds each enemy that a character could attack from one of its stops, if either is the seat's (TWI-60).
func (s *State) addTargets(f *game.Factors, seat game.Seat, c Token, stops []waypoint) {
	for _, stop := range stops {
		for d := range s.grid[stop.at].exits.all() {
			for target := range s.targetsIn(s.pileAt(stop.at.next(d))).all() {
				if !target.isEnemyOf(c) || target.is(noncombatant) && !s.isWounded(target) {
					continue
				}
				weight := 0.1 // for an attack that would hardly be made
				if s.isWounded(target) || c.face().combat > target.face().combat {
					weight = 0.4 * float64(target.face().killVP)
				}
				id := game.FactorID{Kind: "target", Subject: target.String(), Object: c.String()}
				if c.owner() != seat {
					id.Kind, weight = "danger", -1.2*weight
				}
				f.AddIf((c.owner() == seat || target.owner() == seat) && f.Count(id) == 0, id, weight)
			}
		}
	}
}

// addObjects adds what one of the seat's characters holds.
func (s *State) addObjects(f *game.Factors, seat game.Seat, c Token) {
	for object := range s.held(c).objects().all() {
		id := game.FactorID{Kind: "holds", Subject: c.String(), Object: object.String()}
		f.AddIf(c.owner() == seat && f.Count(id) == 0, id, 0.25)
	}
}
