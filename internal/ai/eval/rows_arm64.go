package eval

import "tablee/internal/game"

// addRows uses NEON, which every arm64 has. It checks no index: [game.SideFeatures.Put] keeps each within its feature.
//
//go:noescape
func addRows(rows []row, inputs []game.Input, sums *[2 * width]int32)

func hiddenOutputs(sums *[2 * width]int32, toRivals *[width]int32, rivals int32, output *row) (gain, sharpness int64) {
	return hiddenOutputsPlain(sums, toRivals, rivals, output)
}

func addScaled(to, from *floatRow, factor float32) { addScaledPlain(to, from, factor) }
