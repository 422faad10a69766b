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

// withBias sets the second input for every side, so that a hidden unit can have a threshold.
func withBias(gems *game.Feature, sides []game.SideFeatures) []game.SideFeatures {
	for i := range sides {
		sides[i].Mark(gems, 1)
	}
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

// trained fits a model to two-player states with up to two gems a side, in which the first side's lead is a function of those.
func trained(model *Model, gems *game.Feature, lead func(a, b float64) float64) *Model {
	trainer, rng := NewTrainer(model, 4), gamekit.NewRand(game.Seed{})
	for range 3 {
		for range 60 * batchSize {
			a, b := 2*rng.Float64(), 2*rng.Float64()
			half, sides := float32(lead(a, b)/2), withBias(gems, sidesOf(gems, a, b))
			trainer.Step(sides, &Forecast{Sides: 2, Points: [game.MaxSeats]float32{half, -half}, Chances: [game.MaxSeats]float32{0.5, 0.5}})
		}
		model, _ = trainer.AveragedModel()
	}
	return model
}

func TestATrainerLearnsWhatAFeatureIsWorth(t *testing.T) {
	spec, gems := toySpec()
	for name, worth := range map[string]func(gems float64) float64{
		"4 points each":                func(gems float64) float64 { return 4 * gems },
		"4 points each, up to one gem": func(gems float64) float64 { return 4 * min(gems, 1) },
	} {
		model := trained(Untrained(spec), gems, func(a, b float64) float64 { return worth(a) - worth(b) })
		for _, count := range []float64{0.6, 1.4, 1.8} {
			f := model.Forecast(withBias(gems, sidesOf(gems, count, 0.2)))
			if want := worth(count) - worth(0.2); math.Abs(float64(f.Lead(0))-want) > 0.2 {
				t.Errorf("at %s, %v gems against 0.2 lead by %v, want %v", name, count, f.Lead(0), want)
			}
		}
	}
}

func TestTrainingOnTwoPlayersFeaturesLeavesTheForecastForThreeAlone(t *testing.T) {
	spec, gems := toySpec()
	amongThree := spec.AddFeature("gems among three", 1, 1)
	three := make([]game.SideFeatures, 3)
	three[0].Put(amongThree, 0, 2)
	before := Untrained(spec)
	outputRow(before.rows, 3)[0], outputRow(before.rows, 3)[1] = weightScale, weightScale
	after := trained(before, gems, func(a, b float64) float64 { return a*a - b*b })
	if two := sidesOf(gems, 2, 0); after.Forecast(two) == before.Forecast(two) || after.Forecast(three) != before.Forecast(three) {
		t.Errorf("the forecast for three went from %+v to %+v, or that for two stayed", before.Forecast(three), after.Forecast(three))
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
		for players := 2; players <= 3; players++ {
			match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: players}, game.Seed{})
			heuristics, features := match.State.Heuristics(), game.Features{}
			features.Clear()
			heuristics.ExtractFeatures(match.State, &features)
			m := Embedded(heuristics.EvalSpec())
			out := NewTrainer(m, 1).forward(features.Sides, new([game.MaxSeats][width]float32))
			got, want := m.Forecast(features.Sides), out.forecast(features.Sides, m.margin)
			for side := range players {
				if math.Abs(float64(got.Points[side]-want.Points[side]))+math.Abs(float64(got.Chances[side]-want.Chances[side])) > 1e-3 {
					t.Errorf("%s: got %+v, want %+v", g.Info.ID, got, want)
				}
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
