package drako

import "tablee/internal/game"

// Moves implements [game.Rules] (DRA-27).
func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	if !s.ToAct().Has(seat) {
		return moves
	}
	k := &s.kingdoms[seat]
	switch s.decision {
	case Arrange:
		return arrangements(moves, &k.toArrange, 0, 0, moveOf(arrange, 0))
	case Orient:
		return cornerMoves(moves, moveOf(orient, 0))
	case Offer:
		return append(moves, moveOf(offer, 0), moveOf(noOffer, 0))
	case Claim:
		moves = append(moves, moveOf(noClaim, 0))
	case TurnStart:
		moves = s.takeMoves(append(moves, moveOf(draw, 0)))
	case Drawn:
		moves = cellMoves(placements(moves, place, k, s.hand), explore, k.faceDown())
	case SpiderInHand:
		moves = s.spiderMoves(moves)
	}
	for legend := range s.claimable().all() {
		moves = append(moves, moveOf(claim, legend))
	}
	return moves
}

// Plans implements [game.Rules]. Every action of Drako is already one move.
func (*State) Plans(_ game.Seat, plans []game.Plan) []game.Plan { return plans }

// takeMoves are the ways to take the top of the discard (DRA-20, DRA-25, DRA-83, DRA-87).
func (s *State) takeMoves(moves []game.Move) []game.Move {
	switch k, top := s.active(), s.discard.Top(); {
	case top == Spider && (k.covered != 0 || k.coverable() != 0):
		return append(moves, moveOf(takeSpider, 0))
	case top == Spider || top == noCard:
		return moves
	default:
		return placements(moves, take, k, top)
	}
}

func (s *State) spiderMoves(moves []game.Move) []game.Move {
	cells := s.active().coverable()
	if moves = cellMoves(moves, cover, cells); cells == 0 { // DRA-83
		moves = append(moves, moveOf(discardSpider, 0))
	}
	for seat := range s.offers.All() {
		moves = append(moves, moveOf(accept, seat))
	}
	return moves
}

func placements(moves []game.Move, verb Verb, k *kingdom, card Card) []game.Move {
	if !card.isMixed() {
		return cellMoves(moves, verb, k.openTo(card))
	}
	for cell := range k.openTo(card).all() {
		moves = cornerMoves(moves, moveOf(verb, cell))
	}
	return moves
}

func cellMoves(moves []game.Move, verb Verb, cells Cells) []game.Move {
	for cell := range cells.all() {
		moves = append(moves, moveOf(verb, cell))
	}
	return moves
}

func cornerMoves(moves []game.Move, m game.Move) []game.Move {
	for corner := firstCorner; corner <= lastCorner; corner++ {
		moves = append(moves, turned(m, corner))
	}
	return moves
}

// arrangements completes an arrangement of which some cells are done, using the
// cards that have no bit in used (DRA-13, DRA-77).
func arrangements(moves []game.Move, cards *[4]Card, done int, used uint8, sofar game.Move) []game.Move {
	if done == len(cards) {
		return append(moves, sofar)
	}
	for i, card := range cards {
		for corner := firstCorner; used&(1<<i) == 0 && corner <= lastCorner; corner++ {
			moves = arrangements(moves, cards, done+1, used|1<<i, arranging(sofar, done, Laid{card, corner}))
			if !card.isMixed() {
				break
			}
		}
	}
	return moves
}
