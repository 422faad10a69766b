package twister

import "tablee/internal/game"

// addThreats counts, for each of the seat's characters, the worst that an enemy could soon do to it.
func (p *extractor) addThreats() {
	s := p.s
	var wounded, standing [2 * threatRange]float64
	for i := range p.units[p.seat] {
		victim := &p.units[p.seat][i]
		if victim.standing && victim.token.is(noncombatant) {
			continue
		}
		worst, place, weight := 0.0, 0, 0.0
		for rival := range (s.everyone() &^ game.Only(p.seat)).All() {
			ap := int(s.apBeforeOthers(rival))
			for j := range p.units[rival] {
				foe := &p.units[rival][j]
				moves := threatRange
				if foe.standing {
					moves = p.movesToReach(s, foe, victim.at)
				}
				if moves == threatRange {
					continue
				}
				odds, at := s.oddsOf(foe, victim), moves
				if moves < ap && (!s.character(victim.token).hurt || rival != s.active) {
					at += threatRange
				}
				if severity := odds * float64(1+at/threatRange) / float64(2+moves); severity > worst {
					worst, place, weight = severity, at, odds*float64(victim.token.face().killVP)
				}
			}
		}
		if victim.standing {
			standing[place] += weight
		} else {
			wounded[place] += weight
		}
	}
	for place := range wounded {
		p.Put(woundedThreatFeature, place, wounded[place])
		p.Put(standingThreatFeature, place, standing[place])
	}
}

// oddsOf is near 1 for an attack that can hardly fail, and 0 for one that is not worth making.
func (s *State) oddsOf(foe, victim *unit) float64 {
	lead := float64(foe.attack-victim.defence) + float64(s.topCombatCard(foe.token.owner()))/3
	if victim.standing || s.woundedCard {
		lead -= float64(s.topCombatCard(victim.token.owner())) / 3
	} else {
		lead += 2
	}
	return min(max(lead+1.5, 0)/4.5, 1)
}

func (s *State) topCombatCard(seat game.Seat) Strength {
	top := highestCombatCard
	for s.seats[seat].combatCards[top] == 0 {
		top--
	}
	return top
}

// addLinesOfFire counts who stands in a line of fire.
func (t *heuristics) addLinesOfFire(s *State, sides []game.SideFeatures) {
	var scratch [8]game.Move
	for owner := range s.players {
		for _, f := range t.units[owner] {
			c := f.token
			a := action{verb: Breathe, actor: c}
			if f.load != 0 && c.face().magicUser && s.tool(c, Fireball) != noToken {
				a.verb = Fireball
			} else if !c.face().actions.has(Breathe) {
				continue
			}
			wanted := aimedAtFeature
			if s.apBeforeOthers(owner) > 0 {
				wanted = inSightFeature
			}
			for _, m := range s.fireChoices(a, scratch[:0]) {
				if target := move(m).token(); f.standing && target.isEnemyOf(c) {
					sides[target.owner()].Put(wanted, 0, float64(target.face().killVP))
				}
			}
		}
	}
}

// stepMap is the steps from one square to those around it, through gaps and over ground.
type stepMap struct {
	boardHash uint64
	from      Square
	// steps is 1 more than the count, and 0 where there is no short way.
	steps [2*farthestStep + 1][2*farthestStep + 1]uint8
}

const farthestStep = 8

// movesToReach is how many Moves would bring a character next to a square, or reaches if too many.
func (a *distanceCache) movesToReach(s *State, f *unit, q Square) int {
	speed := int(f.token.face().speed)
	if f.at.stepsTo(q) > min(farthestStep, 1+(threatRange-1)*speed) {
		return threatRange
	}
	switch steps := int(*a.stepsAround(s, q).at(f.at)) - 2; {
	case steps < 0:
		return threatRange
	case steps == 0:
		return 0
	default:
		return min((steps+speed-1)/max(speed, 1), threatRange)
	}
}

func (a *distanceCache) stepsAround(s *State, q Square) *stepMap {
	n := &a.around[(a.boardHash^uint64(q))*hashMultiplier>>40%uint64(len(a.around))]
	if n.boardHash != a.boardHash || n.from != q {
		n.compute(s, a.boardHash, q)
	}
	return n
}

func (n *stepMap) at(q Square) *uint8 {
	return &n.steps[q.y()-n.from.y()+farthestStep][q.x()-n.from.x()+farthestStep]
}

func (n *stepMap) compute(s *State, dungeon uint64, from Square) {
	*n = stepMap{boardHash: dungeon, from: from}
	var queue [2*farthestStep*(farthestStep+1) + 1]Square
	queue[0], *n.at(from) = from, 1
	for head, tail := 0, 1; head < tail; head++ {
		q := queue[head]
		steps := *n.at(q)
		if steps > farthestStep || q != from && s.terrainAt(q).class() != ground {
			continue
		}
		for d := range s.grid[q].exits.all() {
			if next := q.next(d); *n.at(next) == 0 {
				*n.at(next), queue[tail] = steps+1, next
				tail++
			}
		}
	}
}
