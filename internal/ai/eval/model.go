// Package eval forecasts how a game will end from the features of a state. It knows no game.
//
// A model is a small network with one hidden layer, applied to each side separately. Its first output is the points that
// the side will still gain. Its second is the sharpness of the softmax that turns the sides' points into chances of
// winning: the nearer the end, the sharper.
package eval

import (
	"math"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// width is a multiple of lanes, which is how many sums fit in registers.
	width, lanes = 24, 8
	hidden       = width - 2
	// The last two columns go straight to the outputs.
	toGain, toSharpness = hidden, hidden + 1
	// An untrained model gives a lead of one typical margin this many log odds.
	usualSharpness = 2.0
)

type row [width]float32

// Model is read-only, and safe for concurrent use.
type Model struct {
	margin float32
	// rows has one row for each input, then the weights from the hidden layer to the gain, then those to the sharpness.
	// Points are counted in typical margins.
	rows []row
}

func (m *Model) gainWeights() *row      { return &m.rows[len(m.rows)-2] }
func (m *Model) sharpnessWeights() *row { return &m.rows[len(m.rows)-1] }

// Untrained returns the model made of the features' initial weights. Its hidden layer is random, and has no effect until
// it is trained.
func Untrained(spec *game.EvalSpec) *Model {
	m := &Model{margin: float32(spec.TypicalMargin), rows: make([]row, spec.InputCount()+2)}
	rng := gamekit.NewRand(game.Seed{}.Branch(0))
	for _, feature := range spec.Features {
		for i := range feature.Size {
			r := &m.rows[feature.Offset+i]
			for j := range hidden {
				r[j] = float32(rng.Float64()-0.5) * 0.2
			}
			r[toGain] = float32(feature.InitialWeight / spec.TypicalMargin)
		}
	}
	return m
}

// Forecast is how a game is expected to end, by side.
type Forecast struct {
	Sides int
	// Points is each side's final score, less the mean of them all.
	Points [game.MaxSeats]float32
	// Chances add up to 1.
	Chances [game.MaxSeats]float32
}

// activations holds what backpropagation needs of a forward pass.
type activations struct {
	sums      [game.MaxSeats]row
	sharpness float32
}

// Forecast evaluates a game that is not over.
func (m *Model) Forecast(sides []game.SideFeatures) Forecast {
	return m.forward(sides, &activations{})
}

func (m *Model) forward(sides []game.SideFeatures, acts *activations) Forecast {
	f := Forecast{Sides: len(sides)}
	var logSharpness float32
	toPoints, toSharp := m.gainWeights(), m.sharpnessWeights()
	for i := range sides {
		sums := &acts.sums[i]
		m.addUp(sides[i].Inputs, sums)
		gain := sums[toGain]
		logSharpness += sums[toSharpness]
		for j := range hidden {
			active := relu(sums[j])
			gain += active * toPoints[j]
			logSharpness += active * toSharp[j]
		}
		f.Points[i] = sides[i].Score + m.margin*gain
	}
	f.centre()
	acts.sharpness = usualSharpness * exp(min(max(logSharpness/float32(len(sides)), -3), 3))
	var total float32
	for i := range sides {
		f.Chances[i] = exp(min(max(acts.sharpness*f.Points[i]/m.margin, -30), 30))
		total += f.Chances[i]
	}
	for i := range sides {
		f.Chances[i] /= total
	}
	return f
}

func (m *Model) addUp(inputs []game.Input, sums *row) {
	for first := 0; first < width; first += lanes {
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for _, input := range inputs {
			w, x := (*[lanes]float32)(m.rows[input.Index][first:]), input.Value
			s0, s1, s2, s3 = s0+w[0]*x, s1+w[1]*x, s2+w[2]*x, s3+w[3]*x
			s4, s5, s6, s7 = s4+w[4]*x, s5+w[5]*x, s6+w[6]*x, s7+w[7]*x
		}
		*(*[lanes]float32)(sums[first:]) = [lanes]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// relu is max(x, 0) with no branch to mispredict.
func relu(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func (f *Forecast) centre() {
	var sum float32
	for _, points := range f.Points[:f.Sides] {
		sum += points
	}
	for i := range f.Sides {
		f.Points[i] -= sum / float32(f.Sides)
	}
}

// Result is the actual outcome of a finished game, in the form of a forecast.
func Result(s game.State, sides []game.SideFeatures) Forecast {
	f, winners := Forecast{Sides: len(sides)}, s.Winners()
	for i := range sides {
		f.Points[i], f.Chances[i] = sides[i].Score, float32(winners.Share(game.Seat(i)))
	}
	if winners == 0 { // the rules' own side has won
		f.Chances[len(sides)-1] = 1
	}
	f.centre()
	return f
}

// Lead is a side's points over its rivals': half over the best of them, half over their mean.
func (f *Forecast) Lead(side int) float32 {
	best := float32(math.Inf(-1))
	for other, points := range f.Points[:f.Sides] {
		if other != side && points > best {
			best = points
		}
	}
	mean := -f.Points[side] / float32(f.Sides-1)
	return f.Points[side] - (best+mean)/2
}

// Blend moves the forecast a share of the way to another.
func (f *Forecast) Blend(other *Forecast, share float32) {
	for i := range f.Sides {
		f.Points[i] += share * (other.Points[i] - f.Points[i])
		f.Chances[i] += share * (other.Chances[i] - f.Chances[i])
	}
}
