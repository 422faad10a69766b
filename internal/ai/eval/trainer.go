package eval

import (
	"math"

	"tablee/internal/game"
)

const (
	examplesPerUpdate = 1024
	// sharpnessShare is how much the hidden layer heeds an error in the chances, beside one in the points. A game's winner says
	// less than its score.
	sharpnessShare = 0.1
)

type floatRow = [2 * width]float32

// Trainer fits a model by gradient descent in floating point.
type Trainer struct {
	margin, pace float32
	rows         []floatRow
	optimiser    optimiser
	// sum adds up a snapshot of the rows after each update. The trained model is their mean, which smooths out the last ones' noise.
	sum []floatRow

	snapshots, examples int
	squaredError        float64
}

// NewTrainer starts from a model. The pace multiplies the rate at which it learns forecasts.
func NewTrainer(m *Model, pace float32) *Trainer {
	count := len(m.rows)
	t := &Trainer{margin: m.margin, pace: pace, rows: make([]floatRow, count), optimiser: newOptimiser(count), sum: make([]floatRow, count)}
	for i := range m.rows {
		for j, weight := range m.rows[i] {
			t.rows[i][j] = float32(weight) / weightScale
		}
	}
	return t
}

// forward is [Model.Forecast], and also gives each side's hidden layer before its activation.
func (t *Trainer) forward(sides []game.SideFeatures, layers *[game.MaxSeats][width]float32) (out outputs) {
	perRival, output := 1/float32(len(sides)-1), outputRow(t.rows, len(sides))
	for i := range sides {
		var sums floatRow
		for _, input := range sides[i].Inputs {
			addScaled(&sums, &t.rows[input.Index], float32(input.Value)/game.InputScale)
		}
		for side := range sides {
			part, share := sums[width:], perRival
			if side == i {
				part, share = sums[:width], 1
			}
			for j, sum := range part {
				layers[side][j] += share * sum
			}
		}
	}
	for i := range sides {
		out.gains[i], out.logSharpness = layers[i][toGain], out.logSharpness+layers[i][toSharpness]
		for j, sum := range layers[i][:hidden] {
			out.gains[i] += max(sum, 0) * output[j]
			out.logSharpness += max(sum, 0) * output[width+j]
		}
	}
	return out
}

// Step takes one state, and the forecast that it should have. The weights move only once in many steps.
func (t *Trainer) Step(sides []game.SideFeatures, target *Forecast) {
	t.addGradient(sides, target)
	if t.examples++; t.examples%examplesPerUpdate == 0 {
		t.update()
	}
}

// addGradient is backpropagation. The loss is Huber's for the points, and the cross-entropy for the chances. The latter's
// gradient goes back through the sharpness alone, and not through the points.
func (t *Trainer) addGradient(sides []game.SideFeatures, target *Forecast) {
	var layers, layerGradients [game.MaxSeats][width]float32
	out := t.forward(sides, &layers)
	f, sharpness := out.forecast(sides, t.margin), out.sharpness(len(sides))
	var sharpnessGradient float32
	for i := range sides {
		sharpnessGradient += (f.Chances[i] - target.Chances[i]) * sharpness * f.Points[i] / t.margin
	}
	sharpnessGradient = sharpnessShare * min(max(sharpnessGradient, -2), 2)
	output, outputGradient := outputRow(t.rows, len(sides)), outputRow(t.optimiser.gradient, len(sides))
	for i := range sides {
		over := f.Points[i] - target.Points[i]
		t.squaredError += float64(over*over) / float64(len(sides))
		gainGradient := min(max(over/t.margin, -1), 1)
		layerGradients[i][toGain], layerGradients[i][toSharpness] = gainGradient, sharpnessGradient
		for j, sum := range layers[i][:hidden] {
			if sum > 0 {
				layerGradients[i][j] = gainGradient*output[j] + sharpnessGradient*output[width+j]
				outputGradient[j] += gainGradient * sum
				outputGradient[width+j] += sharpnessGradient * sum
			}
		}
	}
	for i := range sides {
		var rowGradient floatRow
		copy(rowGradient[:], layerGradients[i][:])
		for side := range sides {
			for j := 0; side != i && j < hidden; j++ {
				rowGradient[width+j] += layerGradients[side][j] / float32(len(sides)-1)
			}
		}
		for _, input := range sides[i].Inputs {
			addScaled(&t.optimiser.gradient[input.Index], &rowGradient, float32(input.Value)/game.InputScale)
		}
	}
}

func (t *Trainer) update() {
	t.optimiser.update(t.rows, t.pace)
	t.snapshots++
	for i := range t.sum {
		addScaled(&t.sum[i], &t.rows[i], 1)
	}
}

// AveragedModel learns from the steps that are left, and returns the mean of the snapshots since it was last called. It also
// returns the root mean square error in points over those steps, each measured before its update.
func (t *Trainer) AveragedModel() (m *Model, rmsError float64) {
	t.update()
	m = &Model{margin: t.margin, rows: make([]row, len(t.rows))}
	for i := range m.rows {
		for j, sum := range t.sum[i] {
			m.rows[i][j] = quantise(sum / float32(t.snapshots))
		}
	}
	rmsError = math.Sqrt(t.squaredError / float64(max(t.examples, 1)))
	clear(t.sum)
	t.snapshots, t.examples, t.squaredError = 0, 0, 0
	return m, rmsError
}
