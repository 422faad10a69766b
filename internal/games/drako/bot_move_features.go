package drako

import "tablee/internal/game"

const verbs, cards = int(discardSpider) + 1, int(Spider) + 1

var (
	verbFeature     = evalSpec.AddFeature("move: verb, by cards face down", verbs*(maxFaceDown+1), 0)
	laidFeature     = evalSpec.AddFeature("move: card laid, from the discard or not", 2*cards*stages, 0)
	cellFeature     = evalSpec.AddFeature("move: card by cell", cards*int(cellCount), 0)
	replacedFeature = evalSpec.AddFeature("move: card replaced", cards*stages, 0)
	blindFeature    = evalSpec.AddFeature("move: card laid on one face down", cards*stages, 0)
	lastCardFeature = evalSpec.AddFeature("move: the last card face down, by verb", verbs, 0)
	besideFeature   = evalSpec.AddFeature("move: card by the cards face down beside it", cards*stages, 0)
	exploredFeature = evalSpec.AddFeature("move: cell explored", int(cellCount), 0)
)

// ExtractMoveFeatures implements [game.TreeHeuristics].
func (h *heuristics) ExtractMoveFeatures(state game.State, seat game.Seat, played game.Move, into *game.SideFeatures) float64 {
	s, m := state.(*State), move(played)
	k := &s.kingdoms[seat]
	faceDown := k.faceDown().len()
	stage := stageOf(faceDown)
	into.Mark(verbFeature, int(m.verb())*(maxFaceDown+1)+min(faceDown, maxFaceDown))
	switch m.verb() {
	case explore:
		into.Mark(exploredFeature, int(m.cell()))
		into.MarkIf(faceDown == 1, lastCardFeature, int(explore))
		h.addPlacement(s, seat, m, s.hand, into)
	case take, place:
		card, cell, source := int(s.hand), m.cell(), 0
		if m.verb() == take {
			card, source = int(s.discard.Top()), 1
		}
		into.Mark(laidFeature, (2*card+source)*stages+stage)
		into.Mark(cellFeature, card*int(cellCount)+int(cell))
		into.Put(besideFeature, card*stages+stage, float64((cell.bit().neighbours()&k.faceDown()).len())/2)
		if k.faceUp.has(cell) {
			into.Mark(replacedFeature, int(k.cards[cell])*stages+stage)
		} else {
			into.Mark(blindFeature, card*stages+stage)
			into.MarkIf(faceDown == 1, lastCardFeature, int(m.verb()))
		}
		h.addPlacement(s, seat, m, Card(card), into)
	}
	return h.cache().prior(s, seat, m)
}
