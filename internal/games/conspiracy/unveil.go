package conspiracy

import "tablee/internal/game"

// OpenView implements [game.Unveiler].
func (s *State) OpenView() any {
	view := s.View(s.decider()).(View)
	for side, chamber := range view.Chambers {
		i := 0
		for slot := range slotsUpTo(s.chambers[side].filled).all() {
			chamber.Slots[i].Location = s.chambers[side].locations[slot]
			i++
		}
	}
	return view
}

// Rival implements [game.Rivalled].
func (s *State) Rival() game.Rival {
	if !s.solo() {
		return game.Rival{}
	}
	return game.Rival{Option: optionOpponent, Value: s.opponent.String()}
}
