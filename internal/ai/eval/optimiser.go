package eval

import "math"

const (
	// learningRate is about how far a weight that goes straight to an output moves in one update.
	learningRate = 0.0004
	// A weight to the hidden layer learns faster, since a small output weight stands between it and the forecast.
	ownBoost, rivalBoost = 5, 2.5
	// weightDecay draws the weights to the hidden layer toward 0, so that it does not learn the games by heart.
	weightDecay = 0.1
	// squareDecay keeps the mean square of a weight's gradient over the last 500 updates or so.
	squareDecay = 0.998
	// epsilon is about the gradient from a single example. It keeps a rare input from learning as fast as a common one.
	epsilon = 0.01
)

// optimiser is RMSProp, which divides each weight's gradient by its recent root mean square. Plain gradient descent moves
// the weights of common inputs so much more than the others that over half of the hidden units end up never active.
type optimiser struct {
	// gradient is summed over the examples since the last update.
	gradient, meanSquare []floatRow
	updates              int
}

func newOptimiser(rows int) optimiser {
	return optimiser{gradient: make([]floatRow, rows), meanSquare: make([]floatRow, rows)}
}

// update moves a model's rows against the gradient, and clears it. The pace multiplies the learning rate.
func (o *optimiser) update(rows []floatRow, pace float32) {
	o.updates++
	// The mean squares start at 0, and are too small by this factor.
	startBias := float32(1 - math.Pow(squareDecay, float64(o.updates)))
	for i := range rows {
		gradient, meanSquare, isOutputs := &o.gradient[i], &o.meanSquare[i], i >= len(rows)-outputRows
		if *gradient == (floatRow{}) { // an input that was never set keeps its weights
			continue
		}
		for j, g := range gradient {
			meanSquare[j] += (1 - squareDecay) * (g*g - meanSquare[j])
			step := g / (float32(math.Sqrt(float64(meanSquare[j]/startBias))) + epsilon)
			if !isOutputs && j%width < hidden {
				step = [...]float32{ownBoost, rivalBoost}[j/width] * (step + weightDecay*rows[i][j])
			}
			rows[i][j] -= pace * learningRate * step
		}
		*gradient = floatRow{}
	}
}
