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
	p := &Trainer{model: Untrained(spec), initial: Untrained(spec)}
	p.sum = make([]row, len(p.model.rows))
	return p
}

// Step moves the forecast for one state a little toward a target.
func (p *Trainer) Step(sides []game.SideFeatures, target *Forecast) {
	m := p.model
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
		p.squaredError += float64(over*over) / float64(len(sides))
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
			r[toGain] += weightDecay * (p.initial.rows[input.Index][toGain] - r[toGain])
		}
	}
	if p.examples++; p.examples%snapshotEvery == 0 {
		p.snapshot()
	}
}

func (p *Trainer) snapshot() {
	p.snapshots++
	for i := range p.sum {
		for j, weight := range p.model.rows[i] {
			p.sum[i][j] += weight
		}
	}
}

// AveragedModel returns the mean of the snapshots since it was last called. It also returns the mean squared error in
// points over those steps, each measured before its update.
func (p *Trainer) AveragedModel() (m *Model, meanSquaredError float64) {
	p.snapshot()
	m = &Model{margin: p.model.margin, rows: slices.Clone(p.sum)}
	for i := range m.rows {
		for j := range m.rows[i] {
			m.rows[i][j] /= float32(p.snapshots)
		}
	}
	meanSquaredError = p.squaredError / float64(max(p.examples, 1))
	clear(p.sum)
	p.snapshots, p.examples, p.squaredError = 0, 0, 0
	return m, meanSquaredError
}
