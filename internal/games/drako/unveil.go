package drako

import "tablee/internal/game"

// OpenView implements [game.Unveiler].
func (s *State) OpenView() any {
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
