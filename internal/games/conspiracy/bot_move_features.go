package conspiracy

import "tablee/internal/game"

// A move's features have one set of inputs for each of these: among players, alone, and for the legendary opponent.
const roles, verbs = 3, int(endTurn) + 1

var (
	verbFeature     = evalSpec.AddFeature("move: verb", roles*gameStages*verbs, 0)
	drawFeature     = evalSpec.AddFeature("move: lords or locations drawn", roles*gameStages*2*maxDraw, 0)
	pileFeature     = evalSpec.AddFeature("move: size of a pile, or one that fills the chamber", roles*gameStages*6, 0)
	rankFeature     = evalSpec.AddFeature("move: rank kept or placed", roles*gameStages*2*int(rankCount), 0)
	locationFeature = evalSpec.AddFeature("move: location", roles*gameStages*(int(lastLocation)+1), 0)
	groupFeature    = evalSpec.AddFeature("move: the group that a lord joins", roles*gameStages*5, 0)
	deniedFeature   = evalSpec.AddFeature("move: what the next side loses, and the pile left alone", roles*gameStages*2, 0)
)

// ExtractMoveFeatures implements [game.TreeHeuristics].
func (heuristics) ExtractMoveFeatures(state game.State, seat game.Seat, played game.Move, into *game.SideFeatures) float64 {
	s, m := state.(*State), move(played)
	c, role := s.active(), 0
	if s.solo() {
		role = 1 + int(s.turn)
	}
	stage := min(int(c.filled)/4, gameStages-2)
	if s.ender != nobody || c.free() == 1 {
		stage = gameStages - 1
	}
	// mark sets one of the inputs that a feature has for this role and stage.
	set := role*gameStages + stage
	mark := func(f *game.Feature, index int) { into.Mark(f, set*f.Size/(roles*gameStages)+index) }
	mark(verbFeature, int(m.verb()))
	switch m.verb() {
	case drawLords:
		mark(drawFeature, m.count()-1)
	case drawLocations:
		mark(drawFeature, maxDraw+m.count()-1)
	case takePile:
		if size := int(s.piles[m.colour()].size); size < c.free() {
			mark(pileFeature, min(size, 5))
		} else {
			mark(pileFeature, 0)
		}
		into.Put(deniedFeature, 2*set, s.pileWorthToNext(m.colour(), noLord)/4)
	case keepLord:
		lord := m.lord()
		mark(rankFeature, int(lord.rank()))
		mark(groupFeature, c.groupJoinedBy(lord.colour()))
		into.Put(deniedFeature, 2*set, s.pileWorthToNext(lord.colour(), lord)/4)
		into.Put(deniedFeature, 2*set+1, float64(s.piles[lord.colour()].size)/2)
	case placeLord:
		mark(rankFeature, int(rankCount)+int(m.lord().rank()))
		mark(groupFeature, c.groupJoinedBy(m.lord().colour()))
	case takeLocation, keepLocation:
		mark(locationFeature, int(m.location()))
	}
	if s.solo() && s.turn == human {
		s.addSoloMove(m, stage, into)
	}
	return s.Prior(seat, played)
}

// groupJoinedBy is how many lords of a colour the next slot would link, up to 4.
func (c *chamber) groupJoinedBy(colour Colour) int {
	next := c.filled + 1
	return min((c.byColour[colour]|next.bit()).groupOf(next).len()-1, 4)
}

// pileWorthToNext is what the next side would gain from a pile, with one more lord on it if there is one.
func (s *State) pileWorthToNext(colour Colour, added Lord) float64 {
	k := s.preview(s.after(s.turn))
	before, filled := k.estimate(), k.filled
	if added != noLord && !k.full() {
		k.place(added)
	}
	for lord := range s.piles[colour].all() {
		if !k.full() {
			k.place(lord)
		}
	}
	return max(k.estimate()-before-slotCost*float64(k.filled-filled), 0)
}
