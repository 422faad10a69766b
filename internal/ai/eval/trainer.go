package eval

import (
	"slices"

	"tablee/internal/game"
)

const (
	// These are the step sizes of gradient descent for the two outputs.
	learningRate, sharpnessRate = 0.003, 0.001
	// hiddenBoost speeds up the hidden layer, whose gradients start near nothing.
	hiddenBoost = 4
	// weightDecay pulls a weight back toward its initial value at each step.
	weightDecay = 2e-6
	// The trained model is the mean of snapshots taken at this interval, which smooths out the noise of the last steps.
	snapshotEvery = 512
)

// Trainer fits a model by stochastic gradient descent.
type Trainer struct {
	model, initial *Model
	sum            []row
	snapshots      int
	examples       int
	squaredError   float64
}

// NewTrainer starts from the untrained model.
func NewTrainer(spec *game.EvalSpec) *Trainer {
	t := &Trainer{model: Untrained(spec), initial: Untrained(spec)}
	t.sum = make([]row, len(t.model.rows))
	return t
}

// Step moves the forecast for one state a little toward a target.
func (t *Trainer) Step(sides []game.SideFeatures, target *Forecast) {
	m := t.model
	var acts activations
	f := m.forward(sides, &acts)
	var sharpnessGradient float32 // the gradient of the chances' cross-entropy
	for i := range sides {
		sharpnessGradient += (f.Chances[i] - target.Chances[i]) * acts.sharpness * f.Points[i] / m.margin
	}
	sharpnessStep := sharpnessRate * min(max(sharpnessGradient, -2), 2)
	toPoints, toSharp := m.gainWeights(), m.sharpnessWeights()
	for i := range sides {
		over := f.Points[i] - target.Points[i]
		t.squaredError += float64(over*over) / float64(len(sides))
		gainStep := learningRate * min(max(over/m.margin, -1), 1)
		steps := row{toGain: gainStep, toSharpness: sharpnessStep}
		for j, sum := range acts.sums[i][:hidden] {
			if sum > 0 {
				steps[j] = hiddenBoost * (gainStep*toPoints[j] + sharpnessStep*toSharp[j]/4)
				toPoints[j] -= hiddenBoost * gainStep * sum
				toSharp[j] -= sharpnessStep * sum
			}
		}
		for _, input := range sides[i].Inputs {
			r := &m.rows[input.Index]
			for j := range r {
				r[j] -= steps[j] * input.Value
			}
			r[toGain] += weightDecay * (t.initial.rows[input.Index][toGain] - r[toGain])
		}
	}
	if t.examples++; t.examples%snapshotEvery == 0 {
		t.snapshot()
	}
}

func (t *Trainer) snapshot() {
	t.snapshots++
	for i := range t.sum {
		for j, weight := range t.model.rows[i] {
			t.sum[i][j] += weight
		}
	}
}

// AveragedModel returns the mean of the snapshots since it was last called. It also returns the mean squared error in
// points over those steps, each measured before its update.
func (t *Trainer) AveragedModel() (m *Model, meanSquaredError float64) {
	t.snapshot()
	m = &Model{margin: t.model.margin, rows: slices.Clone(t.sum)}
	for i := range m.rows {
		for j := range m.rows[i] {
			m.rows[i][j] /= float32(t.snapshots)
		}
	}
	meanSquaredError = t.squaredError / float64(max(t.examples, 1))
	clear(t.sum)
	t.snapshots, t.examples, t.squaredError = 0, 0, 0
	return m, meanSquaredError
}
