package drako

import (
	"cmp"
	"math"
	"slices"

	"tablee/internal/game"
)

// What the bots assume, in points.
const (
	drawWorth    = 2.0  // the best use of an unknown card
	exploreWorth = 0.3  // an unknown card where it lies
	faceDownCost = 0.35 // a card left to chance, a dragon at worst
	legendShare  = 0.7  // of a legend that is met and not yet claimed
	tamingChance = 0.3  // the chance, early on, of taming a wild dragon
	endingWeight = 0.5  // how much the lead counts in a move that ends the game
)

// estimate is a kingdom's score, plus what its legends, dragons and face-down cards are likely to add.
func (s *State) estimate(k *kingdom) float64 {
	t := k.tally(&s.points)
	estimate := float64(t.total())
	if s.closing || k.faceDown() == 0 {
		return estimate
	}
	best := uint8(0)
	for legend := range k.met(s.riverSet()).all() {
		best = max(best, s.points[legend])
	}
	dragons, timeLeft := k.of[Dragon].len(), float64(k.faceDown().len())/float64((^startingSquare).len())
	toTame := float64(dragonWorth(dragons)*min(dragons, maxTamed) - t.Dragons)
	return estimate + legendShare*float64(best) + tamingChance*timeLeft*toTame - faceDownCost*float64(k.faceDown().len())
}

// bestRivalEstimate is the highest estimate among the other seats.
func (s *State) bestRivalEstimate(seat game.Seat) float64 {
	best := math.Inf(-1)
	for other := range s.players {
		if other != seat {
			best = max(best, s.estimate(&s.kingdoms[other]))
		}
	}
	return best
}

// Prior implements [game.Searchable].
func (s *State) Prior(seat game.Seat, played game.Move) float64 {
	m := move(played)
	k := s.preview(seat, m)
	prior := s.estimate(&k)
	if k.faceDown() == 0 && !s.closing {
		prior += endingWeight * (prior - s.bestRivalEstimate(seat))
	}
	switch m.verb() {
	case draw:
		return prior + drawWorth
	case explore:
		return prior + exploreWorth
	case claim:
		return prior + drawWorth // the turn's action is still to come, or is already counted
	case takeSpider:
		if s.kingdoms[seat].covered == 0 {
			return prior - drawWorth
		}
	}
	return prior
}

// Heuristics implements [game.Searchable].
func (*State) Heuristics() game.Heuristics { return new(heuristics) }

// heuristics implements [game.TreeHeuristics].
type heuristics struct{ kingdoms *kingdomCache }

// cache is made on first use, since it is large and the coach often wants no more than IsQuiet.
func (h *heuristics) cache() *kingdomCache {
	if h.kingdoms == nil {
		h.kingdoms = new(kingdomCache)
	}
	return h.kingdoms
}

func (*heuristics) EvalSpec() *game.EvalSpec { return evalSpec }

// Candidates appends the arrangements that really differ. At any other decision, each move is a candidate.
func (*heuristics) Candidates(state game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	s := state.(*State)
	if s.decision != Arrange {
		return buf
	}
	// A kingdom plays alike when it is turned or mirrored. Keeping one card on B2 rules out the turns, and an order between C2 and
	// B3 the mirror image.
	moves := slices.DeleteFunc(s.Moves(seat, nil), func(m game.Move) bool {
		laid := move(m).arrangement()
		return laid[0].Card != s.kingdoms[seat].toArrange[0] || laid[1].Card > laid[2].Card
	})
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(s.Prior(seat, b), s.Prior(seat, a)) })
	for _, m := range moves {
		buf = append(buf, game.Plan{}.Then(m))
	}
	return buf
}

func (*heuristics) IsQuiet(state game.State) bool {
	d := state.(*State).decision
	return d == TurnStart || d == Over
}

// InfoSetKey hashes the cards in hand, on the discard and in the river, and the kingdoms' face-up cards.
func (*heuristics) InfoSetKey(state game.State) game.Hash {
	s := state.(*State)
	key := game.Hash(0).With(uint64(s.riverSet())<<16 | uint64(s.hand)<<8 | uint64(s.discard.Top()))
	for seat := range s.players {
		k := &s.kingdoms[seat]
		var cards [2]uint64
		for cell := range k.faceUp.all() {
			cards[cell/8] |= uint64(k.cards[cell]) << (cell % 8 * 8)
		}
		key = key.With(cards[0]).With(cards[1])
	}
	return key
}
