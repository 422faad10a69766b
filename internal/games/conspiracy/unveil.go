package conspiracy

import "tablee/internal/game"

// fullView is a spectator's view with nothing hidden but the decks.
func fullView(state game.State) any {
	s := state.(*State)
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

// automa names the legendary opponent of a solo game.
func automa(state game.State) game.Automa {
	s := state.(*State)
	if !s.solo() {
		return game.Automa{}
	}
	return game.Automa{Option: optionOpponent, Value: s.opponent.String()}
}
