//go:build !amd64 && !arm64

package eval

import "tablee/internal/game"

func addRows(rows []row, inputs []game.Input, sums *[2 * width]int32) {
	addRowsPlain(rows, inputs, sums)
}

func hiddenOutputs(sums *[2 * width]int32, toRivals *[width]int32, rivals int32, output *row) (gain, sharpness int64) {
	return hiddenOutputsPlain(sums, toRivals, rivals, output)
}

func addScaled(to, from *floatRow, factor float32) { addScaledPlain(to, from, factor) }
