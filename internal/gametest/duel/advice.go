package duel

import "tablee/internal/game"

var lore = &game.Lore{Spread: 3, Slip: 1, Course: game.Course{Setups: []game.Setup{{Players: 2}}, Rounds: 2, Games: 50, Iterations: 10}}

var lockedTrait = lore.Trait("locked", 1, 0)

type adviser struct{}

func (*State) Appeal(_ game.Seat, move game.Move) float64 { return float64(move) }
func (*State) Adviser() game.Adviser                      { return adviser{} }

func (adviser) Lore() *game.Lore                                               { return lore }
func (adviser) Options(_ game.State, _ game.Seat, buf []game.Plan) []game.Plan { return buf }
func (adviser) Sight(game.State) game.Digest                                   { return 0 }

func (adviser) AtRest(state game.State) bool {
	return state.(*State).Picks == [2]int{} || state.ToAct() == 0
}

func (adviser) Portray(state game.State, into *game.Portrait) {
	s := state.(*State)
	for seat := range game.Seat(2) {
		into.Add(s.Won[seat]).MarkIf(s.Locked.Has(seat), lockedTrait, 0)
	}
}
