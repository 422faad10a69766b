package twister

import "tablee/internal/game"

// threats paints, for each of the seat's characters, the worst that an enemy could soon do to it.
func (p *painter) threats() {
	s := p.s
	var prey, menace [2 * reaches]float64
	for i := range p.figures[p.seat] {
		victim := &p.figures[p.seat][i]
		if victim.standing && victim.token.is(aloof) {
			continue
		}
		worst, place, weight := 0.0, 0, 0.0
		for rival := range (s.everyone() &^ game.Only(p.seat)).All() {
			ap := int(s.inHand(rival))
			for j := range p.figures[rival] {
				foe := &p.figures[rival][j]
				moves := reaches
				if foe.standing {
					moves = p.movesToReach(s, foe, victim.at)
				}
				if moves == reaches {
					continue
				}
				odds, at := s.oddsOf(foe, victim), moves
				if moves < ap && (!s.person(victim.token).hurt || rival != s.active) {
					at += reaches
				}
				if gravity := odds * float64(1+at/reaches) / float64(2+moves); gravity > worst {
					worst, place, weight = gravity, at, odds*float64(victim.token.face().killVP)
				}
			}
		}
		if victim.standing {
			menace[place] += weight
		} else {
			prey[place] += weight
		}
	}
	for place := range prey {
		p.Put(preyTrait, place, prey[place])
		p.Put(menaceTrait, place, menace[place])
	}
}

// oddsOf is near 1 for an attack that can hardly fail, and 0 for one that is not worth making.
func (s *State) oddsOf(foe, victim *figure) float64 {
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
	for s.sides[seat].combatCards[top] == 0 {
		top--
	}
	return top
}

// paintFire counts who stands in a line of fire.
func (t *tactics) paintFire(s *State, sides []game.Profile) {
	var scratch [8]game.Move
	for owner := range s.players {
		for _, f := range t.figures[owner] {
			c := f.token
			a := action{verb: Breathe, actor: c}
			if f.load != 0 && c.face().magicUser && s.tool(c, Fireball) != noToken {
				a.verb = Fireball
			} else if !c.face().actions.has(Breathe) {
				continue
			}
			trait := aimedAtTrait
			if s.inHand(owner) > 0 {
				trait = inSightTrait
			}
			for _, m := range s.fireChoices(a, scratch[:0]) {
				if target := move(m).token(); f.standing && target.isEnemyOf(c) {
					sides[target.owner()].Put(trait, 0, float64(target.face().killVP))
				}
			}
		}
	}
}

// nearby is the steps from one square to those around it, through gaps and over ground.
type nearby struct {
	dungeon uint64
	from    Square
	// steps is 1 more than the count, and 0 where there is no short way.
	steps [2*farthestStep + 1][2*farthestStep + 1]uint8
}

const farthestStep = 8

// movesToReach is how many Moves would bring a character next to a square, or reaches if too many.
func (a *atlas) movesToReach(s *State, f *figure, q Square) int {
	speed := int(f.token.face().speed)
	if f.at.stepsTo(q) > min(farthestStep, 1+(reaches-1)*speed) {
		return reaches
	}
	n := &a.around[(a.dungeon^uint64(q))*spread>>40%uint64(len(a.around))]
	if n.dungeon != a.dungeon || n.from != q {
		n.explore(s, a.dungeon, q)
	}
	switch steps := int(*n.at(f.at)) - 2; {
	case steps < 0:
		return reaches
	case steps == 0:
		return 0
	default:
		return min((steps+speed-1)/max(speed, 1), reaches)
	}
}

func (n *nearby) at(q Square) *uint8 {
	return &n.steps[q.y()-n.from.y()+farthestStep][q.x()-n.from.x()+farthestStep]
}

func (n *nearby) explore(s *State, dungeon uint64, from Square) {
	*n = nearby{dungeon: dungeon, from: from}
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
