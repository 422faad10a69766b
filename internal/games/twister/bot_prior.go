package twister

import (
	"cmp"

	"tablee/internal/game"
)

// Prior implements [game.Searchable]. Its points are tenths of a victory point.
func (s *State) Prior(seat game.Seat, played game.Move) float64 {
	m := move(played)
	switch m.verb() {
	case recruit:
		return draftPrior(Kind(m.first()).of(seat))
	case start:
		return linePrior(Kind(m.first()).of(seat).face())
	case hide:
		return s.hidingPrior(Kind(m.first()).of(seat), Slot(m.second()))
	case playCard:
		return 3 * float64(m.first())
	case place:
		return s.placingPrior(seat, m.token(), m.square())
	case orient:
		return s.orientationPrior(s.action.chosen.slot(), Quarters(m.first()))
	case fight:
		return s.cardPrior(s.sideOf(seat), Strength(m.first()))
	case confuse:
		return 12
	case Search:
		return 4
	case Regenerate, Drink:
		return 3
	case Reveal, Breathe, Fireball, Summon, Look:
		return 2
	case step:
		from := s.at(s.action.actor)
		return float64(s.stepsOut(seat, from) - s.stepsOut(seat, from.next(m.direction())) + m.load().len())
	case endTurn, join:
		return -1
	}
	return 0
}

// draftPrior favours the slow and strong, whom the network underrates: hidden beside an exit, they have little way to go.
func draftPrior(t Token) float64 {
	if !t.isCharacter() {
		return 0
	}
	return 0.3 * (float64(t.face().combat) - float64(t.face().speed))
}

// linePrior keeps the slow off the starting line, but for one that cannot move at all, and guards it.
func linePrior(f *face) float64 {
	if f.abilities&immobile != 0 {
		return 2
	}
	return 0.25 * float64(f.speed)
}

func recruitPrior(t Token) float64 {
	f := t.face()
	if t.isObject() {
		return 2*float64(f.loot) + 10*usefulness(Cleric.of(t.owner()), t)
	}
	return starterPrior(f) / 2
}

// starterPrior favours characters that are fast, strong, or able to pass obstacles.
func starterPrior(f *face) float64 {
	prior := 0.6*float64(f.speed) + 0.4*float64(f.combat)
	if f.abilities&(flies|intangible|reversesGears) != 0 || f.actions&(WorkGate.bit()|BreakGate.bit()|CrossWall.bit()|Vault.bit()) != 0 {
		prior += 1.5
	}
	if f.abilities&immobile != 0 {
		prior -= 10
	}
	return prior
}

// hidingPrior puts characters near a way out, and objects where they keep enemy characters from theirs.
func (s *State) hidingPrior(t Token, slot Slot) float64 {
	rows := 4 * (1.5 - float64(s.rowsOut(t.owner(), slot)))
	if t.isCharacter() {
		return rows
	}
	return -rows / 2
}

// placingPrior puts one's own characters near a way out, and enemies far from theirs.
func (s *State) placingPrior(seat game.Seat, t Token, q Square) float64 {
	freedom := float64(-s.stepsOut(t.owner(), q))
	for range s.grid[q].exits.all() {
		freedom += 0.5
	}
	switch {
	case t.isObject() && seat == s.active:
		return -float64(q.stepsTo(s.at(s.action.actor))) / 4
	case t.isObject():
		return float64(q.stepsTo(s.at(s.action.actor))) / 4
	case t.owner() == seat:
		return freedom
	}
	return -freedom
}

// orientationPrior counts the gaps in the two sides that the active player's way crosses.
func (s *State) orientationPrior(slot Slot, turns Quarters) (gaps float64) {
	across := East
	if line := s.lines[s.active].squares; line[0].y() == line[1].y() {
		across = South
	}
	r, drawn := s.roomIn(slot), across.turned(turns.reversed())
	for c := range cellsInRoom {
		for _, e := range [...]Edge{c.edge(drawn), c.edge(drawn.opposite())} {
			if !r.walls.has(e) {
				gaps += 0.5
			}
		}
	}
	return gaps
}

// cardPrior weighs a card's chances against its cost.
func (s *State) cardPrior(i int, card Strength) float64 {
	const stake = 6.0
	balance, cards := s.outcomes(i, card)
	return stake*float64(balance)/float64(cards) - 20*combatCardWorth*float64(card)
}

// outcomes gives a card's wins less its losses, against each of the cards that the other side may play.
func (s *State) outcomes(i int, card Strength) (balance, cards int) {
	other, lead := &s.combat.sides[1-i], s.strength(i)+card-s.strength(1-i)
	hand := s.seats[other.seat].combatCards
	if other.shown || !s.playsCard(other) {
		hand = [len(hand)]uint8{}
		hand[other.card] = 1
	}
	for theirs, copies := range hand {
		balance, cards = balance+int(copies)*cmp.Compare(lead, Strength(theirs)), cards+int(copies)
	}
	return balance, cards
}
