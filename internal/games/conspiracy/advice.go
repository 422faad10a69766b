package conspiracy

import (
	"math"

	"tablee/internal/game"
)

// What the bots assume, in points.
const (
	slotCost    = 1.5 // a slot used is a slot that cannot take a better lord
	slotPromise = 1.7 // what a free slot may yet bring
	replayWorth = 3.0
	leadScale   = 8.0 // the lead that makes a win about three times as likely as a loss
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

// Outlook implements [game.Advice].
func (s *State) Outlook(seat game.Seat) float64 {
	own, rival := s.prospect(Side(seat)), math.Inf(-1)
	for side := range s.sides {
		if side != Side(seat) {
			rival = max(rival, s.prospect(side))
		}
	}
	return game.OutlookOfLead(s, seat, (own-rival)/leadScale)
}

// prospect guesses a side's final score.
func (s *State) prospect(side Side) float64 {
	k := s.sketch(side)
	if s.decision == Over {
		return float64(k.total())
	}
	return k.promise() + slotPromise*float64(k.free())
}
