package duel

import "tablee/internal/game"

var evalSpec = &game.EvalSpec{
	TypicalMargin: 3, MistakeMargin: 1,
	Training: game.TrainingPlan{Setups: []game.Setup{{Players: 2}}, Rounds: 2, Games: 50, Iterations: 10},
}

var lockedFeature = evalSpec.AddFeature("locked", 1, 0)

type heuristics struct{}

func (*State) Prior(_ game.Seat, move game.Move) float64 { return float64(move) }
func (*State) Heuristics() game.Heuristics               { return heuristics{} }

func (heuristics) EvalSpec() *game.EvalSpec                                          { return evalSpec }
func (heuristics) Candidates(_ game.State, _ game.Seat, buf []game.Plan) []game.Plan { return buf }
func (heuristics) InfoSetKey(game.State) game.Hash                                   { return 0 }

func (heuristics) IsQuiet(state game.State) bool {
	return state.(*State).Picks == [2]int{} || state.ToAct() == 0
}

func (heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	for seat := range game.Seat(2) {
		into.AddSide(s.Won[seat]).MarkIf(s.Locked.Has(seat), lockedFeature, 0)
	}
}

func (heuristics) ExtractMoveFeatures(s game.State, seat game.Seat, move game.Move, _ *game.SideFeatures) float64 {
	return s.Prior(seat, move)
}
