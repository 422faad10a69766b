package bot

import (
	"math"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// values is what a state is worth to each side.
type values [game.MaxSeats]float32

func (v *values) add(other *values, times float32) {
	for i := range v {
		v[i] += times * other[i]
	}
}

// A margin weight is what a lead of one typical margin adds to a state's value, where a sure win is 1. It keeps a bot playing
// well once the game is won or lost.
// A planner gives it more weight: it picks the best of thousands of lines, and so finds the errors in the network's chances.
const treeMarginWeight, plannerMarginWeight = 0.25, 0.875

// placeWorth is how many typical margins it is worth to finish one place higher, among three sides or more.
const placeWorth = 0.2

// scoredWeight is how much more a point counts once it is scored, and endingPenalty how many typical margins it costs to lose now.
const scoredWeight, endingPenalty = 0.5, 2

// chancePerMargin is what that lead adds to the chance of winning, in a close game.
const chancePerMargin = 0.5

// objective narrows values to one of their parts, for the coach. A bot's is the zero value.
type objective struct {
	// leadOnly makes each side's value its lead in points.
	leadOnly bool
	// chanceOnly makes these seats' values their chances of winning. The others keep playing for points and places, since a
	// rival who cannot win still decides who does.
	chanceOnly game.Seats
}

// evaluator gives states a value, with a game's heuristics and network. It serves one goroutine.
type evaluator struct {
	heuristics game.Heuristics
	// One of these two is nil, as the game is searched turn by turn or as a tree.
	turnHeuristics game.TurnHeuristics
	treeHeuristics game.TreeHeuristics
	spec           *game.EvalSpec
	model          *eval.Model
	players        int
	// margin is what a point of lead adds to a value, and marginWeight what a typical margin does.
	margin, marginWeight float32
	objective
	rng gamekit.Rand
	// noiseless leaves out the noise that varies a bot's set-ups.
	noiseless   bool
	evaluations int
	features    game.Features
	move        game.SideFeatures
	moves       []game.Move
	plans       []game.Plan
	matrix      matrixGame
}

func newEvaluator(s game.State, model *eval.Model, seed game.Seed) *evaluator {
	ev := &evaluator{heuristics: s.Heuristics(), model: model, players: len(s.Scores()), rng: gamekit.NewRand(seed)}
	if ev.spec = ev.heuristics.EvalSpec(); model == nil {
		ev.model = eval.Embedded(ev.spec)
	}
	ev.turnHeuristics, _ = ev.heuristics.(game.TurnHeuristics)
	ev.treeHeuristics, _ = ev.heuristics.(game.TreeHeuristics)
	if ev.marginWeight = treeMarginWeight; ev.turnHeuristics != nil {
		ev.marginWeight = plannerMarginWeight
	}
	ev.margin = ev.marginWeight / float32(ev.spec.TypicalMargin)
	return ev
}

// valueOfPoints converts points to a value, as they count in a close game.
func (ev *evaluator) valueOfPoints(points float64) float32 {
	return float32(points * float64(chancePerMargin+ev.marginWeight) / ev.spec.TypicalMargin)
}

// pointWeightAt is how much points matter at a value, relative to a close game. In a game that is won or lost, they change
// only the margin.
func (ev *evaluator) pointWeightAt(value float32) float32 {
	chance := min(max(value, 0), 1)
	return (4*chance*(1-chance)*chancePerMargin + ev.marginWeight) / (chancePerMargin + ev.marginWeight)
}

func (ev *evaluator) extract(s game.State) []game.SideFeatures {
	ev.features.Clear()
	ev.heuristics.ExtractFeatures(s, &ev.features)
	return ev.features.Sides
}

func (ev *evaluator) forecast(s game.State) eval.Forecast {
	if ev.evaluations++; s.ToAct() == 0 {
		return eval.Result(s, ev.extract(s))
	}
	return ev.model.Forecast(ev.extract(s))
}

// value evaluates a quiet state.
func (ev *evaluator) value(s game.State) (v values) {
	f := ev.forecast(s)
	if ev.leadOnly {
		for side := range f.Sides {
			v[side] = ev.valueOfPoints(1) * f.Lead(side)
		}
		return v
	}
	if v = ev.valueOfForecast(&f); ev.turnHeuristics != nil {
		ev.preferCertainty(s, &f, &v)
	}
	for seat := range ev.chanceOnly.All() {
		v[seat] = f.Chances[seat]
	}
	return v
}

func (ev *evaluator) valueOfForecast(f *eval.Forecast) (v values) {
	for side := range f.Sides {
		v[side] = f.Chances[side] + ev.margin*f.Lead(side)
		if f.Sides > 2 {
			v[side] += ev.marginWeight * placeWorth * (f.RivalsBeaten(side) - float32(f.Sides-1)/2)
		}
	}
	return v
}

// preferCertainty is for a game in which a player can put things off. Without it, a bot would leave a sure point for later,
// delay a sure win for a wider margin, and end a lost game itself before the margin grew.
func (ev *evaluator) preferCertainty(s game.State, f *eval.Forecast, v *values) {
	winners, scored := game.Only(ev.turnHeuristics.GoalReachedBy(s)), eval.Forecast{Sides: f.Sides}
	if s.ToAct() == 0 {
		winners = s.Winners()
	}
	for side, features := range ev.features.Sides {
		scored.Points[side] = features.Score
	}
	for side := range f.Sides {
		v[side] += ev.margin * scoredWeight * scored.Lead(side)
		switch {
		case winners.Has(game.Seat(side)):
			v[side] += ev.marginWeight
		case winners != 0:
			v[side] -= endingPenalty * ev.marginWeight
		}
	}
}

// rollout plays on without search until the state is quiet, and evaluates it.
func (ev *evaluator) rollout(s game.State) values {
	for !ev.heuristics.IsQuiet(s) {
		seat := s.ToAct().First()
		if v, simultaneous := ev.simultaneousValue(s, seat); simultaneous {
			return v
		}
		plan := ev.rolloutMove(s, seat)
		play(s, seat, &plan)
	}
	return ev.value(s)
}

// rolloutMove picks the game's first candidate, or else the move with the highest prior.
func (ev *evaluator) rolloutMove(s game.State, seat game.Seat) game.Plan {
	if ev.turnHeuristics == nil {
		if ev.plans = ev.heuristics.Candidates(s, seat, ev.plans[:0]); len(ev.plans) > 0 {
			return ev.plans[0]
		}
	}
	ev.moves = s.Moves(seat, ev.moves[:0])
	best, bestPrior := ev.moves[0], math.Inf(-1)
	for i := 0; i < len(ev.moves) && len(ev.moves) > 1; i++ {
		const noise = 0.15 // to break ties
		if prior := float64(ev.logOdds(s, seat, ev.moves[i])) + noise*ev.rng.Float64(); prior > bestPrior {
			best, bestPrior = ev.moves[i], prior
		}
	}
	return game.Plan{}.Then(best)
}

// logOdds is a move's prior: learned in a game that is searched as a tree, and otherwise the game's own.
func (ev *evaluator) logOdds(s game.State, seat game.Seat, move game.Move) float32 {
	if ev.treeHeuristics == nil {
		return float32(s.Prior(seat, move))
	}
	game.DescribeMove(ev.treeHeuristics, s, seat, move, &ev.move)
	return ev.model.LogOdds(&ev.move)
}

// candidates lists the game's candidate actions, or else the legal moves.
func (ev *evaluator) candidates(s game.State, seat game.Seat, buf []game.Plan) []game.Plan {
	if buf = ev.heuristics.Candidates(s, seat, buf[:0]); len(buf) == 0 {
		ev.moves = s.Moves(seat, ev.moves[:0])
		for _, move := range ev.moves {
			buf = append(buf, game.Plan{}.Then(move))
		}
	}
	return buf
}

// play applies a plan, and reports false if the game ended before it did.
func play(s game.State, seat game.Seat, plan *game.Plan) (finality game.Finality, whole bool) {
	for _, move := range plan.Moves() {
		if s.ToAct() == 0 {
			return finality, false
		}
		finality = s.Apply(seat, move, nil)
	}
	return finality, true
}
