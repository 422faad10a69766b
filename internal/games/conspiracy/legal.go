package conspiracy

import (
	"slices"

	"tablee/internal/game"
)

// Moves implements [game.Rules] (CON-59).
func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	if !s.ToAct().Has(seat) {
		return moves
	}
	switch s.decision {
	case Recruit:
		moves = s.recruitMoves(moves)
	case KeepLord:
		drawn := s.drawnLords.List()
		for i, lord := range drawn {
			if !slices.Contains(drawn[:i], lord) {
				moves = append(moves, moveOf(keepLord, lord))
			}
		}
	case NextLord:
		for lord := range s.waiting.kinds() {
			moves = append(moves, moveOf(placeLord, lord))
		}
	case Swap:
		moves = append(moves, moveOf(noSwap, 0))
		slots := s.active().swappable()
		for a := range slots.all() {
			for b := range (slots &^ slotsUpTo(a)).all() {
				moves = append(moves, swapMove(a, b))
			}
		}
	case LocationSource:
		moves = drawMoves(moves, drawLocations, s.locationDeck.Len())
		moves = locationMoves(moves, takeLocation, s.display)
	case KeepLocation, SearchLocations:
		moves = locationMoves(moves, keepLocation, s.offeredLocations())
	case ReplayOrEnd:
		moves = append(moves, moveOf(endTurn, 0))
	case OpponentPile:
		_, tied := s.preferredPiles(s.piles[:])
		for i := range tied.all() {
			moves = append(moves, moveOf(takePile, i))
		}
	}
	if s.maySpendReplay() {
		moves = append(moves, moveOf(spendReplay, 0))
	}
	return moves
}

func (s *State) recruitMoves(moves []game.Move) []game.Move {
	if n := s.forcedDraw(); n > 0 {
		return append(moves, moveOf(drawLords, n))
	}
	moves = drawMoves(moves, drawLords, s.lordDeck.Len())
	for colour := range colourCount {
		if s.piles[colour].size > 0 {
			moves = append(moves, moveOf(takePile, colour))
		}
	}
	return moves
}

func drawMoves(moves []game.Move, verb Verb, deckSize int) []game.Move {
	for n := 1; n <= min(maxDraw, deckSize); n++ {
		moves = append(moves, moveOf(verb, n))
	}
	return moves
}

func locationMoves(moves []game.Move, verb Verb, locations Locations) []game.Move {
	for location := range locations.all() {
		moves = append(moves, moveOf(verb, location))
	}
	return moves
}

// forcedDraw is how many lords the side on turn must draw, or 0 if it may
// recruit as it likes (CON-24, CON-25).
func (s *State) forcedDraw() int {
	if s.force.Owner == s.turn {
		return 0
	}
	return min(int(s.force.Draw), s.lordDeck.Len())
}

// offeredLocations are those among which one is to be kept.
func (s *State) offeredLocations() Locations {
	if s.decision == SearchLocations {
		return setOf(s.locationDeck.List())
	}
	return s.drawnLocations
}
