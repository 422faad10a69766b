package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Loot is a kind of loot card.
type Loot uint8

// The loot cards, by what they give when drawn.
const (
	noLoot Loot = iota
	keyLoot
	pearlLoot
	tokenLoot
	allyLoot
	_
	lootCount
)

var (
	lootRows   = rowsOf("loot.tsv")
	lootEnum   = gamekit.EnumOf[Loot]("loot card", sheet.Column(lootRows, "id"))
	lootPoints = func() (points [lootCount]int) {
		for i, row := range lootRows {
			points[i+1] = row.Int("points")
		}
		return points
	}()
)

// lootSet is the loot on one sanctuary: at most one card of each kind.
type lootSet uint8

func (h lootSet) points() (points int) {
	for loot := range gamekit.Members[Loot](h) {
		points += lootPoints[loot]
	}
	return points
}

type lootState struct {
	deck gamekit.Deck[Loot]
	on   [locationCount]lootSet
	gone [lootCount]uint8
}

func init() {
	for location := range locationCount {
		if location.face().counts == countsLoot {
			onTaking[location] = DrawLoot
		}
	}
	steps[DrawLoot] = step{run: drawLoot}
	steps[SearchOn] = step{rule: "KRA-40", moves: searchMoves, answer: func(s *State, t task, _ move) { drawLoot(s, t) }, exit: toStop}
}

func dealLoot(s *State, _ game.Seat) {
	for loot, copies := range s.ruleset.loot {
		for range copies {
			s.loot.deck.Push(Loot(loot))
		}
	}
	s.loot.deck.Shuffle(&s.rng)
}

func (s *State) canSearch(t task) bool {
	return s.loot.deck.Len() > 0 && s.seats[t.seat].locations.has(t.place) // KRA-44
}

func searchMoves(s *State, t task, buf []game.Move) []game.Move {
	if !s.canSearch(t) {
		return buf
	}
	return append(buf, toSearch.asMove())
}

// drawLoot draws one card of a search, which a duplicate ends (KRA-40, KRA-41).
func drawLoot(s *State, t task) {
	if !s.canSearch(t) {
		return
	}
	s.markRevealing()
	loot := s.loot.deck.Pop()
	duplicate := s.loot.on[t.place]&(1<<loot) != 0
	s.loot.on[t.place] ^= 1 << loot
	emit(s, LootDrawn{Seat: t.seat, Location: t.place, Loot: loot, Duplicate: duplicate})
	switch loot {
	case keyLoot:
		s.gain(t.seat, Keys, 1, because(forLoot))
	case pearlLoot:
		s.gain(t.seat, Pearls, 2, because(forLoot))
	case tokenLoot:
		s.earn(t.seat, 1)
	case allyLoot:
		s.lootAlly(t.seat)
	}
	if duplicate {
		s.loot.gone[loot] += 2
	} else {
		s.then(t.as(SearchOn))
	}
}

// lootAlly draws until an ally comes (KRA-42).
func (s *State) lootAlly(seat game.Seat) {
	for s.anyAllyLeft() {
		if card := s.turnUp(seat); card != monster {
			s.keepLaid(seat, card)
			return
		}
		s.raiseThreat()
		s.discardLaid(seat)
	}
}

// dropLoot discards the loot of a sanctuary that its owner loses (KRA-45, DEP-40).
func (s *State) dropLoot(seat game.Seat, location Location) {
	if lost := s.loot.on[location]; lost != 0 {
		for loot := range gamekit.Members[Loot](lost) {
			s.loot.gone[loot]++
		}
		s.loot.on[location] = 0
		emit(s, LootDiscarded{Seat: seat, Location: location, Points: lost.points()})
	}
}
