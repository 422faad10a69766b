package conspiracy

import (
	"iter"
	"math/bits"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// legendRecruits is the legendary opponent's procedure, up to the point where
// it has lords to place or the human must choose for it.
func (p *play) legendRecruits() {
	p.metCondition = noCondition
	if n := p.forcedDraw(); n > 0 {
		p.legendDrawsUnderForce(n)
		return
	}
	condition, tied := p.preferredPiles(p.piles[:]) // CON-45
	for condition == noCondition {                  // CON-49
		colour := p.turnUpLord(revealToSuit).colour()
		condition, tied = p.firstMet(&p.piles[colour]), 1<<colour
	}
	p.noteCondition(condition)
	if colour, alone := tied.only(); alone {
		p.takePile(Colour(colour))
	} else {
		p.decision = OpponentPile
	}
}

// legendDrawsUnderForce ranks the lords drawn as piles of one (CON-53).
func (p *play) legendDrawsUnderForce(count int) {
	p.drawLords(count)
	if p.decision != KeepLord {
		return
	}
	drawn := p.drawnLords.List()
	condition, tied := p.preferredPiles([]Pile{pileOf(drawn[0]), pileOf(drawn[1])})
	if condition == noCondition {
		return
	}
	p.noteCondition(condition)
	if i, alone := tied.only(); alone {
		p.decision = noDecision
		p.keepLord(drawn[i])
	}
}

func (p *play) noteCondition(condition Condition) {
	p.metCondition = condition
	game.Emit(p.log, ConditionMet{Condition: condition})
}

// candidates is a set of indexes into a list of piles.
type candidates uint8

func (c candidates) first() int        { return bits.TrailingZeros8(uint8(c)) }
func (c candidates) only() (int, bool) { return c.first(), c&(c-1) == 0 }

func (c candidates) all() iter.Seq[int] { return gamekit.Members[int](c) }

// preferredPiles finds the opponent's first condition that some pile meets, and the
// piles of highest interest under it (CON-45, CON-47).
func (s *State) preferredPiles(piles []Pile) (Condition, candidates) {
	var present candidates
	for i := range piles {
		present |= candidates(min(piles[i].size, 1)) << i
	}
	for _, condition := range s.opponent.card().conditions {
		best, tied := uint8(0), candidates(0)
		for i := range present.all() {
			interest := s.interest(condition, &piles[i])
			if interest > best {
				tied = 0
			}
			if best = max(best, interest); interest == best {
				tied |= 1 << i
			}
		}
		if best > 0 {
			return condition, tied
		}
	}
	return noCondition, 0
}

// firstMet finds the opponent's first condition that this pile meets.
func (s *State) firstMet(pile *Pile) Condition {
	for _, condition := range s.opponent.card().conditions {
		if s.interest(condition, pile) > 0 {
			return condition
		}
	}
	return noCondition
}

// interest rates a pile that is not empty: higher is better, and 0 means that it
// does not meet the condition (CON-46, CON-47).
func (s *State) interest(condition Condition, pile *Pile) uint8 {
	switch condition {
	case wantsSeveral:
		return pile.size - 1
	case wantsKey:
		return pile.counts[silver] + pile.counts[gold]
	case wantsPearl:
		return pile.counts[three] + pile.counts[four]
	case wantsSix:
		return pile.counts[six]
	case wantsCoalition:
		return s.chambers[legend].enlargedBy(pile)
	}
	if pile.colour == Red { // wantsMilitary
		return 1
	}
	return 0
}

// enlargedBy is the size of the largest group in which the pile's lords would
// join at least two lords already placed, or 0 (CON-48).
func (c *chamber) enlargedBy(pile *Pile) (size uint8) {
	placed := c.byColour[pile.colour]
	if placed.len() < 2 {
		return 0
	}
	added := slotsUpTo(min(c.filled+Slot(pile.size), lastSlot)) &^ slotsUpTo(c.filled)
	for rest := added; rest != 0; {
		group := (placed | added).groupOf(rest.first())
		if (group & placed).len() >= 2 {
			size = max(size, uint8(group.len()))
		}
		rest &^= group
	}
	return size
}

// legendTakesLocation lays a random card of the display face down, or else the
// top of the deck (CON-52).
func (p *play) legendTakesLocation() {
	p.finality = game.Revealing
	c, fromDisplay := p.active(), p.display != 0
	if fromDisplay {
		location := p.display.random(&p.rng)
		p.display.remove(location)
		c.addFaceDownLocation(location)
	} else {
		c.addFaceDownLocation(p.locationDeck.Pop())
		p.memory = memory{unseen: p.memory.unseen | c.filled.bit()}
	}
	game.Emit(p.log, LocationHidden{Slot: c.filled, FromDisplay: fromDisplay, Display: p.display})
}

// imposeMilitaryForce is the Military's power (CON-55).
func (p *play) imposeMilitaryForce(placed Lord) {
	if p.opponentAt(p.turn).card().power == forceOne && placed.colour() == Red && p.force != (Force{Owner: legend, Draw: 1}) {
		p.imposeForce(1)
	}
}

// endMilitaryForce frees the human once the one turn that it binds is over (CON-55).
func (s *State) endMilitaryForce() {
	if s.solo() && s.turn == human && s.force.Owner == legend {
		s.force = Force{}
	}
}
