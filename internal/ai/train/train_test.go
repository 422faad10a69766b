package train

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/ai/sim"
	"tablee/internal/game"
	"tablee/internal/games"
)

// run trains Conspiracy from a checkpoint, and returns each round.
func run(ctx context.Context, seed game.SeedNumber, jobs int, from Checkpoint) (rounds []Round, err error) {
	err = Run(ctx, Config{
		Game: games.All()[0], Seed: seed, Jobs: jobs, OnGame: func() {},
		Plan: game.TrainingPlan{Setups: []game.Setup{{Players: 2}, {Players: 1}}, Rounds: 3, Games: 6, Iterations: 4},
		OnRound: func(round Round) error {
			rounds = append(rounds, round)
			return nil
		},
	}, from)
	return rounds, err
}

func untrained() Checkpoint {
	spec, _ := SpecOf(games.All()[0])
	weights := eval.Untrained(spec).Encode(spec)
	return Checkpoint{Latest: weights, Best: weights}
}

func TestTheSeedAloneDecidesTheWeights(t *testing.T) {
	first, err := run(t.Context(), 1, 1, untrained())
	if err != nil || bytes.Equal(first[2].Latest, untrained().Latest) {
		t.Fatalf("nothing was learnt, or %v", err)
	}
	if again, _ := run(t.Context(), 1, 3, untrained()); !bytes.Equal(first[2].Latest, again[2].Latest) {
		t.Error("more jobs give other weights")
	}
	if resumed, _ := run(t.Context(), 1, 1, first[0].Checkpoint); len(resumed) != 2 || !bytes.Equal(first[2].Latest, resumed[1].Latest) {
		t.Error("a run that is resumed gives other weights")
	}
	if other, _ := run(t.Context(), 2, 1, untrained()); bytes.Equal(first[2].Latest, other[2].Latest) {
		t.Error("another seed gives the same weights")
	}
}

func TestWeightsBecomeTheBestOnlyByWinningAMatch(t *testing.T) {
	rounds, _ := run(t.Context(), 1, 2, untrained())
	if last := rounds[2]; last.Match.Verdict != sim.Undecided || !bytes.Equal(last.Best, untrained().Best) {
		t.Errorf("after a match that is %s, the best weights are others", last.Match.Verdict)
	}
	// A network that takes every gain for a loss is soon beaten.
	spec, _ := SpecOf(games.All()[0])
	perverse := *spec
	perverse.Features = slices.Clone(spec.Features)
	for i := range perverse.Features {
		perverse.Features[i].InitialWeight *= -10
	}
	var last Round
	err := Run(t.Context(), Config{
		Game: games.All()[0], Jobs: 2, OnGame: func() {}, OnRound: func(round Round) error { last = round; return nil },
		Plan: game.TrainingPlan{Setups: []game.Setup{{Players: 2}}, Rounds: 1, Games: 80, Iterations: 10},
	}, Checkpoint{Latest: spec.Weights, Best: eval.Untrained(&perverse).Encode(spec)})
	if err != nil || last.Match.Verdict != sim.Stronger || !bytes.Equal(last.Best, last.Latest) {
		t.Errorf("got %v, and the match %+v", err, last.Match)
	}
}

func TestAnInterruptedRoundWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if rounds, err := run(ctx, 1, 2, untrained()); rounds != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d rounds, %v", len(rounds), err)
	}
}

func TestACheckpointOfOtherRulesIsRefused(t *testing.T) {
	rounds, _ := run(t.Context(), 1, 1, untrained())
	from := rounds[0].Checkpoint
	slices.Reverse(from.Episodes[0].Moves)
	if _, err := run(t.Context(), 1, 1, from); !errors.Is(err, errStale) {
		t.Errorf("got %v", err)
	}
	if _, err := run(t.Context(), 1, 1, Checkpoint{Latest: []byte("other"), Best: from.Best}); !errors.Is(err, errStale) {
		t.Errorf("with other weights, got %v", err)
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
		if err := Run(t.Context(), Config{Game: games.All()[0], Plan: plan, Jobs: 1}, untrained()); err == nil ||
			!strings.Contains(err.Error(), "needs Setups") {
			t.Errorf("%+v: got %v", plan, err)
		}
	}
}
