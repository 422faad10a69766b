package conspiracy

import (
	"math"

	"tablee/internal/game"
)

// What the bots assume, in points.
const (
	slotCost    = 1.5 // a slot used is a slot that cannot take a better lord
	replayWorth = 3.0
)

// What a blind draw of each size usually brings, less what it leaves to others.
var (
	lordDrawWorth     = [maxDraw + 1]float64{1: 3.4, 2: 3.9, 3: 3.8}
	locationDrawWorth = [maxDraw + 1]float64{1: 4.5, 2: 5.3, 3: 5.6}
)

// Prior implements [game.Searchable].
func (s *State) Prior(_ game.Seat, played game.Move) float64 {
	m := move(played)
	k := s.preview(s.turn)
	prior := 0.0
	switch m.verb() {
	case drawLords:
		prior = lordDrawWorth[m.count()] - slotCost
	case drawLocations:
		prior = locationDrawWorth[m.count()] - k.keyEstimate()
	case takePile:
		for lord := range s.piles[m.colour()].all() {
			if !k.full() {
				k.place(lord)
				prior -= slotCost
			}
		}
	case keepLord, placeLord:
		k.place(m.lord())
	case swapLords:
		k.swap(m.slots())
	case takeLocation, keepLocation:
		k.take(m.location())
	case spendReplay:
		if s.decision != ReplayOrEnd {
			return math.Inf(-1) // waiting for the end of the turn seldom loses anything
		}
		prior = replayWorth
	}
	if s.legendOnTurn() {
		return -k.estimate()
	}
	return prior + k.estimate()
}

// heuristics implements [game.TreeHeuristics]. It has no state.
type heuristics struct{}

// Heuristics implements [game.Searchable].
func (*State) Heuristics() game.Heuristics { return heuristics{} }

func (heuristics) EvalSpec() *game.EvalSpec { return evalSpec }

// Candidates appends nothing, so that each move is searched: the order in which a pile is placed matters.
func (heuristics) Candidates(_ game.State, _ game.Seat, buf []game.Plan) []game.Plan { return buf }

func (heuristics) IsQuiet(state game.State) bool {
	d := state.(*State).decision
	return d == Recruit || d == Over
}

// InfoSetKey hashes the lords in view, and the locations on offer and just taken.
func (heuristics) InfoSetKey(state game.State) (key game.Hash) {
	s := state.(*State)
	for colour := range s.piles {
		key = key.With(s.piles[colour].packed())
	}
	var drawn uint64
	for _, lord := range s.drawnLords.List() {
		drawn += 1 << (2 * lord)
	}
	for side := range s.sides {
		c := &s.chambers[side]
		key = key.With(uint64(c.faceUp)<<16 | uint64(c.filled)<<8 | uint64(c.lords[c.filled]))
	}
	return key.With(drawn).With(s.waiting.packed()).With(uint64(s.display)<<32 | uint64(s.drawnLocations))
}

func (p *Pile) packed() (word uint64) {
	for _, n := range p.counts {
		word = word<<8 | uint64(n)
	}
	return word
}
