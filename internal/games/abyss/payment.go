package abyss

import (
	"math/bits"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// requirement is what a card costs one player (ABY-40, ABY-41).
type requirement struct {
	total    int
	races    int
	required races // one, or none
}

func (s *State) requirementFor(seat game.Seat, card Card) requirement {
	p, face := &s.seats[seat], s.face(card)
	t := requirement{total: face.cost - s.discount(seat, card), races: face.races, required: face.required.bit()}
	if s.isAffectedBy(seat, recruiter) {
		t.total += recruiterSurcharge
	}
	if p.has(treasurer) && card.isLord() {
		t.total -= treasurerDiscount
	}
	if p.has(diplomat) {
		t.required = 0
	}
	t.total = max(t.total, 0)
	return t
}

// accepts reports whether some races, with wild cards that each stand for one, are those asked for (ABY-40, KRA-6).
func (t requirement) accepts(present races, wild int) bool {
	missing := (t.required &^ present).len()
	return missing <= wild && present.len()+missing <= t.races && t.races <= present.len()+wild
}

// shortfall is the pearls that go with some allies.
func (t requirement) shortfall(allies *Allies) int { return max(t.total-allies.worth(), 0) }

func (t requirement) metBy(allies *Allies, purse int) bool {
	return t.accepts(allies.races(), allies.countOf(Kraken)) && t.shortfall(allies) <= purse
}

// resources is all that a player could pay with.
type resources struct {
	worth   [Squid + 1]int
	present races
	wild    int
	extra   int // the worth of the wild cards, and the purse
}

func resourcesOf(hand *Allies, purse int) resources {
	m := resources{present: hand.races(), wild: hand.countOf(Kraken), extra: hand.worthOf(Kraken) + purse}
	for race := Jellyfish; race <= Squid; race++ {
		m.worth[race] = hand.worthOf(race)
	}
	return m
}

// coversRaces reports whether the means can stand for that many races.
func (m *resources) coversRaces(n int) bool { return n <= m.present.len()+m.wild }

// canComplete reports whether a selection of these races can be completed (ABY-49).
// The richest other races make the best try, and are present if any is.
func (m *resources) canComplete(t requirement, selected races) bool {
	tried := selected | t.required
	if tried.len() > t.races || !m.coversRaces(t.races) {
		return false
	}
	for tried.len() < t.races {
		best, bestWorth := noRace, -1
		for race := Jellyfish; race <= Squid; race++ {
			if tried&(1<<race) == 0 && m.worth[race] > bestWorth {
				best, bestWorth = race, m.worth[race]
			}
		}
		tried |= 1 << best
	}
	worth := m.extra
	for race := range gamekit.Members[Race](tried) {
		worth += m.worth[race]
	}
	return worth >= t.total && t.accepts(tried&m.present, m.wild)
}

// federable gives the cards of a payment among which the payer federates one (ABY-44, ABY-59, KRA-7).
func (s *State) federable(seat game.Seat, paid Allies) Allies {
	paid = paid.only(fiveRaces)
	if s.seats[seat].has(masterOfMagic) {
		return paid.kinds()
	}
	var present uint32
	for _, word := range paid {
		present |= word
	}
	lowestBand := uint32(1<<bandWidth-1) << (bits.TrailingZeros32(present) / bandWidth * bandWidth)
	for race := range paid {
		paid[race] &= lowestBand
	}
	return paid.kinds()
}
