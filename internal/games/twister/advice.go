package twister

import "tablee/internal/game"

// Outlook implements [game.Advice].
func (s *State) Outlook(seat game.Seat) float64 {
	return game.OutlookOfLead(s, seat, float64(2*s.Score(seat)-s.topScore()))
}

// Appeal implements [game.Advice].
func (s *State) Appeal(game.Seat, game.Move) float64 { return 0 }
