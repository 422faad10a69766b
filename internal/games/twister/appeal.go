package twister

import (
	"cmp"

	"tablee/internal/game"
)

// Appeal implements [game.Advice]. Its points are tenths of a victory point.
func (s *State) Appeal(seat game.Seat, played game.Move) float64 {
	m := move(played)
	switch m.verb() {
	case recruit:
		return 0.6 * recruitAppeal(Kind(m.first()).of(seat))
	case start:
		return starterAppeal(&faces[m.first()])
	case hide:
		return s.hidingAppeal(Kind(m.first()).of(seat), Slot(m.second()))
	case playCard:
		return 3 * float64(m.first())
	case place:
		return s.placingAppeal(seat, m.token(), m.square())
	case orient:
		return s.passageAppeal(s.action.chosen.slot(), Quarters(m.first()))
	case fight:
		return s.cardAppeal(s.sideOf(seat), Strength(m.first()))
	case confuse, Reveal, Breathe, Fireball, Regenerate, Drink, Search, Look:
		return 2
	case step:
		from := s.at(s.action.actor)
		return float64(s.stepsOut(seat, from) - s.stepsOut(seat, from.next(m.direction())) + m.load().len())
	case endTurn, join:
		return -1
	}
	return 0
}

func recruitAppeal(t Token) float64 {
	f := t.face()
	if t.isObject() {
		return 2*float64(f.loot) + 10*usefulness(Cleric.of(t.owner()), t)
	}
	return starterAppeal(f) / 2
}

// starterAppeal favours the swift, the strong and those who make their own way.
func starterAppeal(f *face) float64 {
	appeal := 0.6*float64(f.speed) + 0.4*float64(f.combat)
	if f.traits&(flies|intangible|reversesGears) != 0 || f.actions&(WorkGate.alone()|BreakGate.alone()|CrossWall.alone()|Vault.alone()) != 0 {
		appeal += 1.5
	}
	if f.traits&rooted != 0 {
		appeal -= 10
	}
	return appeal
}

// hidingAppeal keeps tokens where their owner will reveal them, and loot on the way out.
func (s *State) hidingAppeal(t Token, slot Slot) float64 {
	line := s.lines[t.owner()].squares
	rooms := float64(slot.square(cellsInRoom/2).stepsTo(line[len(line)/2])) / roomSide
	switch {
	case t.face().loot > 0:
		return rooms
	case t.isCharacter():
		return 2 - max(rooms-2, 2-rooms)
	}
	return 2 - rooms
}

// placingAppeal puts one's own characters near a way out, and enemies far from theirs.
func (s *State) placingAppeal(seat game.Seat, t Token, q Square) float64 {
	freedom := float64(-s.stepsOut(t.owner(), q))
	for range s.grid[q].exits.all() {
		freedom += 0.5
	}
	switch {
	case t.isObject():
		return -float64(q.stepsTo(s.at(s.action.actor))) / 4
	case t.owner() == seat:
		return freedom
	}
	return -freedom
}

// passageAppeal counts the gaps in the two sides that the active player's way crosses.
func (s *State) passageAppeal(slot Slot, turns Quarters) (gaps float64) {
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

// cardAppeal weighs a card's chances against its cost.
func (s *State) cardAppeal(i int, card Strength) float64 {
	const stake = 6.0
	balance, cards := s.outcomes(i, card)
	return stake*float64(balance)/float64(cards) - 20*combatCardWorth*float64(card)
}

// outcomes gives a card's wins less its losses, against each of the cards that the other side may play.
func (s *State) outcomes(i int, card Strength) (balance, cards int) {
	other, lead := &s.combat.sides[1-i], s.strength(i)+card-s.strength(1-i)
	hand := s.sides[other.seat].combatCards
	if other.shown || !s.playsCard(other) {
		hand = [len(hand)]uint8{}
		hand[other.card] = 1
	}
	for theirs, copies := range hand {
		balance, cards = balance+int(copies)*cmp.Compare(lead, Strength(theirs)), cards+int(copies)
	}
	return balance, cards
}
