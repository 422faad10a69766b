// Package eval forecasts how a game will end from the features of a state. It knows no game.
//
// A model is a network with one hidden layer, applied to each side in turn. The layer reads that side's inputs and the mean
// of its rivals'. The first output is the points that the side will still gain. The second is the sharpness of the softmax
// that turns the sides' points into chances of winning: the nearer the end, the sharper.
package eval

import (
	"math"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// width is the hidden layer's, with two more columns that go straight to the outputs.
	width               = 64
	hidden              = width - 2
	toGain, toSharpness = hidden, hidden + 1
	// weightScale is how many steps of a quantised weight make 1.
	weightScale = 4096
)

// row holds one input's weights: those to its own side's hidden layer, then those to a rival's.
type row = [2 * width]int16

// Model is read-only, and safe for concurrent use. It adds up in integers, so every processor gives the same sums.
type Model struct {
	margin float32
	// rows has one row for each input, then the output rows. Points are counted in typical margins.
	rows []row
}

// An output row holds the weights from the hidden layer to the gain, then to the sharpness. The last is for two sides, and
// the one before for three or more, so that what is learned with one number of players harms the other less.
const outputRows = 2

func outputRow[Row any](rows []Row, sides int) *Row {
	if sides == 2 {
		return &rows[len(rows)-1]
	}
	return &rows[len(rows)-2]
}

// priorScale is the weight of the game's own estimate in a move's prior, whatever the number of sides. It takes a place
// in the last row that no forecast reads.
func priorScale[Weight int16 | float32](rows [][2 * width]Weight) *Weight {
	return &rows[len(rows)-1][toGain]
}

func quantise(weight float32) int16 {
	return int16(min(max(math.Round(float64(weight)*weightScale), math.MinInt16), math.MaxInt16))
}

// Untrained returns the model made of the features' initial weights. Its hidden layer is random, and has no effect until
// it is trained.
func Untrained(spec *game.EvalSpec) *Model {
	m := &Model{margin: float32(spec.TypicalMargin), rows: make([]row, spec.InputCount()+outputRows)}
	rng := gamekit.NewRand(game.Seed{}.Branch(0))
	for _, feature := range spec.Features {
		for i := range feature.Size {
			r := &m.rows[feature.Offset+i]
			for j := range hidden {
				r[j], r[width+j] = quantise(float32(rng.Float64()-0.5)*0.2), quantise(float32(rng.Float64()-0.5)*0.2)
			}
			r[toGain] = quantise(float32(feature.InitialWeight / spec.TypicalMargin))
		}
	}
	return m
}

// Forecast evaluates a game that is not over.
func (m *Model) Forecast(sides []game.SideFeatures) Forecast {
	var sums [game.MaxSeats][2 * width]int32
	var toRivals [width]int32
	for i := range sides {
		addRows(m.rows, sides[i].Inputs, &sums[i])
		for j, sum := range sums[i][width:] {
			toRivals[j] += sum
		}
	}
	// Rather than divide the rivals' sum by their number, this multiplies everything else by it.
	rivals, output := int32(len(sides)-1), outputRow(m.rows, len(sides))
	unit := 1 / (float32(rivals) * game.InputScale * weightScale * weightScale)
	var out outputs
	for i := range sides {
		layer := func(j int) int64 { return int64(rivals*sums[i][j] + toRivals[j] - sums[i][width+j]) }
		gain, sharpness := hiddenOutputs(&sums[i], &toRivals, rivals, output)
		gain, sharpness = gain+layer(toGain)*weightScale, sharpness+layer(toSharpness)*weightScale
		out.gains[i], out.logSharpness = float32(gain)*unit, out.logSharpness+float32(sharpness)*unit
	}
	return out.forecast(sides, m.margin)
}
