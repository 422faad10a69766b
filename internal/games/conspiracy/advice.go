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

// Appeal implements [game.Advice].
func (s *State) Appeal(_ game.Seat, played game.Move) float64 {
	m := move(played)
	k := s.sketch(s.turn)
	appeal := 0.0
	switch m.verb() {
	case drawLords:
		appeal = lordDrawWorth[m.count()] - slotCost
	case drawLocations:
		appeal = locationDrawWorth[m.count()] - k.keyPromise()
	case takePile:
		for lord := range s.piles[m.colour()].all() {
			if !k.full() {
				k.place(lord)
				appeal -= slotCost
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
		appeal = replayWorth
	}
	if s.legendOnTurn() {
		return -k.promise()
	}
	return appeal + k.promise()
}

// adviser is the [game.Lookout] of every match.
type adviser struct{}

// Adviser implements [game.Advice].
func (*State) Adviser() game.Adviser { return adviser{} }

func (adviser) Lore() *game.Lore { return lore }

// Options leaves the moves as they are: the order of a pile is worth searching.
func (adviser) Options(_ game.State, _ game.Seat, buf []game.Plan) []game.Plan { return buf }

func (adviser) AtRest(state game.State) bool {
	d := state.(*State).decision
	return d == Recruit || d == Over
}

// Sight digests the lords in view, and the locations on offer and just taken.
func (adviser) Sight(state game.State) (sight game.Digest) {
	s := state.(*State)
	for colour := range s.piles {
		sight = sight.With(s.piles[colour].packed())
	}
	var drawn uint64
	for _, lord := range s.drawnLords.List() {
		drawn += 1 << (2 * lord)
	}
	for side := range s.sides {
		c := &s.chambers[side]
		sight = sight.With(uint64(c.faceUp)<<16 | uint64(c.filled)<<8 | uint64(c.lords[c.filled]))
	}
	return sight.With(drawn).With(s.waiting.packed()).With(uint64(s.display)<<32 | uint64(s.drawnLocations))
}

func (p *Pile) packed() (word uint64) {
	for _, n := range p.counts {
		word = word<<8 | uint64(n)
	}
	return word
}
