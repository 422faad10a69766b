package eval

import "math"

const (
	// learningRate is about how far a weight that goes straight to an output moves in one update.
	learningRate = 0.0002
	// A weight to the hidden layer learns faster, since a small output weight stands between it and the forecast.
	ownBoost, rivalBoost = 5, 2.5
	// weightDecay draws the weights to the hidden layer toward 0, so that it does not learn the games by heart.
	weightDecay = 0.4
	// squareRetention keeps the mean square of a weight's gradient over its last 500 updates or so.
	squareRetention = 0.998
	// epsilon is about one example's gradient on a weight to the hidden layer. So little evidence makes less than a full step.
	epsilon = 0.01
)

// optimiser is RMSProp, which divides each weight's gradient by its recent root mean square. Under plain gradient descent,
// over half of the hidden units end up hardly ever active.
type optimiser struct {
	// gradient is summed over the examples since the last update.
	gradient, meanSquare []floatRow
	// updates counts each row's. A row is updated only if some example has set its input.
	updates []int
}

func newOptimiser(rows int) optimiser {
	return optimiser{gradient: make([]floatRow, rows), meanSquare: make([]floatRow, rows), updates: make([]int, rows)}
}

// update moves a model's rows against the gradient, and clears it. The pace multiplies the learning rate.
func (o *optimiser) update(rows []floatRow, pace float32) {
	for i := range rows {
		gradient, meanSquare, isOutputRow := &o.gradient[i], &o.meanSquare[i], i >= len(rows)-outputRows
		if *gradient == (floatRow{}) {
			continue
		}
		o.updates[i]++
		// The mean squares start at 0, and are too small by this factor.
		startCorrection := float32(1 - math.Pow(squareRetention, float64(o.updates[i])))
		for j, g := range gradient {
			meanSquare[j] += (1 - squareRetention) * (g*g - meanSquare[j])
			step := g / (float32(math.Sqrt(float64(meanSquare[j]/startCorrection))) + epsilon)
			if !isOutputRow && j%width < hidden {
				step = [...]float32{ownBoost, rivalBoost}[j/width] * (step + weightDecay*rows[i][j])
			}
			rows[i][j] -= pace * learningRate * step
		}
		*gradient = floatRow{}
	}
}
