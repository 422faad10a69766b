package train

import (
	"errors"
	"math"
	"slices"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
)

func TestWhatFollowsAnExploringMoveTeachesNothingToTheStatesBeforeIt(t *testing.T) {
	twister, _ := games.All().Find("twister")
	spec, _ := SpecOf(twister)
	model := eval.Embedded(spec)
	c := Config{Game: twister, Plan: game.TrainingPlan{Iterations: 1, Exploration: 0.1}, OnGame: func() {}}
	episode := Episode{Setup: game.Setup{Players: 2}}
	if err := c.play(t.Context(), model, &episode); err != nil || len(episode.Explored) == 0 {
		t.Fatalf("%d moves explored, %v", len(episode.Explored), err)
	}
	var b batch
	if s, _ := c.start(&episode); b.add(s, &episode, model) != nil {
		t.Fatal("the game does not replay")
	}
	turns := slices.DeleteFunc(b.examples, func(e *example) bool { return e.turn == 0 })
	cut := slices.IndexFunc(turns, func(e *example) bool { return e.explored && e.turn > 2 })
	targetsIfWonBy := func(points float32) (targets []eval.Forecast) {
		setTargets(turns, eval.Forecast{Sides: 2, Points: [game.MaxSeats]float32{points, -points}}, nil, model)
		for _, e := range turns[:cut+1] {
			targets = append(targets, e.target)
		}
		return targets
	}
	if won, lost := targetsIfWonBy(1e6), targetsIfWonBy(-1e6); !slices.Equal(won, lost) || won[cut] != model.Forecast(turns[cut].sides) {
		t.Errorf("the %d states before the move learn from the result", len(won))
	}
	for _, e := range turns {
		e.explored = false
	}
	if slices.Equal(targetsIfWonBy(1e6), targetsIfWonBy(-1e6)) {
		t.Error("with no such move, they still do not learn from the result")
	}
}

func playedRound(t *testing.T, id game.ID, plan game.TrainingPlan,
	modelOf func(*game.EvalSpec) *eval.Model,
) (*Config, *eval.Model, []Episode) {
	t.Helper()
	g, _ := games.All().Find(id)
	spec, _ := SpecOf(g)
	c, model := &Config{Game: g, Plan: plan, Jobs: 2, OnGame: func() {}}, modelOf(spec)
	episodes, err := c.playRound(t.Context(), model, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	return c, model, episodes
}

func TestLuckAveragesZeroAndSubtractingItSteadiesTheTargets(t *testing.T) {
	plan := game.TrainingPlan{Setups: []game.Setup{{Players: 1}}, Games: 200, Iterations: 8}
	c, model, episodes := playedRound(t, "conspiracy", plan, eval.Embedded)
	// Alone, the player's luck is not a rival's bad luck, so no symmetry hides a bias.
	var sum, sumOfSquares float64
	for _, episode := range episodes {
		for _, luck := range episode.Luck {
			sum, sumOfSquares = sum+float64(luck.Points[0]), sumOfSquares+float64(luck.Points[0]*luck.Points[0])
		}
	}
	if math.Abs(sum) > 4*math.Sqrt(sumOfSquares) {
		t.Errorf("the luck adds up to %.0f points, where chance explains ± %.0f", sum, math.Sqrt(sumOfSquares))
	}
	squaredError := func(luckShare float32) (sum float32) {
		var b batch
		for _, episode := range episodes {
			episode.Luck = slices.Clone(episode.Luck)
			for i := range episode.Luck {
				episode.Luck[i].Add(episode.Luck[i], luckShare-1)
			}
			if s, _ := c.start(&episode); b.add(s, &episode, model) != nil {
				t.Fatal("a game does not replay")
			}
		}
		for _, e := range b.examples {
			over := model.Forecast(e.sides).Points[0] - e.target.Points[0]
			sum += over * over
		}
		return sum
	}
	if without, with := squaredError(1), squaredError(0); without > 0.75*with {
		t.Errorf("the targets' squared error is %.0f without the luck, and %.0f with it", without, with)
	}
}

func TestThePriorLearnsFromPoliciesAndOneForOtherMovesIsRefused(t *testing.T) {
	plan := game.TrainingPlan{Setups: []game.Setup{{Players: 2}}, Games: 20, Iterations: 4}
	c, untrained, episodes := playedRound(t, "drako", plan, eval.Untrained)
	var b batch
	for i := range episodes {
		if s, _ := c.start(&episodes[i]); b.add(s, &episodes[i], untrained) != nil {
			t.Fatal("a game does not replay")
		}
	}
	crossEntropy := func(model *eval.Model) (sum float64) {
		for _, d := range b.decisions {
			var odds []float32
			for i := range d.moves {
				odds = append(odds, model.LogOdds(&d.moves[i]))
			}
			eval.Softmax(odds)
			for i, share := range d.policy {
				sum -= float64(share) * math.Log(float64(odds[i]))
			}
		}
		return sum
	}
	rng := gamekit.NewRand(game.Seed{})
	trainer, _ := c.fit(t.Context(), untrained, episodes, &rng)
	if trained, _ := trainer.AveragedModel(); crossEntropy(trained) >= crossEntropy(untrained) {
		t.Errorf("the cross-entropy went from %v to %v", crossEntropy(untrained), crossEntropy(trained))
	}
	episodes[0].Policies[len(episodes[0].Moves)-1] = map[game.Move]float32{0: 1}
	if _, err := c.fit(t.Context(), untrained, episodes, &rng); !errors.Is(err, errStale) {
		t.Errorf("got %v", err)
	}
}
