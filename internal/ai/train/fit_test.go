package train

import (
	"slices"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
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
		setTargets(turns, eval.Forecast{Sides: 2, Points: [game.MaxSeats]float32{points, -points}}, model)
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
