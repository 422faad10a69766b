package abyss

import "tablee/internal/game"

// fullView is a spectator's view with nothing hidden but the decks.
func fullView(state game.State) any {
	s := state.(*State)
	view := s.View(game.Spectator).(View)
	for seat := range s.players {
		view.Players[seat] = s.playerView(seat, seat)
	}
	return view
}
