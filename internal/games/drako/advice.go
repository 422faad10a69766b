package drako

import (
	"math"

	"tablee/internal/game"
)

// What the bots assume, in points.
const (
	drawWorth    = 2.0  // the best use of an unknown card
	exploreWorth = 0.3  // an unknown card where it lies
	faceDownCost = 0.35 // a card left to chance, a dragon at worst
	legendShare  = 0.7  // of a legend that is met and not yet claimed
	tamingHope   = 0.3  // the chance, early on, of taming a wild dragon
	endingWeight = 0.5  // how much the lead counts in a move that ends the game
)

// promise is a kingdom's total, plus what it is likely to become.
func (s *State) promise(k *kingdom) float64 {
	t := k.tally(&s.points)
	promise := float64(t.total())
	if s.closing || k.faceDown() == 0 {
		return promise
	}
	best := uint8(0)
	for legend := range k.met(s.river.List()).all() {
		best = max(best, s.points[legend])
	}
	dragons, timeLeft := k.of[Dragon].len(), float64(k.faceDown().len())/float64((^startingSquare).len())
	toTame := float64(dragonWorth(dragons)*min(dragons, maxTamed) - t.Dragons)
	return promise + legendShare*float64(best) + tamingHope*timeLeft*toTame - faceDownCost*float64(k.faceDown().len())
}

// rival is the promise of the best kingdom but the seat's.
func (s *State) rival(seat game.Seat) float64 {
	best := math.Inf(-1)
	for other := range s.players {
		if other != seat {
			best = max(best, s.promise(&s.kingdoms[other]))
		}
	}
	return best
}

// Appeal implements [game.Advice].
func (s *State) Appeal(seat game.Seat, played game.Move) float64 {
	m := move(played)
	k := s.foresee(seat, m)
	appeal := s.promise(&k)
	if k.faceDown() == 0 && !s.closing {
		appeal += endingWeight * (appeal - s.rival(seat))
	}
	switch m.verb() {
	case draw:
		return appeal + drawWorth
	case explore:
		return appeal + exploreWorth
	case claim:
		return appeal + drawWorth // the turn's action is still to come, or is already counted
	case takeSpider:
		if s.kingdoms[seat].covered == 0 {
			return appeal - drawWorth
		}
	}
	return appeal
}

// Adviser implements [game.Advice].
func (*State) Adviser() game.Adviser { return new(adviser) }

// adviser is a [game.Lookout]. It keeps its last survey of each kingdom, since
// most lines of a search leave some alone.
type adviser struct {
	surveys [maxPlayers]survey
}

func (*adviser) Lore() *game.Lore { return lore }

// Options leaves the moves as they are, since each is a whole action.
func (*adviser) Options(_ game.State, _ game.Seat, buf []game.Plan) []game.Plan { return buf }

func (*adviser) AtRest(state game.State) bool {
	d := state.(*State).decision
	return d == TurnStart || d == Over
}

// Sight digests the cards in hand, on the discard and in the river, and the kingdoms' pieces.
func (*adviser) Sight(state game.State) game.Digest {
	s := state.(*State)
	var river Legends
	for _, legend := range s.river.List() {
		river |= legend.bit()
	}
	sight := game.Digest(0).With(uint64(river)<<16 | uint64(s.hand)<<8 | uint64(s.discard.Top()))
	for seat := range s.players {
		k := &s.kingdoms[seat]
		var cards [2]uint64
		for cell := range k.faceUp.all() {
			cards[cell/8] |= uint64(k.cards[cell]) << (cell % 8 * 8)
		}
		sight = sight.With(cards[0]).With(cards[1])
	}
	return sight
}
