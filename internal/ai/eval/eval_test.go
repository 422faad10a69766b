package eval

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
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
	if lead, sum := f.Lead(0), f.Chances[0]+f.Chances[1]; math.Abs(float64(lead-2)) > 3*spec.TypicalMargin/weightScale ||
		math.Abs(float64(sum-1)) > 1e-6 || f.Chances[0] <= 0.5 {
		t.Errorf("got %+v, want a lead of 2", f)
	}
}

func TestATrainerLearnsWhatAFeatureIsWorth(t *testing.T) {
	spec, gems := toySpec()
	trainer, rng := NewTrainer(Untrained(spec), 1), gamekit.NewRand(game.Seed{})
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

func TestATrainerLearnsEachMovesShare(t *testing.T) {
	spec, gems := toySpec()
	trainer, moves := NewTrainer(Untrained(spec), 1), []game.SideFeatures{{Score: 3}, {}}
	moves[1].Mark(gems, 1)
	if m := Untrained(spec); m.LogOdds(&moves[1]) >= m.LogOdds(&moves[0]) {
		t.Error("the game's estimate does not decide before training")
	}
	for range 4000 {
		trainer.StepPrior(moves, []float32{0.2, 0.8})
	}
	if m, _ := trainer.AveragedModel(); math.Abs(float64(m.LogOdds(&moves[1])-m.LogOdds(&moves[0]))-math.Log(4)) > 0.1 {
		t.Errorf("the log odds are %v for the move with four fifths, and %v", m.LogOdds(&moves[1]), m.LogOdds(&moves[0]))
	}
}

func TestTheQuantisedNetworkAgreesWithTheOneThatIsTrained(t *testing.T) {
	for _, g := range games.All() {
		match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 3}, game.Seed{})
		heuristics, features := match.State.Heuristics(), game.Features{}
		features.Clear()
		heuristics.ExtractFeatures(match.State, &features)
		m := Embedded(heuristics.EvalSpec())
		out := NewTrainer(m, 1).forward(features.Sides, new([game.MaxSeats][width]float32))
		got, want := m.Forecast(features.Sides), out.forecast(features.Sides, m.margin)
		for side := range 3 {
			if math.Abs(float64(got.Points[side]-want.Points[side]))+math.Abs(float64(got.Chances[side]-want.Chances[side])) > 1e-3 {
				t.Errorf("%s: got %+v, want %+v", g.Info.ID, got, want)
			}
		}
	}
}

func TestANewFeatureStartsFromItsInitialWeightAndTheOthersAreKept(t *testing.T) {
	spec, gems := toySpec()
	spec.Features[0].InitialWeight = 3
	file := Untrained(spec).Encode(spec)
	spec.Features[0].InitialWeight = 0
	pearls := spec.AddFeature("pearls", 1, 2)
	m, err := Decode(spec, file)
	if err != nil {
		t.Fatal(err)
	}
	sides := sidesOf(gems, 1, 0)
	sides[0].Mark(pearls, 0)
	if f := m.Forecast(sides); math.Abs(float64(f.Lead(0)-5)) > 0.01 {
		t.Errorf("the lead is %v, want 3 for the gem and 2 for the pearl", f.Lead(0))
	}
}

func TestWeightsForAnotherGameAreRefused(t *testing.T) {
	spec, _ := toySpec()
	file := Untrained(spec).Encode(spec)
	spec.TypicalMargin++
	if _, err := Decode(spec, file); err == nil {
		t.Error("they are accepted")
	}
}

func TestDamagedWeightsAreRefused(t *testing.T) {
	spec, _ := toySpec()
	file := Untrained(spec).Encode(spec)
	cut := file[:len(file)-1]
	for name, damaged := range map[string][]byte{"cut short": cut, "a weight too large": binary.AppendVarint(slices.Clone(cut), 1<<15)} {
		if _, err := Decode(spec, damaged); err == nil {
			t.Errorf("%s: they are accepted", name)
		}
	}
}

func TestEveryGameEmbedsWeightsTrainedForItsFeatures(t *testing.T) {
	for _, g := range games.All() {
		match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, game.Seed{})
		spec := match.State.Heuristics().EvalSpec()
		if !bytes.Equal(Embedded(spec).Encode(spec), spec.Weights) || len(spec.Weights) > 1<<20 {
			t.Errorf("%s: its %d bytes of weights are for other features, or too many", g.Info.ID, len(spec.Weights))
		}
	}
}

func FuzzDecode(f *testing.F) {
	spec, _ := toySpec()
	f.Add(Untrained(spec).Encode(spec))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := Decode(spec, file); err == nil {
			if again, err := Decode(spec, m.Encode(spec)); err != nil || !reflect.DeepEqual(m, again) {
				t.Errorf("the weights change when written again, or %v", err)
			}
		}
	})
}
