package drako

import "tablee/internal/game"

// fullView is a spectator's view with nothing hidden but the decks.
func fullView(state game.State) any {
	s := state.(*State)
	view := s.View(game.Spectator).(View)
	for seat, kingdom := range view.Kingdoms {
		for i, cell := range kingdom.Cells {
			if cell.FaceDown {
				kingdom.Cells[i].Card = s.kingdoms[seat].cards[cell.Cell]
			}
		}
	}
	return view
}
