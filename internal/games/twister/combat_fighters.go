package twister

import "tablee/internal/game"

// combat is a combat under way. The attacking side comes first.
type combat struct {
	sides [2]side
	// victor is 1 or 2 from the result until the board has settled.
	victor uint8
}

// side is one colour in a combat.
type side struct {
	seat     game.Seat
	fighters kindSet
	// stayedOut is set if its Courtesan will not join, and answered once it can no longer use Confusion.
	stayedOut, answered bool
	confused            bool
	// card counts once it is chosen. It is secret until shown.
	card          Strength
	chosen, shown bool
}

func (c *combat) winner() (*side, bool) { return &c.sides[max(c.victor, 1)-1], c.victor != 0 }

var (
	noncombatants = charactersWith(noncombatant)
	cardReaders   = charactersWith(readsCards)
	magicHunters  = charactersWith(huntsMagic)
)

// attackChoices lists the enemies on adjacent squares that may be attacked (TWI-60).
func (s *State) attackChoices(a action, buf []game.Move) []game.Move {
	q := s.at(a.actor)
	for d := range s.grid[q].exits.all() {
		for c := range s.targetsIn(s.pileAt(q.next(d))).all() {
			if c.isEnemyOf(a.actor) && !s.character(c).hurt && (!c.is(noncombatant) || s.isWounded(c)) {
				buf = append(buf, moveOf(atTarget, c))
			}
		}
	}
	return buf
}

func (s *State) engage(actor, target Token) {
	s.combat = combat{
		sides: [2]side{{seat: actor.owner(), fighters: actor.kind().bit()}, {seat: target.owner(), fighters: target.kind().bit()}},
	}
	s.addFighters()
}

// addFighters adds everyone who must join (TWI-61).
func (s *State) addFighters() {
	for grew := true; grew; {
		grew = false
		for i := range s.combat.sides {
			joining := s.mustJoin(i) &^ noncombatants
			s.combat.sides[i].fighters |= joining
			grew = grew || joining != 0
		}
	}
}

// mustJoin gives a side's standing, unspent characters that are next to an opposing fighter, and not yet fighting.
func (s *State) mustJoin(i int) (near kindSet) {
	own, other := &s.combat.sides[i], &s.combat.sides[1-i]
	for foe := range other.fighters.of(other.seat) {
		q := s.at(foe)
		for d := range s.grid[q].exits.all() {
			if c := s.standingIn(s.pileAt(q.next(d))); c.owner() == own.seat && !s.character(c).spent {
				near |= c.kind().bit()
			}
		}
	}
	return near &^ own.fighters
}

// undecidedCourtesan returns the Courtesan whose owner is to say if she joins, the attacker's first (TWI-104).
func (s *State) undecidedCourtesan() (c Token, side int) {
	for i := range s.combat.sides {
		if own := &s.combat.sides[i]; !own.stayedOut && s.seats[own.seat].onBoard&noncombatants != 0 {
			for c := range (s.mustJoin(i) & noncombatants).of(own.seat) {
				return c, i
			}
		}
	}
	return noToken, 0
}

// standing gives those of a side's fighters that are not wounded.
func (s *State) standing(of *side) (upright kindSet) {
	for c := range of.fighters.of(of.seat) {
		if s.isStanding(c) {
			upright |= c.kind().bit()
		}
	}
	return upright
}

// value is a fighter's, with its modifiers (TWI-62).
func (s *State) value(c Token, i int) Strength {
	q, f, other := s.at(c), c.face(), &s.combat.sides[1-i]
	var value, hunting Strength
	if s.isStanding(c) {
		value = f.combat
	}
	for object := range s.held(c).objects().all() {
		value += [...]Strength{object.face().attack, object.face().defence}[i]
		if wounded := object.face().slays; other.fighters.has(wounded) && s.adjacent(q, s.at(wounded.of(other.seat))) {
			value += slayerBonus
		}
	}
	for foe := range other.fighters.of(other.seat) {
		if c.is(huntsMagic) && s.isStanding(c) && foe.face().magicUser && s.adjacent(q, s.at(foe)) {
			hunting = 1
		}
	}
	switch s.terrainAt(q) {
	case f.home:
		value++
	case Stairs:
		value--
	}
	return max(0, value+hunting)
}

func (s *State) strength(i int) (sum Strength) {
	own := &s.combat.sides[i]
	for c := range own.fighters.of(own.seat) {
		sum += s.value(c, i)
	}
	return sum
}

// isSlain reports whether a beaten fighter is next to a winner who holds its bane (TWI-147).
func (s *State) isSlain(c Token, winner *side) bool {
	for foe := range winner.fighters.of(winner.seat) {
		for object := range s.held(foe).objects().all() {
			if object.face().slays == c.kind() && s.adjacent(s.at(foe), s.at(c)) {
				return true
			}
		}
	}
	return false
}

// isHunted reports whether a square is next to a standing Barbarian of the winning side (TWI-102).
func (s *State) isHunted(q Square, winner *side) bool {
	for c := range (s.standing(winner) & magicHunters).of(winner.seat) {
		if s.adjacent(s.at(c), q) {
			return true
		}
	}
	return false
}
