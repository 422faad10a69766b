package train

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/games"
)

func weightsOf(ctx context.Context, seed game.SeedNumber, jobs int) (weights []byte, err error) {
	err = Run(ctx, Config{
		Game: games.All()[0], Seed: seed, Jobs: jobs, OnGame: func() {},
		Plan: game.TrainingPlan{Setups: []game.Setup{{Players: 2}, {Players: 1}}, Rounds: 2, Games: 5, Iterations: 4},
		OnRound: func(round Round) error {
			weights = round.Weights
			return nil
		},
	})
	return weights, err
}

func TestTheSeedAloneDecidesTheWeights(t *testing.T) {
	first, err := weightsOf(t.Context(), 1, 1)
	again, _ := weightsOf(t.Context(), 1, 3)
	other, _ := weightsOf(t.Context(), 2, 1)
	if err != nil || !bytes.Equal(first, again) || bytes.Equal(first, other) {
		t.Errorf("%v; the same with more jobs: %v; the same with another seed: %v", err,
			bytes.Equal(first, again), bytes.Equal(first, other))
	}
	spec, _ := SpecOf(games.All()[0])
	if _, err := eval.Decode(spec, first); err != nil || bytes.Equal(first, eval.Untrained(spec).Encode(spec)) {
		t.Errorf("nothing was learnt, or %v", err)
	}
}

func TestAnInterruptedRoundWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if weights, err := weightsOf(ctx, 1, 2); weights != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d bytes, %v", len(weights), err)
	}
}

func TestEveryPlanPlaysSetupsThatExist(t *testing.T) {
	for _, g := range games.All() {
		spec, _ := SpecOf(g)
		for _, setup := range spec.Training.Setups {
			if _, err := g.Info.Setup(setup.Players, setup.Options); err != nil {
				t.Errorf("%s: %v", g.Info.ID, err)
			}
		}
	}
}

func TestAGameWithNoPlanIsToldWhatItLacks(t *testing.T) {
	for _, plan := range []game.TrainingPlan{{}, {Rounds: 1, Games: 1, Iterations: 1}} {
		if err := Run(t.Context(), Config{Game: games.All()[0], Plan: plan, Jobs: 1}); err == nil ||
			!strings.Contains(err.Error(), "needs Setups") {
			t.Errorf("%+v: got %v", plan, err)
		}
	}
}
