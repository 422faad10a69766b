package abyss

import "tablee/internal/game"

// OpenView implements [game.Unveiler].
func (s *State) OpenView() any {
	view := s.View(game.Spectator).(View)
	for seat := range s.players {
		view.Players[seat] = s.playerView(seat, seat)
	}
	return view
}
