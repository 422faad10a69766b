package eval

import (
	"bytes"
	"math"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
)

func toySpec() (*game.EvalSpec, *game.Feature) {
	spec := &game.EvalSpec{TypicalMargin: 10}
	return spec, spec.AddFeature("gems", 2, 1)
}

func sidesOf(gems *game.Feature, a, b float64) []game.SideFeatures {
	sides := make([]game.SideFeatures, 2)
	sides[0].Put(gems, 0, a)
	sides[1].Put(gems, 0, b)
	return sides
}

func TestInitialWeightsCountInPointsAndChancesAddUp(t *testing.T) {
	spec, gems := toySpec()
	sides := sidesOf(gems, 3, 0)
	sides[1].Score = 1
	f := Untrained(spec).Forecast(sides)
	if lead, sum := f.Lead(0), f.Chances[0]+f.Chances[1]; math.Abs(float64(lead-2)) > 1e-4 ||
		math.Abs(float64(sum-1)) > 1e-6 || f.Chances[0] <= 0.5 {
		t.Errorf("got %+v, want a lead of 2", f)
	}
}

func TestATrainerLearnsWhatAFeatureIsWorth(t *testing.T) {
	spec, gems := toySpec()
	trainer, rng := NewTrainer(spec), gamekit.NewRand(game.Seed{})
	var model *Model
	for range 3 {
		for range 10_000 {
			a, b := 2*rng.Float64(), 2*rng.Float64()
			lead := float32(4 * (a - b))
			trainer.Step(sidesOf(gems, a, b),
				&Forecast{Sides: 2, Points: [game.MaxSeats]float32{lead / 2, -lead / 2}, Chances: [game.MaxSeats]float32{0.5, 0.5}})
		}
		model, _ = trainer.AveragedModel()
	}
	if f := model.Forecast(sidesOf(gems, 1.5, 0.5)); math.Abs(float64(f.Lead(0)-4)) > 0.2 {
		t.Errorf("a gem is worth %v, want 4", f.Lead(0))
	}
}

func TestWeightsForOtherFeaturesAreRefused(t *testing.T) {
	spec, _ := toySpec()
	file := Untrained(spec).Encode(spec)
	spec.Features[0].Name = "pearls"
	if _, err := Decode(spec, file); err == nil {
		t.Error("they are accepted")
	}
}

func TestEveryGameEmbedsWeightsTrainedForItsFeatures(t *testing.T) {
	for _, g := range games.All() {
		match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, game.Seed{})
		spec := match.State.Heuristics().EvalSpec()
		if _, err := Decode(spec, spec.Weights); err != nil || len(spec.Weights) > 64<<10 {
			t.Errorf("%s, %d bytes: %v", g.Info.ID, len(spec.Weights), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	spec, _ := toySpec()
	f.Add(Untrained(spec).Encode(spec))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := Decode(spec, file); err == nil && !bytes.Equal(m.Encode(spec), file) {
			t.Error("the weights change when written again")
		}
	})
}
