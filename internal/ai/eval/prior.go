package eval

import (
	"math"

	"tablee/internal/game"
)

// A move's prior is linear: the game's own estimate, times a learned scale, plus a learned weight for each of the move's
// inputs. A hidden layer would cost more than the rollouts that it guides. A move's weights are in the column toGain of its
// inputs' rows.

// pointsPerLogOdds is the difference in the game's estimates that makes a move e times as likely, before training.
const pointsPerLogOdds = 1.5

// LogOdds rates a move, whose Score is the game's estimate. The moves of a decision are played by the softmax of these.
func (m *Model) LogOdds(move *game.SideFeatures) float32 {
	var sum int32
	for _, input := range move.Inputs {
		sum += int32(input.Value) * int32(m.rows[input.Index][toGain])
	}
	scale := 1 + float32(*priorScale(m.rows))/weightScale
	return scale*move.Score/pointsPerLogOdds + float32(sum)/(game.InputScale*weightScale)
}

// Softmax turns log odds into probabilities, in place.
func Softmax(logOdds []float32) {
	highest, sum := float32(math.Inf(-1)), float32(0)
	for _, x := range logOdds {
		highest = max(highest, x)
	}
	for i, x := range logOdds {
		logOdds[i] = exp(x - highest)
		sum += logOdds[i]
	}
	for i := range logOdds {
		logOdds[i] /= sum
	}
}

// StepPrior moves the prior a little toward a policy, which gives each move's share.
func (t *Trainer) StepPrior(moves []game.SideFeatures, policy []float32) {
	const rate, scaleRate = 0.02, 0.0005
	scale, odds := priorScale(t.rows), make([]float32, len(moves))
	for i := range moves {
		odds[i] = (1 + *scale) * moves[i].Score / pointsPerLogOdds
		for _, input := range moves[i].Inputs {
			odds[i] += float32(input.Value) / game.InputScale * t.rows[input.Index][toGain]
		}
	}
	Softmax(odds)
	var scaleGradient float32
	for i := range odds {
		gradient := odds[i] - policy[i]
		scaleGradient += gradient * moves[i].Score / pointsPerLogOdds
		for _, input := range moves[i].Inputs {
			t.rows[input.Index][toGain] -= rate * gradient * float32(input.Value) / game.InputScale
		}
	}
	*scale -= scaleRate * min(max(scaleGradient, -10), 10)
}
