package abyss

import (
	"encoding/json"
	"errors"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Orders are a player's private standing orders. An offer that meets any of them is passed.
type Orders struct {
	Races       gamekit.List[Race] `json:"races,omitempty" doc:"Pass on these races."`
	Below       int                `json:"below,omitempty" doc:"Pass on values below this."`
	Above       int                `json:"above,omitempty" doc:"Pass at prices above this; 0 is no limit."`
	Exploration int                `json:"exploration,omitempty" doc:"Pass for the whole exploration of the turn that has this number."`
}

func checkOrders(text json.RawMessage) error {
	var o Orders
	if err := game.Decode(text, &o); err != nil {
		return err
	}
	if slices.Contains(o.Races, noRace) || len(o.Races) > int(Kraken) || o.Below < 0 ||
		o.Below > 6 || o.Above < 0 || o.Above > 9 || o.Exploration < 0 {
		return errors.New("races lists up to six races, below is 0 to 6, above is 0 to 9, and exploration is a turn's number")
	}
	return nil
}

func autoReplySeats(state game.State) game.Seats {
	if state.(*State).agenda.top().step != Offer {
		return 0
	}
	return state.ToAct()
}

func autoReplyMove(state game.State, _ game.Seat, text json.RawMessage) (game.Move, bool) {
	var o Orders
	if json.Unmarshal(text, &o) != nil {
		return 0, false
	}
	s := state.(*State)
	ally := s.revealed()
	return toPass.asMove(), slices.Contains(o.Races, ally.race()) || ally.value() < o.Below ||
		o.Above > 0 && s.price() > o.Above || o.Exploration == s.turnNumber
}
