package eval

import (
	"slices"

	"tablee/internal/game"
)

const (
	// rate is the step of gradient descent, and oddsRate that for how settled a game is.
	rate, oddsRate = 0.003, 0.001
	// hiddenBoost speeds up the hidden layer, whose gradients start near nothing.
	hiddenBoost = 4
	// pull is the share of its way back to its guess that a weight goes with each step that it takes.
	pull = 2e-6
	// The model that is handed out is the mean of one snapshot every so many
	// lessons, which leaves out the jitter of the last few.
	snapshotEvery = 512
)

// Pupil fits a model by gradient descent, one lesson at a time.
type Pupil struct {
	model, guess *Model
	sum          []row
	snapshots    int
	lessons      int
	squaredError float64
}

// NewPupil starts from a game's guesses.
func NewPupil(lore *game.Lore) *Pupil {
	p := &Pupil{model: Guess(lore), guess: Guess(lore)}
	p.sum = make([]row, len(p.model.rows))
	return p
}

// Learn moves the forecast of a portrait a little way toward a better one.
func (p *Pupil) Learn(sides []game.Profile, better *Forecast) {
	m := p.model
	var through pass
	f := m.forward(sides, &through)
	var unsettled float32 // the gradient of the chances' cross-entropy
	for i := range sides {
		unsettled += (f.Chances[i] - better.Chances[i]) * through.sharpness * f.Points[i] / m.spread
	}
	oddsStep := oddsRate * min(max(unsettled, -2), 2)
	toPoints, toOdds := m.gainWeights(), m.settledWeights()
	for i := range sides {
		over := f.Points[i] - better.Points[i]
		p.squaredError += float64(over*over) / float64(len(sides))
		gainStep := rate * min(max(over/m.spread, -1), 1)
		steps := row{toGain: gainStep, toSettled: oddsStep}
		for j, sum := range through.sums[i][:hidden] {
			if sum > 0 {
				steps[j] = hiddenBoost * (gainStep*toPoints[j] + oddsStep*toOdds[j]/4)
				toPoints[j] -= hiddenBoost * gainStep * sum
				toOdds[j] -= oddsStep * sum
			}
		}
		for _, measure := range sides[i].Measures {
			r := &m.rows[measure.Place]
			for j := range r {
				r[j] -= steps[j] * measure.Value
			}
			r[toGain] += pull * (p.guess.rows[measure.Place][toGain] - r[toGain])
		}
	}
	if p.lessons++; p.lessons%snapshotEvery == 0 {
		p.snapshot()
	}
}

func (p *Pupil) snapshot() {
	p.snapshots++
	for i := range p.sum {
		for j, weight := range p.model.rows[i] {
			p.sum[i][j] += weight
		}
	}
}

// Graduate returns the model of the lessons since it was last called, and the
// mean squared error of its points on them, each before it was learnt.
func (p *Pupil) Graduate() (m *Model, meanSquaredError float64) {
	p.snapshot()
	m = &Model{spread: p.model.spread, rows: slices.Clone(p.sum)}
	for i := range m.rows {
		for j := range m.rows[i] {
			m.rows[i][j] /= float32(p.snapshots)
		}
	}
	meanSquaredError = p.squaredError / float64(max(p.lessons, 1))
	clear(p.sum)
	p.snapshots, p.lessons, p.squaredError = 0, 0, 0
	return m, meanSquaredError
}
