package twister

import "tablee/internal/game"

// fullView is a spectator's view with nothing hidden but the decks.
func fullView(state game.State) any {
	s := state.(*State)
	view := s.View(game.Spectator).(View)
	for seat := range s.players {
		view.Players[seat] = s.playerView(seat, true)
	}
	for i := range view.Slots {
		v := &view.Slots[i]
		t := &s.tiles[v.Slot]
		if s.decision > PickRooms { // until then the rooms are not laid
			v.Room, v.Turns = new(roomView(s.roomIn(v.Slot), t)), new(int(t.turns))
		}
		for n, token := range t.hidden.list() {
			v.Hidden[n].Token = token
		}
	}
	if s.inCombat() {
		view.Combat = s.sideViews(func(*side) bool { return true })
	}
	return view
}
