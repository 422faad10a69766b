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

// holding gives each side its count of gems. The second input is always set, so that a hidden unit can have a threshold.
func holding(gems *game.Feature, counts ...float64) []game.SideFeatures {
	sides := make([]game.SideFeatures, len(counts))
	for i, count := range counts {
		sides[i].Put(gems, 0, count)
		sides[i].Mark(gems, 1)
	}
	return sides
}

// trained fits a model to states in which each side has up to two gems, and will score what they are worth.
func trained(model *Model, gems *game.Feature, sides int, worth func(count float64) float64) *Model {
	trainer, rng, counts := NewTrainer(model, 8), gamekit.NewRand(game.Seed{}), make([]float64, sides)
	for range 3 {
		for range 60 * examplesPerUpdate {
			target := Forecast{Sides: sides}
			for i := range counts {
				counts[i] = 2 * rng.Float64()
				target.Points[i], target.Chances[i] = float32(worth(counts[i])), 1/float32(sides)
			}
			target.centre()
			trainer.Step(holding(gems, counts...), &target)
		}
		model, _ = trainer.AveragedModel()
	}
	return model
}

func TestATrainerLearnsWhatAFeatureIsWorth(t *testing.T) {
	spec, gems := toySpec()
	worth := func(count float64) float64 { return 4 * min(count, 1) } // only the hidden layer can learn a bend
	for sides := 2; sides <= 3; sides++ {
		model := trained(Untrained(spec), gems, sides, worth)
		for _, count := range []float64{0.6, 1.4, 1.8} {
			f := model.Forecast(holding(gems, []float64{count, 0.2, 0.2}[:sides]...))
			if want := worth(count) - worth(0.2); math.Abs(float64(f.Lead(0))-want) > 0.2 {
				t.Errorf("among %d, %v gems against 0.2 lead by %v, want %v", sides, count, f.Lead(0), want)
			}
		}
	}
}

// withOutputs gives a model whose hidden layer counts, which an untrained one's does not.
func withOutputs(spec *game.EvalSpec) *Model {
	m := Untrained(spec)
	for j := range hidden {
		outputRow(m.rows, 2)[j], outputRow(m.rows, 3)[j] = weightScale/20, -weightScale/10
	}
	return m
}

func TestTrainingOnTwoPlayersFeaturesLeavesTheForecastForThreeAlone(t *testing.T) {
	spec, gems := toySpec()
	amongThree := spec.AddFeature("gems among three", 2, 1)
	before, two, three := withOutputs(spec), holding(gems, 2, 0), holding(amongThree, 2, 1, 0)
	after := trained(before, gems, 2, math.Sqrt)
	if after.Forecast(two) == before.Forecast(two) {
		t.Error("nothing was learnt")
	}
	if got, want := after.Forecast(three), before.Forecast(three); got != want {
		t.Errorf("the forecast for three went from %+v to %+v", want, got)
	}
}

func TestAFileKeepsBothOutputRowsAndASingleOneServesAnyNumberOfSides(t *testing.T) {
	spec, _ := toySpec()
	m := withOutputs(spec)
	file := m.Encode(spec)
	if again, err := Decode(spec, file); err != nil || !reflect.DeepEqual(again, m) {
		t.Errorf("the weights change when read again, or %v", err)
	}
	headerSize := binary.Size(header{})
	rest, _ := decodeRows(file[headerSize:], 1, nil)
	single, err := Decode(spec, file[:len(file)-len(rest)])
	if err != nil || *outputRow(single.rows, 3) != *outputRow(m.rows, 2) {
		t.Errorf("three sides do not get the file's only row, or %v", err)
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
					t.Errorf("%s for %d: got %+v, want %+v", g.Info.ID, players, got, want)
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
