package duel

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// View is what a seat sees.
type View struct {
	Round  int     `json:"round"`
	Pick   int     `json:"pick"`
	Picked [2]bool `json:"picked"`
	Won    [3]int  `json:"won"`
}

// Picked names its card to the picker alone.
type Picked struct {
	Seat game.Seat `json:"seat"`
	Card int       `json:"card,omitempty"`
}

// Settled ends a round.
type Settled struct {
	Prize int `json:"prize"`
}

func (Picked) Type() game.EventType  { return "picked" }
func (Settled) Type() game.EventType { return "settled" }

func (s *State) View(seat game.Seat) any {
	view := View{Round: s.Round, Picked: [2]bool{s.Picks[0] > 0, s.Picks[1] > 0}, Won: s.Won}
	if seat != game.Spectator {
		view.Pick = s.Picks[seat]
	}
	return view
}

func (s *State) Resample(seat game.Seat, seed game.Seed) {
	rng, faceDown := gamekit.NewRand(seed), s.Prizes[s.Round:]
	slices.Sort(faceDown) // or the result would depend on their secret order
	gamekit.Shuffle(&rng, faceDown)
	for other, pick := range s.Picks {
		if game.Seat(other) != seat && pick > 0 {
			s.Picks[other] = 1 + rng.IntN(3)
		}
	}
}
