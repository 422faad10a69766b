package eval

import (
	"math"

	"tablee/internal/game"
)

const (
	// learningRate is about how far a weight that goes straight to the gain moves in one step. The others start near 0, and
	// would hardly move at that rate.
	learningRate, hiddenBoost = 0.003, 4
	// The sharpness learns more slowly than the gain, since a game's winner says less than its score.
	sharpnessRate = learningRate / 3
	// The trained model is the mean of snapshots taken at this interval, which smooths out the noise of the last steps.
	snapshotEvery = 512
)

type floatRow = [2 * width]float32

// Trainer fits a model by stochastic gradient descent, in floating point.
type Trainer struct {
	margin, pace float32
	rows         []floatRow
	sum          []floatRow

	snapshots, examples int
	squaredError        float64
}

// NewTrainer starts from a model. The pace multiplies the rate at which it learns forecasts.
func NewTrainer(m *Model, pace float32) *Trainer {
	t := &Trainer{margin: m.margin, pace: pace, rows: make([]floatRow, len(m.rows)), sum: make([]floatRow, len(m.rows))}
	for i := range m.rows {
		for j, weight := range m.rows[i] {
			t.rows[i][j] = float32(weight) / weightScale
		}
	}
	return t
}

// forward is [Model.Forecast], and also gives each side's hidden layer before its activation.
func (t *Trainer) forward(sides []game.SideFeatures, layers *[game.MaxSeats][width]float32) (out outputs) {
	perRival, output := 1/float32(len(sides)-1), &t.rows[len(t.rows)-1]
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

// Step moves the forecast for one state a little toward a target.
func (t *Trainer) Step(sides []game.SideFeatures, target *Forecast) {
	var layers, steps [game.MaxSeats][width]float32
	out := t.forward(sides, &layers)
	f, sharpness := out.forecast(sides, t.margin), out.sharpness(len(sides))
	var sharpnessGradient float32 // the gradient of the chances' cross-entropy
	for i := range sides {
		sharpnessGradient += (f.Chances[i] - target.Chances[i]) * sharpness * f.Points[i] / t.margin
	}
	sharpnessStep, output := -t.pace*sharpnessRate*min(max(sharpnessGradient, -2), 2), &t.rows[len(t.rows)-1]
	for i := range sides {
		over := f.Points[i] - target.Points[i]
		t.squaredError += float64(over*over) / float64(len(sides))
		gainStep := -t.pace * learningRate * min(max(over/t.margin, -1), 1)
		steps[i][toGain], steps[i][toSharpness] = gainStep, sharpnessStep
		for j, sum := range layers[i][:hidden] {
			if sum > 0 {
				steps[i][j] = hiddenBoost*gainStep*output[j] + sharpnessStep*output[width+j]
				output[j] += hiddenBoost * gainStep * sum
				output[width+j] += sharpnessStep * sum
			}
		}
	}
	for i := range sides {
		var step floatRow
		copy(step[:], steps[i][:])
		for side := range sides {
			for j := 0; side != i && j < hidden; j++ {
				step[width+j] += steps[side][j] / float32(len(sides)-1)
			}
		}
		for _, input := range sides[i].Inputs {
			addScaled(&t.rows[input.Index], &step, float32(input.Value)/game.InputScale)
		}
	}
	if t.examples++; t.examples%snapshotEvery == 0 {
		t.snapshot()
	}
}

func (t *Trainer) snapshot() {
	t.snapshots++
	for i := range t.sum {
		addScaled(&t.sum[i], &t.rows[i], 1)
	}
}

// AveragedModel returns the mean of the snapshots since it was last called. It also returns the root mean square error in
// points over those steps, each measured before its update.
func (t *Trainer) AveragedModel() (m *Model, rmsError float64) {
	t.snapshot()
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
